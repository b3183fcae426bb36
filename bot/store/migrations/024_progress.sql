-- The time zone by which a player's days are told apart.
CREATE TABLE zones (
    owner_id INTEGER PRIMARY KEY,
    zone     TEXT NOT NULL
);

-- Triggers keep everything below from `entries` and `revisions`, so that no write can miss it.
-- Times are in UTC, so a change of zone changes no row.

-- Each passage that has words in its book. `tally` is in bot/store/tally.py.
CREATE TABLE tallies (
    game_id   TEXT NOT NULL,
    key       TEXT NOT NULL,
    user_id   INTEGER NOT NULL,  -- 0 if a shared story's backup gives only the author's name
    words     INTEGER NOT NULL,
    quarter   INTEGER NOT NULL,  -- of an hour, since 1970, or 0 if nobody knows when
    is_a_date INTEGER NOT NULL,  -- a file gave only its date, which no zone may move
    moment    INTEGER NOT NULL,  -- a Discord id, or 0 if it came from a file
    mark      INTEGER NOT NULL,  -- a hash of its time and text, which a backup's copy shares
    is_a_copy INTEGER NOT NULL,  -- another of the player's stories had it first
    PRIMARY KEY (game_id, key)
) WITHOUT ROWID;
CREATE INDEX tallies_by_mark ON tallies (user_id, mark, is_a_copy);
CREATE INDEX tallies_by_moment ON tallies (user_id, moment) WHERE moment;

-- Their sums. Every zone's day begins on a quarter of an hour.
CREATE TABLE words_by_quarter (
    user_id   INTEGER NOT NULL,
    game_id   TEXT NOT NULL,
    is_a_date INTEGER NOT NULL,
    quarter   INTEGER NOT NULL,
    words     INTEGER NOT NULL,
    copied    INTEGER NOT NULL,  -- the part of the words that is copies
    PRIMARY KEY (user_id, game_id, is_a_date, quarter)
) WITHOUT ROWID;

-- A day in UTC overlaps two of a player's, and its first and last quarter say which were written on.
CREATE TABLE words_by_day (
    user_id   INTEGER NOT NULL,
    game_id   TEXT NOT NULL,
    is_a_date INTEGER NOT NULL,
    day       INTEGER NOT NULL,
    first     INTEGER NOT NULL,
    last      INTEGER NOT NULL,
    PRIMARY KEY (user_id, game_id, is_a_date, day)
) WITHOUT ROWID;

CREATE TABLE words_by_story (
    user_id INTEGER NOT NULL,
    game_id TEXT NOT NULL,
    words   INTEGER NOT NULL,
    copied  INTEGER NOT NULL,
    PRIMARY KEY (user_id, game_id)
) WITHOUT ROWID;
CREATE INDEX words_of_story ON words_by_story (game_id);

-- To count words, insert them here. To stop counting them, insert the negative.
CREATE VIEW word_changes (user_id, game_id, is_a_date, quarter, words, copied)
AS SELECT 0, '', 0, 0, 0, 0 WHERE 0;
CREATE TRIGGER change_words INSTEAD OF INSERT ON word_changes BEGIN
    INSERT INTO words_by_story VALUES (new.user_id, new.game_id, new.words, new.copied)
    ON CONFLICT (user_id, game_id) DO UPDATE
    SET words = words + excluded.words, copied = copied + excluded.copied;
    DELETE FROM words_by_story WHERE user_id = new.user_id AND game_id = new.game_id AND NOT words;

    INSERT INTO words_by_quarter
    SELECT new.user_id, new.game_id, new.is_a_date, new.quarter, new.words, new.copied
    WHERE new.quarter
    ON CONFLICT (user_id, game_id, is_a_date, quarter) DO UPDATE
    SET words = words + excluded.words, copied = copied + excluded.copied;
    DELETE FROM words_by_quarter WHERE user_id = new.user_id AND game_id = new.game_id
        AND is_a_date = new.is_a_date AND quarter = new.quarter AND NOT words;
END;

CREATE TRIGGER quarter_added AFTER INSERT ON words_by_quarter BEGIN
    INSERT INTO words_by_day
    VALUES (new.user_id, new.game_id, new.is_a_date, new.quarter / 96, new.quarter, new.quarter)
    ON CONFLICT (user_id, game_id, is_a_date, day) DO UPDATE
    SET first = min(first, excluded.first), last = max(last, excluded.last);
