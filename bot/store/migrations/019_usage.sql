-- How many bytes are stored for each author in each game, kept by triggers so that no write can miss
-- it. A row counts as its text, and 250 bytes for its other columns and its indexes. A game can
-- change hands without being counted again.
CREATE TABLE usage_by_game (
    game_id   TEXT NOT NULL,     -- empty for tables and packs outside any game
    author_id INTEGER NOT NULL,  -- 0 stands for the game's owner
    user_id   INTEGER NOT NULL,  -- who is charged, which is 0 while the game is nobody's
    total     INTEGER NOT NULL,
    pictures  INTEGER NOT NULL,  -- the part of the total that is pictures
    PRIMARY KEY (game_id, author_id)
) WITHOUT ROWID;
CREATE INDEX usage_by_player ON usage_by_game (user_id);
CREATE VIEW usage (user_id, total, pictures)
AS SELECT user_id, sum(total), sum(pictures) FROM usage_by_game GROUP BY user_id;

-- To count something, insert its size here. To stop counting it, insert the negative. An empty row
-- goes, so that an erased player's id does not stay behind.
CREATE VIEW charges (game_id, author_id, total, pictures) AS SELECT '', 0, 0, 0 WHERE 0;
CREATE TRIGGER charge INSTEAD OF INSERT ON charges BEGIN
    INSERT INTO usage_by_game VALUES (
        new.game_id,
        new.author_id,
        coalesce(
            (SELECT iif(owner_id AND new.author_id, new.author_id, owner_id) FROM games
             WHERE id = new.game_id),
            new.author_id
        ),
        new.total,
        new.pictures
    ) ON CONFLICT (game_id, author_id) DO UPDATE
    SET total = total + excluded.total, pictures = pictures + excluded.pictures;
    DELETE FROM usage_by_game
    WHERE new.total <= 0 AND game_id = new.game_id AND author_id = new.author_id AND total = 0;
END;

CREATE TRIGGER charge_new_owner AFTER UPDATE OF owner_id ON games BEGIN
    UPDATE usage_by_game SET user_id = iif(new.owner_id AND author_id, author_id, new.owner_id)
    WHERE game_id = new.id;
END;

-- A table's weight was in characters, and is now in bytes.
UPDATE own_tables
SET weight = coalesce((SELECT length(CAST(body AS BLOB)) FROM table_bodies WHERE id = body_id), 0);
UPDATE preview_tables
SET weight = coalesce((SELECT length(CAST(body AS BLOB)) FROM table_bodies WHERE id = body_id), 0);

-- Each table below is counted as it stands, and then followed.

INSERT INTO charges SELECT id, 0,
    sum(250 + length(CAST(state AS BLOB))), 0 FROM games GROUP BY id;
CREATE TRIGGER games_added AFTER INSERT ON games BEGIN
    INSERT INTO charges VALUES (new.id, 0,
        250 + length(CAST(new.state AS BLOB)), 0);
END;
CREATE TRIGGER games_changed AFTER UPDATE OF state ON games BEGIN
    INSERT INTO charges VALUES (new.id, 0,
        length(CAST(new.state AS BLOB)) - length(CAST(old.state AS BLOB)), 0);
END;
CREATE TRIGGER games_deleted AFTER DELETE ON games BEGIN
    INSERT INTO charges VALUES (old.id, 0,
        -(250 + length(CAST(old.state AS BLOB))), 0);
END;

INSERT INTO charges SELECT game_id, author_id,
    sum(250 + length(CAST(body AS BLOB)) + length(CAST(folded AS BLOB))), 0 FROM entries GROUP BY game_id, author_id;
CREATE TRIGGER entries_added AFTER INSERT ON entries BEGIN
    INSERT INTO charges VALUES (new.game_id, new.author_id,
        250 + length(CAST(new.body AS BLOB)) + length(CAST(new.folded AS BLOB)), 0);
END;
CREATE TRIGGER entries_resized AFTER UPDATE OF body, folded ON entries
WHEN new.game_id = old.game_id AND new.author_id = old.author_id BEGIN
    INSERT INTO charges VALUES (new.game_id, new.author_id,
        length(CAST(new.body AS BLOB)) + length(CAST(new.folded AS BLOB))
        - length(CAST(old.body AS BLOB)) - length(CAST(old.folded AS BLOB)), 0);
