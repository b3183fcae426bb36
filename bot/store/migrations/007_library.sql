-- A table that is shared with a server has the server's id as its owner. No user has that id.
ALTER TABLE own_tables ADD COLUMN shared_by INTEGER;
CREATE INDEX shared_tables ON own_tables (shared_by) WHERE shared_by IS NOT NULL;

CREATE TABLE library_packs (
    guild_id INTEGER NOT NULL,
    folded   TEXT NOT NULL,
    owner_id INTEGER NOT NULL,  -- who added it
    listing  TEXT NOT NULL,     -- what lists and suggestions need, so that they parse no pack
    text     TEXT NOT NULL,
    PRIMARY KEY (guild_id, folded)
);
CREATE INDEX library_packs_by_owner ON library_packs (owner_id);

-- A pack that is waiting for Add, so that its button outlives a restart.
CREATE TABLE pack_previews (
    owner_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    made     INTEGER NOT NULL,
    listing  TEXT NOT NULL,
    text     TEXT NOT NULL
);

-- A campaign or a hero has its own copy of each pack, which nothing in a library can change.
CREATE TABLE game_packs (
    game_id  TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    version  TEXT NOT NULL,
    guild_id INTEGER,           -- the server that it came from
    listing  TEXT NOT NULL,
    text     TEXT NOT NULL,
    UNIQUE (game_id, version)
);
