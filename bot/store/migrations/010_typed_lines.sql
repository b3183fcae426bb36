-- Who added each callback, each paragraph of a note and each of the blurb, in a campaign that has
-- `players`, so that erasing one of them takes out theirs and no others. It holds a digest, not words.
CREATE TABLE typed_lines (
    game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    digest  TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (game_id, digest)
) WITHOUT ROWID;
CREATE INDEX typed_lines_by_user ON typed_lines (user_id);
