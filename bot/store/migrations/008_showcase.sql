-- An owner has asked to publish. It stands until the book is posted, or an author says no.
CREATE TABLE publish_requests (
    game_id  TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    made     INTEGER NOT NULL,  -- a Discord id, which tells one request from the next
    guild_id INTEGER NOT NULL,
    agreed   TEXT NOT NULL      -- the ids of the authors who have said yes
);

CREATE TABLE published (
    game_id    TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    is_a_post  INTEGER NOT NULL  -- its channel is a forum post that was made for it
);
CREATE INDEX published_by_game ON published (game_id);

-- Messages that are still to be taken out of a showcase. However a row of `published` goes, even
-- with its campaign, the trigger makes sure that its message follows.
CREATE TABLE takedowns (
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER PRIMARY KEY,
    is_a_post  INTEGER NOT NULL,
    has_failed INTEGER NOT NULL
);
CREATE TRIGGER take_down AFTER DELETE ON published BEGIN
    INSERT OR IGNORE INTO takedowns
    VALUES (old.guild_id, old.channel_id, old.message_id, old.is_a_post, 0);
END;
