-- The dice that fell as the last few rolls were settled. Like the stamps they live outside the
-- snapshots, so that taking a choice back does not take them back.
ALTER TABLE games ADD COLUMN fallen TEXT NOT NULL DEFAULT '{}';

-- A tap in a private builder can be undone only until the next real action.
ALTER TABLE snapshots ADD COLUMN is_tap INTEGER NOT NULL DEFAULT 0;

-- What undo took back, until the next action. Its columns are those of `snapshots`.
CREATE TABLE undone (
    game_id  TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    label    TEXT NOT NULL,
    cards    TEXT NOT NULL,
    state    TEXT NOT NULL,
    is_tap   INTEGER NOT NULL,
    PRIMARY KEY (game_id, revision)
);

-- Every action looks for taps, and must not read whole snapshots to find them.
CREATE INDEX snapshots_by_kind ON snapshots (game_id, is_tap, revision);
