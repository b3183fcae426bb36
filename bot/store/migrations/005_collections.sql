-- Tables that came as one published set are listed and deleted together, under this name.
ALTER TABLE own_tables ADD COLUMN collection TEXT NOT NULL DEFAULT '';
