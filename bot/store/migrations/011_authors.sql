-- Seating a second player, and seeing whether one has written, must not read a whole journal.
CREATE INDEX entries_by_author ON entries (game_id, author_id, kind);

-- The message that asks a story's authors, so that it can be closed once they have answered.
ALTER TABLE publish_requests ADD COLUMN message_id INTEGER;