END;
CREATE TRIGGER entries_moved AFTER UPDATE OF game_id, author_id ON entries
WHEN new.game_id != old.game_id OR new.author_id != old.author_id BEGIN
    INSERT INTO charges VALUES (new.game_id, new.author_id,
        250 + length(CAST(new.body AS BLOB)) + length(CAST(new.folded AS BLOB)), 0);
    INSERT INTO charges VALUES (old.game_id, old.author_id,
        -(250 + length(CAST(old.body AS BLOB)) + length(CAST(old.folded AS BLOB))), 0);
END;
CREATE TRIGGER entries_deleted AFTER DELETE ON entries BEGIN
    INSERT INTO charges VALUES (old.game_id, old.author_id,
        -(250 + length(CAST(old.body AS BLOB)) + length(CAST(old.folded AS BLOB))), 0);
END;

INSERT INTO charges SELECT game_id, user_id,
    sum(250 + length(CAST(cards AS BLOB)) + length(CAST(state AS BLOB))), 0 FROM snapshots GROUP BY game_id, user_id;
CREATE TRIGGER snapshots_added AFTER INSERT ON snapshots BEGIN
    INSERT INTO charges VALUES (new.game_id, new.user_id,
        250 + length(CAST(new.cards AS BLOB)) + length(CAST(new.state AS BLOB)), 0);
END;
CREATE TRIGGER snapshots_changed AFTER UPDATE ON snapshots BEGIN
    INSERT INTO charges VALUES (new.game_id, new.user_id,
        250 + length(CAST(new.cards AS BLOB)) + length(CAST(new.state AS BLOB)), 0);
    INSERT INTO charges VALUES (old.game_id, old.user_id,
        -(250 + length(CAST(old.cards AS BLOB)) + length(CAST(old.state AS BLOB))), 0);
END;
CREATE TRIGGER snapshots_deleted AFTER DELETE ON snapshots BEGIN
    INSERT INTO charges VALUES (old.game_id, old.user_id,
        -(250 + length(CAST(old.cards AS BLOB)) + length(CAST(old.state AS BLOB))), 0);
END;

INSERT INTO charges SELECT game_id, user_id,
    sum(250 + length(CAST(cards AS BLOB)) + length(CAST(state AS BLOB))), 0 FROM undone GROUP BY game_id, user_id;
CREATE TRIGGER undone_added AFTER INSERT ON undone BEGIN
    INSERT INTO charges VALUES (new.game_id, new.user_id,
        250 + length(CAST(new.cards AS BLOB)) + length(CAST(new.state AS BLOB)), 0);
END;
CREATE TRIGGER undone_changed AFTER UPDATE ON undone BEGIN
    INSERT INTO charges VALUES (new.game_id, new.user_id,
        250 + length(CAST(new.cards AS BLOB)) + length(CAST(new.state AS BLOB)), 0);
    INSERT INTO charges VALUES (old.game_id, old.user_id,
        -(250 + length(CAST(old.cards AS BLOB)) + length(CAST(old.state AS BLOB))), 0);
END;
CREATE TRIGGER undone_deleted AFTER DELETE ON undone BEGIN
    INSERT INTO charges VALUES (old.game_id, old.user_id,
        -(250 + length(CAST(old.cards AS BLOB)) + length(CAST(old.state AS BLOB))), 0);
END;

INSERT INTO charges SELECT game_id, 0,
    sum(250 + length(CAST(listing AS BLOB)) + length(CAST(text AS BLOB))), 0 FROM game_packs GROUP BY game_id;
CREATE TRIGGER game_packs_added AFTER INSERT ON game_packs BEGIN
    INSERT INTO charges VALUES (new.game_id, 0,
        250 + length(CAST(new.listing AS BLOB)) + length(CAST(new.text AS BLOB)), 0);
END;
CREATE TRIGGER game_packs_changed AFTER UPDATE ON game_packs BEGIN
    INSERT INTO charges VALUES (new.game_id, 0,
        250 + length(CAST(new.listing AS BLOB)) + length(CAST(new.text AS BLOB)), 0);
    INSERT INTO charges VALUES (old.game_id, 0,
        -(250 + length(CAST(old.listing AS BLOB)) + length(CAST(old.text AS BLOB))), 0);
