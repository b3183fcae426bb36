-- A title given to /campaign start waits here while the player chooses a scenario, because a
-- button's id is too short to hold it.
CREATE TABLE start_titles (
    id       TEXT PRIMARY KEY,  -- the id that the campaign will have
    owner_id INTEGER NOT NULL,
    made     INTEGER NOT NULL,
    title    TEXT NOT NULL
);
