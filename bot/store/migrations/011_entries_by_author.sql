-- Seating a second player, and seeing whether one has written, must not read a whole journal.
CREATE INDEX entries_by_author ON entries (game_id, author_id, kind);