END;
CREATE TRIGGER game_packs_deleted AFTER DELETE ON game_packs BEGIN
    INSERT INTO charges VALUES (old.game_id, 0,
        -(250 + length(CAST(old.listing AS BLOB)) + length(CAST(old.text AS BLOB))), 0);
END;

INSERT INTO charges SELECT '', coalesce(shared_by, owner_id),
    sum(250 + weight), 0 FROM own_tables GROUP BY coalesce(shared_by, owner_id);
CREATE TRIGGER own_tables_added AFTER INSERT ON own_tables BEGIN
    INSERT INTO charges VALUES ('', coalesce(new.shared_by, new.owner_id),
        250 + new.weight, 0);
END;
CREATE TRIGGER own_tables_changed AFTER UPDATE ON own_tables BEGIN
    INSERT INTO charges VALUES ('', coalesce(new.shared_by, new.owner_id),
        250 + new.weight, 0);
    INSERT INTO charges VALUES ('', coalesce(old.shared_by, old.owner_id),
        -(250 + old.weight), 0);
END;
CREATE TRIGGER own_tables_deleted AFTER DELETE ON own_tables BEGIN
    INSERT INTO charges VALUES ('', coalesce(old.shared_by, old.owner_id),
        -(250 + old.weight), 0);
END;

INSERT INTO charges SELECT '', owner_id,
    sum(250 + weight), 0 FROM preview_tables GROUP BY owner_id;
CREATE TRIGGER preview_tables_added AFTER INSERT ON preview_tables BEGIN
    INSERT INTO charges VALUES ('', new.owner_id,
        250 + new.weight, 0);
END;
CREATE TRIGGER preview_tables_changed AFTER UPDATE ON preview_tables BEGIN
    INSERT INTO charges VALUES ('', new.owner_id,
        250 + new.weight, 0);
    INSERT INTO charges VALUES ('', old.owner_id,
        -(250 + old.weight), 0);
END;
CREATE TRIGGER preview_tables_deleted AFTER DELETE ON preview_tables BEGIN
    INSERT INTO charges VALUES ('', old.owner_id,
        -(250 + old.weight), 0);
END;

INSERT INTO charges SELECT '', owner_id,
    sum(250 + length(CAST(body AS BLOB))), 0 FROM previews GROUP BY owner_id;
CREATE TRIGGER previews_added AFTER INSERT ON previews BEGIN
    INSERT INTO charges VALUES ('', new.owner_id,
        250 + length(CAST(new.body AS BLOB)), 0);
END;
CREATE TRIGGER previews_changed AFTER UPDATE ON previews BEGIN
    INSERT INTO charges VALUES ('', new.owner_id,
        250 + length(CAST(new.body AS BLOB)), 0);
    INSERT INTO charges VALUES ('', old.owner_id,
        -(250 + length(CAST(old.body AS BLOB))), 0);
END;
CREATE TRIGGER previews_deleted AFTER DELETE ON previews BEGIN
    INSERT INTO charges VALUES ('', old.owner_id,
        -(250 + length(CAST(old.body AS BLOB))), 0);
END;

INSERT INTO charges SELECT '', owner_id,
    sum(250 + length(CAST(listing AS BLOB)) + length(CAST(text AS BLOB))), 0 FROM library_packs GROUP BY owner_id;
CREATE TRIGGER library_packs_added AFTER INSERT ON library_packs BEGIN
    INSERT INTO charges VALUES ('', new.owner_id,
        250 + length(CAST(new.listing AS BLOB)) + length(CAST(new.text AS BLOB)), 0);
END;
CREATE TRIGGER library_packs_changed AFTER UPDATE ON library_packs BEGIN
    INSERT INTO charges VALUES ('', new.owner_id,
        250 + length(CAST(new.listing AS BLOB)) + length(CAST(new.text AS BLOB)), 0);
    INSERT INTO charges VALUES ('', old.owner_id,
        -(250 + length(CAST(old.listing AS BLOB)) + length(CAST(old.text AS BLOB))), 0);
END;
CREATE TRIGGER library_packs_deleted AFTER DELETE ON library_packs BEGIN
    INSERT INTO charges VALUES ('', old.owner_id,
        -(250 + length(CAST(old.listing AS BLOB)) + length(CAST(old.text AS BLOB))), 0);