END;
CREATE TRIGGER quarter_deleted AFTER DELETE ON words_by_quarter BEGIN
    DELETE FROM words_by_day WHERE user_id = old.user_id AND game_id = old.game_id
        AND is_a_date = old.is_a_date AND day = old.quarter / 96;
    INSERT INTO words_by_day
    SELECT user_id, game_id, is_a_date, old.quarter / 96, min(quarter), max(quarter)
    FROM words_by_quarter WHERE user_id = old.user_id AND game_id = old.game_id
        AND is_a_date = old.is_a_date
        AND quarter BETWEEN old.quarter / 96 * 96 AND old.quarter / 96 * 96 + 95
    GROUP BY user_id;
END;

CREATE TRIGGER tally_added AFTER INSERT ON tallies BEGIN
    INSERT INTO word_changes VALUES (new.user_id, new.game_id, new.is_a_date, new.quarter,
        new.words, new.words * new.is_a_copy);
END;
CREATE TRIGGER tally_changed AFTER UPDATE OF is_a_copy ON tallies BEGIN
    INSERT INTO word_changes VALUES (new.user_id, new.game_id, new.is_a_date, new.quarter,
        0, new.words * (new.is_a_copy - old.is_a_copy));
END;
-- Once an original has gone, one story's copy takes its place.
CREATE TRIGGER tally_deleted AFTER DELETE ON tallies BEGIN
    INSERT INTO word_changes VALUES (old.user_id, old.game_id, old.is_a_date, old.quarter,
        -old.words, -old.words * old.is_a_copy);
    UPDATE tallies SET is_a_copy = 0
    WHERE user_id = old.user_id AND mark = old.mark AND is_a_copy = 1 AND game_id = (
        SELECT iif(is_a_copy, game_id, NULL) FROM tallies
        WHERE user_id = old.user_id AND mark = old.mark ORDER BY is_a_copy LIMIT 1
    );
END;

-- To count an entry or an insertion afresh, insert its key here.
CREATE VIEW recounts (game_id, key) AS SELECT '', '' WHERE 0;
CREATE TRIGGER recount INSTEAD OF INSERT ON recounts BEGIN
    DELETE FROM tallies WHERE game_id = new.game_id AND key = new.key;
    INSERT INTO tallies
    SELECT new.game_id, new.key, json_extract(value, '$.user_id'), json_extract(value, '$.words'),
        json_extract(value, '$.quarter'), json_extract(value, '$.is_a_date'),
        json_extract(value, '$.moment'), json_extract(value, '$.mark'),
        coalesce((
            SELECT game_id != new.game_id FROM tallies
            WHERE user_id = json_extract(value, '$.user_id')
                AND mark = json_extract(value, '$.mark') AND is_a_copy = 0
        ), 0)
    FROM games
    LEFT JOIN entries ON entries.game_id = games.id AND entries.key = new.key
    JOIN json_each(tally(
        CAST(entries.body AS BLOB),
        entries.position,
        iif(entries.author_id, entries.author_id, games.owner_id),
        (SELECT CAST(json_group_array(json_array(change, rowid, kind, author_id, live, body)) AS BLOB)
         FROM revisions WHERE game_id = new.game_id AND key = new.key)
    ))
    WHERE games.id = new.game_id;
END;

CREATE TRIGGER count_entry AFTER INSERT ON entries
WHEN new.kind = 'prose' OR EXISTS (SELECT 1 FROM revisions WHERE game_id = new.game_id AND key = new.key)
BEGIN
    INSERT INTO recounts VALUES (new.game_id, new.key);
END;
CREATE TRIGGER count_changed_entry AFTER UPDATE OF body, position ON entries
WHEN new.kind = 'prose' AND (new.body != old.body OR new.position != old.position)
BEGIN
    INSERT INTO recounts VALUES (new.game_id, new.key);
END;
CREATE TRIGGER uncount_entry AFTER DELETE ON entries BEGIN
    DELETE FROM tallies WHERE game_id = old.game_id AND key = old.key;
END;
CREATE TRIGGER count_revision AFTER INSERT ON revisions BEGIN
    INSERT INTO recounts VALUES (new.game_id, new.key);
END;
CREATE TRIGGER count_changed_revision AFTER UPDATE OF key, author_id, live ON revisions BEGIN
    INSERT INTO recounts SELECT old.game_id, old.key UNION SELECT new.game_id, new.key;
END;
CREATE TRIGGER uncount_revision AFTER DELETE ON revisions BEGIN
    INSERT INTO recounts VALUES (old.game_id, old.key);
END;
CREATE TRIGGER uncount_game AFTER DELETE ON games BEGIN
    DELETE FROM tallies WHERE game_id = old.id;
END;

