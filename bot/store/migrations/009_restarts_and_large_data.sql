-- A hash of what the pinned card shows, so that a restart edits no pin that is right already.
CREATE TABLE pins (
    game_id TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    digest  TEXT NOT NULL
);

-- A time that was not a number was saved as null, which cannot be read back.
UPDATE entries SET body = json_set(body, '$.edited', 0)
WHERE kind = 'prose' AND json_valid(body) AND json_type(body, '$.edited') = 'null';

-- These find the few entries of a kind without reading a whole journal. No text can match their
-- conditions, since JSON escapes the quotes inside a string.
CREATE INDEX landmarks ON entries (game_id, position)
WHERE body GLOB '{"kind":"scene"*' OR body GLOB '{"kind":"hero"*' OR body GLOB '{"kind":"ending"*';
CREATE INDEX pictured ON entries (game_id) WHERE instr(body, '"file":"');
CREATE INDEX signed ON entries (game_id, position) WHERE body GLOB '*"author":"[^"]*';
CREATE INDEX prose_by_thread ON entries (game_id, channel_id, message_id)
WHERE kind = 'prose' AND message_id IS NOT NULL;

-- A table's rows are kept apart from its name, so that saving, sharing or deleting a thousand tables
-- at once writes little. A body that nothing names is deleted soon after.
CREATE TABLE table_bodies (
    id   INTEGER PRIMARY KEY AUTOINCREMENT,
    body TEXT NOT NULL
);
INSERT INTO table_bodies SELECT rowid, body FROM own_tables;
ALTER TABLE own_tables ADD COLUMN weight INTEGER NOT NULL DEFAULT 0;  -- the length of its body
ALTER TABLE own_tables ADD COLUMN body_id INTEGER NOT NULL DEFAULT 0;
UPDATE own_tables SET weight = length(body), body_id = rowid;
ALTER TABLE own_tables DROP COLUMN body;
CREATE INDEX tables_by_body ON own_tables (body_id);

-- The tables of a preview, whose own row holds only enough of each to show.
CREATE TABLE preview_tables (
    owner_id   INTEGER NOT NULL REFERENCES previews (owner_id) ON DELETE CASCADE,
    folded     TEXT NOT NULL,
    name       TEXT NOT NULL,
    size       INTEGER NOT NULL,
    collection TEXT NOT NULL,
    weight     INTEGER NOT NULL,
    body_id    INTEGER NOT NULL UNIQUE
);
CREATE INDEX preview_tables_by_owner ON preview_tables (owner_id);
