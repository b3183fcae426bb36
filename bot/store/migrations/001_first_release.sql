-- A game is a campaign, or a hero outside any campaign. An ended campaign keeps a frozen sheet,
-- so a hero's living sheet is the one row with its hero_id that has not ended.
CREATE TABLE games (
    id         TEXT PRIMARY KEY,
    owner_id   INTEGER NOT NULL,
    status     TEXT NOT NULL CHECK (status IN ('hero', 'running', 'ended')),
    hero_id    TEXT NOT NULL,
    hero_name  TEXT NOT NULL,
    title      TEXT NOT NULL,
    guild_id   INTEGER,
    channel_id INTEGER UNIQUE,
    pin_id     INTEGER,
    private    INTEGER NOT NULL,  -- it was last played in a private thread or a direct message
    capture    INTEGER NOT NULL,
    since      INTEGER NOT NULL,  -- prose after this Discord id belongs to the campaign
    cursor     INTEGER NOT NULL,  -- how far catching up has read
    tail       TEXT NOT NULL,     -- the key of the newest card
    joinable   INTEGER NOT NULL,  -- no prose has followed that card
    played     INTEGER NOT NULL,  -- the Discord id, and so the time, of the last action
    revision   INTEGER NOT NULL,  -- only ever rises, undo included
    stamps     TEXT NOT NULL,     -- for each task, the revision that its controls must carry
    state      TEXT NOT NULL
);
CREATE INDEX games_by_owner ON games (owner_id);
CREATE UNIQUE INDEX living_heroes ON games (hero_id) WHERE status != 'ended';

CREATE TABLE entries (
    game_id    TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    key        TEXT NOT NULL,
    kind       TEXT NOT NULL,     -- 'card', 'prose', or 'gone' for a message still to be deleted
    position   INTEGER NOT NULL,  -- a Discord id, so that cards and prose sort as the thread does
    guild_id   INTEGER,
    channel_id INTEGER,
    message_id INTEGER,
    pending    INTEGER NOT NULL,  -- 1: the thread does not show this yet. 2: only tidying is due
    anchored   INTEGER NOT NULL DEFAULT 0,  -- posting it again does not move it in the journal
    body       TEXT NOT NULL,
    folded     TEXT NOT NULL,     -- its text without case or accents, for /recall
    UNIQUE (game_id, key)
);
CREATE INDEX entries_in_order ON entries (game_id, position);
CREATE INDEX prose_in_order ON entries (game_id, position) WHERE kind = 'prose';
CREATE INDEX prose_by_message ON entries (message_id) WHERE kind = 'prose';
CREATE INDEX entries_to_deliver ON entries (game_id, pending, position) WHERE pending;

CREATE TABLE snapshots (
    game_id  TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    label    TEXT NOT NULL,
    cards    TEXT NOT NULL,  -- each card that the action touched, as it was before
    state    TEXT NOT NULL,
    PRIMARY KEY (game_id, revision)
);

CREATE TABLE own_tables (
    owner_id INTEGER NOT NULL,
    folded   TEXT NOT NULL,
    name     TEXT NOT NULL,
    size     INTEGER NOT NULL,
    body     TEXT NOT NULL,
    PRIMARY KEY (owner_id, folded)
);

-- An import that is waiting for Save, so that its button outlives a restart.
CREATE TABLE previews (
    owner_id INTEGER PRIMARY KEY,
    id       TEXT NOT NULL,
    made     INTEGER NOT NULL,
    body     TEXT NOT NULL
);

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
