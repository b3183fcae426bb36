CREATE TABLE pictures (
    game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    name    TEXT NOT NULL,  -- the hash of its bytes, with .jpg or .png
    size    INTEGER NOT NULL,
    data    BLOB NOT NULL,
    UNIQUE (game_id, name)
);

-- Stretches of a thread in which prose was captured, before a move, a release or turning capture
-- off. The present stretch is `since` in `games`.
CREATE TABLE past_spans (
    game_id    TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    guild_id   INTEGER,
    channel_id INTEGER NOT NULL,
    after      INTEGER NOT NULL,
    through    INTEGER NOT NULL,
    is_read    INTEGER NOT NULL
);
CREATE INDEX past_spans_by_game ON past_spans (game_id);
CREATE INDEX past_spans_by_channel ON past_spans (channel_id);

-- Entries that were taken out. Reading the thread never brings one back, and Redo puts a card
-- where it stood.
CREATE TABLE removed (
    game_id  TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    key      TEXT NOT NULL,
    position INTEGER NOT NULL,
    PRIMARY KEY (game_id, key)
);

-- Its message vanished with many others, and the player has not yet said whether it stays.
ALTER TABLE entries ADD COLUMN missing INTEGER NOT NULL DEFAULT 0;
CREATE INDEX missing_prose ON entries (game_id) WHERE missing;

UPDATE entries SET folded = search_text(folded) WHERE kind != 'gone';
