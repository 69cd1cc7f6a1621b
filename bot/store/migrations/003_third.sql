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
