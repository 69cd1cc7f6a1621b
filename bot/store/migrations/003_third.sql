-- Run inside one transaction, with foreign keys off; see formats.py.
-- A snapshot that is damaged is left as it is, and only its own game or night ends.

-- Tables. The first version of a snapshot had other names, and no count of rounds.
UPDATE games SET snapshot_version = 2, snapshot = json_remove(
    json_set(
        iif(
            json_type(snapshot, '$.phase.round') = 'object',
            json_set(snapshot, '$.phase.round.ordinal', json_extract(snapshot, '$.played') + 1),
            snapshot
        ),
        '$.turn', json_extract(snapshot, '$.wait'),
        '$.turn_began', json_extract(snapshot, '$.last_moved')
    ),
    '$.wait', '$.last_moved', '$.last_gains'
) WHERE snapshot_version = 1 AND json_valid(snapshot);

UPDATE games SET snapshot = json_set(snapshot, '$.heat_info', json_object(
    'night', json_extract(snapshot, '$.fixture.night'),
    'number', json_extract(snapshot, '$.fixture.heat'),
    'qualifiers', json_extract(snapshot, '$.fixture.places'),
    'here', json(json_extract(snapshot, '$.fixture.here')),
    'moved', json(json_extract(snapshot, '$.fixture.moved'))
)) WHERE night IS NOT NULL AND json_valid(snapshot);

UPDATE games SET snapshot = json_insert(
    json_remove(snapshot, '$.fixture'), '$.options.language', 'en'
) WHERE json_valid(snapshot);

-- From now on a snapshot has the database's own format.
ALTER TABLE games DROP COLUMN snapshot_version;

-- Nights. No text in one is a user's, so a key can be found as text.
UPDATE nights
SET snapshot = replace(replace(snapshot, '"cue":', '"wait_id":'), '"places":', '"qualifiers":');

-- 1.0.0 quoted a dispute's words in the reason of the void that upheld it, and of any round in play
-- that went with that. They are confidential, and the dispute still has them.
CREATE TEMP TABLE quotations AS
SELECT server, round, 'The complaint: ' || reason AS reason FROM log
WHERE act = 'dispute' AND reason != '';
INSERT INTO quotations
SELECT server, json_extract(details, '$.also_voided'), reason FROM log
WHERE act = 'void' AND json_valid(details) AND (server, round, reason) IN quotations;
UPDATE log SET reason = '' WHERE act = 'void' AND (server, round, reason) IN quotations;
UPDATE previews SET reason = '' WHERE (server, round, reason) IN quotations;
DROP TABLE temp.quotations;

-- Only a forgotten player has a null username.
UPDATE players SET username = '' WHERE username IS NULL AND user IS NOT NULL;

-- A season begun under 1.0.0 is decided like any other.
ALTER TABLE servers DROP COLUMN first_season_of_points;

ALTER TABLE marks RENAME TO tombstones;
ALTER TABLE servers RENAME COLUMN mark_key TO tombstone_key;
ALTER TABLE stays RENAME TO attendance;