-- How the dice of each story's cards fell.
CREATE TABLE dice_counts (
    game_id     TEXT NOT NULL,
    author_id   INTEGER NOT NULL,  -- as in `entries`
    is_imported INTEGER NOT NULL,
    kind        TEXT NOT NULL,     -- 'die', or whose facts these are: 'roll', 'oracle' or 'dice'
    sides       INTEGER NOT NULL,
    result      TEXT NOT NULL,     -- an outcome, an answer, or the face of a die of up to 20 sides
    times       INTEGER NOT NULL,
    total       INTEGER NOT NULL,  -- of a die's faces
    PRIMARY KEY (game_id, author_id, is_imported, kind, sides, result)
) WITHOUT ROWID;

-- To count a card, insert it here with a sign of 1. To stop counting it, give -1.
CREATE VIEW dice_changes (game_id, author_id, position, facts, sign)
AS SELECT '', 0, 0, '', 0 WHERE 0;
CREATE TRIGGER change_dice INSTEAD OF INSERT ON dice_changes
WHEN instr(' roll oracle dice ', ' ' || json_extract(new.facts, '$.of') || ' ')  -- IN builds a table
    AND json_extract(new.facts, '$.is_open') IS NOT 1  -- a roll counts once it is settled
BEGIN
    -- A position of less than a day is no Discord id, so the card came from a file.
    INSERT INTO dice_counts VALUES (
        new.game_id, new.author_id, new.position < 86400000 << 22,
        json_extract(new.facts, '$.of'), 0,
        coalesce(json_extract(new.facts, '$.outcome'), json_extract(new.facts, '$.answer'), ''),
        new.sign, 0
    ) ON CONFLICT (game_id, author_id, is_imported, kind, sides, result) DO UPDATE
    SET times = times + excluded.times;
    INSERT INTO dice_counts
    SELECT new.game_id, new.author_id, new.position < 86400000 << 22, 'die', sides,
        iif(sides <= 20, face, ''), new.sign, new.sign * face
    FROM (
        SELECT json_extract(value, '$[0]') AS sides, json_extract(value, '$[1]') AS face
        FROM json_each(new.facts, '$.dice')
    ) WHERE face BETWEEN 1 AND sides AND sides <= 1000000
    ON CONFLICT (game_id, author_id, is_imported, kind, sides, result) DO UPDATE
    SET times = times + excluded.times, total = total + excluded.total;
END;
CREATE TRIGGER dice_count_emptied AFTER UPDATE ON dice_counts WHEN NOT new.times BEGIN
    DELETE FROM dice_counts WHERE game_id = new.game_id AND author_id = new.author_id
        AND is_imported = new.is_imported AND kind = new.kind AND sides = new.sides
        AND result = new.result;
END;

CREATE TRIGGER count_dice AFTER INSERT ON entries
WHEN new.kind = 'card'
    AND NOT instr(new.body, '"is_open":true')  -- an open roll counts nothing, so it is not parsed
    AND json_valid(new.body)
BEGIN
    INSERT INTO dice_changes
    VALUES (new.game_id, new.author_id, new.position, json_extract(new.body, '$.facts'), 1);
END;
-- When a story is first shared, all of its cards gain an author, and their counts move in one step.
CREATE TRIGGER count_changed_dice AFTER UPDATE OF body, position, author_id ON entries
WHEN new.kind = 'card' AND (
    new.body != old.body OR new.position != old.position
    OR (old.author_id AND new.author_id != old.author_id)
) BEGIN
    INSERT INTO dice_changes
    SELECT new.game_id, new.author_id, new.position, json_extract(new.body, '$.facts'), 1
    WHERE json_valid(new.body);
    INSERT INTO dice_changes
    SELECT old.game_id, old.author_id, old.position, json_extract(old.body, '$.facts'), -1
    WHERE json_valid(old.body);
END;
CREATE TRIGGER uncount_dice AFTER DELETE ON entries WHEN old.kind = 'card' AND json_valid(old.body)
BEGIN
    INSERT INTO dice_changes
    VALUES (old.game_id, old.author_id, old.position, json_extract(old.body, '$.facts'), -1);
END;

-- What is there already is counted oldest first, so that an original comes before its copies.
INSERT INTO recounts SELECT game_id, key FROM entries WHERE kind = 'prose' ORDER BY rowid;
INSERT INTO recounts SELECT DISTINCT game_id, key FROM revisions;
INSERT INTO dice_changes SELECT game_id, author_id, position, json_extract(body, '$.facts'), 1
FROM entries WHERE kind = 'card' AND json_valid(body);
