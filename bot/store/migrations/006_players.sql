-- A campaign with no rows in these two tables has one seat, which is its owner's. They are filled
-- in when it first gets an invitation or a second hero.
CREATE TABLE players (
    game_id       TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    user_id       INTEGER NOT NULL,
    name          TEXT NOT NULL,     -- as the cards and the book give it
    state         TEXT NOT NULL CHECK (state IN ('invited', 'seated', 'left')),
    since         INTEGER NOT NULL,  -- their messages after this Discord id belong to the story,
    until         INTEGER NOT NULL,  -- up to this one, once they have left
    acting        INTEGER NOT NULL,  -- the seat of the hero that their commands mean
    invitation_id INTEGER,           -- the message with their Join button
    PRIMARY KEY (game_id, user_id)
);
CREATE INDEX players_by_user ON players (user_id);

CREATE TABLE seats (
    game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seat    INTEGER NOT NULL,  -- as in the saved game
    user_id INTEGER NOT NULL,
    hero_id TEXT NOT NULL,
    PRIMARY KEY (game_id, seat)
);
CREATE INDEX seats_by_hero ON seats (hero_id);

-- Whose each of these is. In a campaign of one seat, 0 stands for its owner.
ALTER TABLE entries ADD COLUMN author_id INTEGER NOT NULL DEFAULT 0;
ALTER TABLE snapshots ADD COLUMN user_id INTEGER NOT NULL DEFAULT 0;
ALTER TABLE undone ADD COLUMN user_id INTEGER NOT NULL DEFAULT 0;

-- A column after a picture's bytes could be read only by reading through them.
CREATE TABLE picture_owners (
    game_id TEXT NOT NULL,
    name    TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (game_id, name),
    FOREIGN KEY (game_id, name) REFERENCES pictures (game_id, name) ON DELETE CASCADE
);
CREATE INDEX pictures_by_user ON picture_owners (user_id);

-- A thread whose campaign was deleted is still its player's to start again in.
CREATE TABLE vacated_threads (
    channel_id INTEGER PRIMARY KEY,
    owner_id   INTEGER NOT NULL
);