END;

INSERT INTO charges SELECT '', owner_id,
    sum(250 + length(CAST(listing AS BLOB)) + length(CAST(text AS BLOB))), 0 FROM pack_previews GROUP BY owner_id;
CREATE TRIGGER pack_previews_added AFTER INSERT ON pack_previews BEGIN
    INSERT INTO charges VALUES ('', new.owner_id,
        250 + length(CAST(new.listing AS BLOB)) + length(CAST(new.text AS BLOB)), 0);
END;
CREATE TRIGGER pack_previews_changed AFTER UPDATE ON pack_previews BEGIN
    INSERT INTO charges VALUES ('', new.owner_id,
        250 + length(CAST(new.listing AS BLOB)) + length(CAST(new.text AS BLOB)), 0);
    INSERT INTO charges VALUES ('', old.owner_id,
        -(250 + length(CAST(old.listing AS BLOB)) + length(CAST(old.text AS BLOB))), 0);
END;
CREATE TRIGGER pack_previews_deleted AFTER DELETE ON pack_previews BEGIN
    INSERT INTO charges VALUES ('', old.owner_id,
        -(250 + length(CAST(old.listing AS BLOB)) + length(CAST(old.text AS BLOB))), 0);
END;

-- A picture is its game's owner's, unless `picture_owners` names another player.
INSERT INTO charges SELECT game_id, coalesce(user_id, 0), sum(size), sum(size)
FROM pictures LEFT JOIN picture_owners USING (game_id, name) GROUP BY game_id, user_id;
CREATE TRIGGER pictures_added AFTER INSERT ON pictures BEGIN
    INSERT INTO charges VALUES (new.game_id, 0, new.size, new.size);
END;
CREATE TRIGGER pictures_deleted BEFORE DELETE ON pictures BEGIN
    DELETE FROM picture_owners WHERE game_id = old.game_id AND name = old.name;
    INSERT INTO charges VALUES (old.game_id, 0, -old.size, -old.size);
END;
CREATE TRIGGER picture_owners_added AFTER INSERT ON picture_owners BEGIN
    INSERT INTO charges SELECT game_id, new.user_id, size, size FROM pictures
    WHERE game_id = new.game_id AND name = new.name;
    INSERT INTO charges SELECT game_id, 0, -size, -size FROM pictures
    WHERE game_id = new.game_id AND name = new.name;
END;
CREATE TRIGGER picture_owners_changed AFTER UPDATE ON picture_owners BEGIN
    INSERT INTO charges SELECT game_id, 0, size, size FROM pictures
    WHERE game_id = old.game_id AND name = old.name;
    INSERT INTO charges SELECT game_id, old.user_id, -size, -size FROM pictures
    WHERE game_id = old.game_id AND name = old.name;
    INSERT INTO charges SELECT game_id, new.user_id, size, size FROM pictures
    WHERE game_id = new.game_id AND name = new.name;
    INSERT INTO charges SELECT game_id, 0, -size, -size FROM pictures
    WHERE game_id = new.game_id AND name = new.name;
END;
CREATE TRIGGER picture_owners_deleted AFTER DELETE ON picture_owners BEGIN
    INSERT INTO charges SELECT game_id, 0, size, size FROM pictures
    WHERE game_id = old.game_id AND name = old.name;
    INSERT INTO charges SELECT game_id, old.user_id, -size, -size FROM pictures
    WHERE game_id = old.game_id AND name = old.name;
END;

-- A picture in the bin counts towards the total, and no longer towards the quota of pictures.
CREATE TRIGGER bin_added AFTER INSERT ON bin BEGIN
    INSERT INTO charges VALUES (new.game_id, new.author_id,
        250 + length(CAST(new.body AS BLOB)) + new.pictures, 0);
END;
CREATE TRIGGER bin_changed AFTER UPDATE OF body ON bin BEGIN
    INSERT INTO charges VALUES (new.game_id, new.author_id,
        length(CAST(new.body AS BLOB)) - length(CAST(old.body AS BLOB)), 0);
END;
CREATE TRIGGER bin_deleted AFTER DELETE ON bin BEGIN
    INSERT INTO charges VALUES (old.game_id, old.author_id,
        -(250 + length(CAST(old.body AS BLOB)) + old.pictures), 0);
END;
