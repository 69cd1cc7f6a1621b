-- Run inside one transaction, with foreign keys off; see formats.py.

-- A night's snapshot may have `active_at`, and be off as `away`. Neither needs any rewriting, but
-- an earlier release would take such a night for damaged, so it must refuse the file.

-- The last daily puzzle that a forgotten person played, which does not count for them again.
ALTER TABLE tombstones ADD COLUMN puzzle_day TEXT;

-- Calls. `call_time` is the time of day around which someone may be called, in seconds past
-- midnight UTC, or null for any. `unbegun_call_at` is when they last let pass a call whose game
-- never began, of those that counted against them.
ALTER TABLE players ADD COLUMN call_time INTEGER CHECK (call_time BETWEEN 0 AND 86399);
ALTER TABLE players ADD COLUMN unbegun_call_at REAL;

-- A call has its game, for Join. Its key is `lobby:GAME:call:…`.
UPDATE outbox SET spec = json_set(spec, '$[1].game', CAST(substr(key, 7) AS INTEGER))
WHERE spec GLOB '?"Call",*' AND json_valid(spec);

-- A server's bans; see bot/store/moderation/bans.py. The log's acts may now be 'ban' and 'lift-ban'.
CREATE TABLE bans (
    server INTEGER PRIMARY KEY REFERENCES servers,
    key BLOB NOT NULL,
    ends TEXT NOT NULL CHECK (json_type(ends) = 'object'),  -- when each does, by an id's keyed hash
    changed_at REAL NOT NULL                                -- by a moderator
) STRICT;

-- The message that shows a game's result, and the ruling that it tells of if it is a correction.
ALTER TABLE games ADD COLUMN result_message INTEGER;
ALTER TABLE games ADD COLUMN result_ruling INTEGER;

-- A night's snapshot may have its series' `first_night` and `regulars`. It lists those who were
-- kicked from it, or from one of its heats.
UPDATE nights SET snapshot = json_set(snapshot, '$.removed', json((
    SELECT json_group_array(DISTINCT subject) FROM log
    WHERE log.server = nights.server AND act = 'kick' AND (
        json_extract(details, '$.night') = nights.number OR log.channel IN (
            SELECT channel FROM games
            WHERE server = nights.server AND night = nights.number AND channel != nights.channel))
))) WHERE day IS NULL AND json_valid(snapshot);

-- A table's snapshot may have `counts_moves`, and a seat its counts of rounds and `was_voided`.

-- The shares of a day that a channel has yet to be sent become one message, in the first one's row.
CREATE TEMP TABLE shares AS
SELECT min(id) AS id, json_array('DayShares', json_object(
    'day', day, 'players', json_group_array(player), 'language', language)) AS spec
FROM (
    SELECT id, channel, json_extract(spec, '$[1].day') AS day,
        json_extract(spec, '$[1].player') AS player, json_extract(spec, '$[1].language') AS language
    FROM outbox WHERE spec GLOB '?"SharedResult",*' AND json_valid(spec) ORDER BY id
) GROUP BY channel, day;
UPDATE outbox SET spec = shares.spec FROM shares WHERE shares.id = outbox.id;
DELETE FROM outbox WHERE spec GLOB '?"SharedResult",*';
DROP TABLE shares;

-- What keeps a puzzle streak when the bot is away; see bot/store/absences.py.
ALTER TABLE servers ADD COLUMN seen_at REAL;  -- null while nobody there has a streak to lose
CREATE TABLE absences (
    server INTEGER NOT NULL REFERENCES servers,
    day TEXT NOT NULL,
    seconds REAL NOT NULL,
    excused INTEGER AS (seconds > 12 * 3600),
    PRIMARY KEY (server, day)
) STRICT, WITHOUT ROWID;

-- A season may end with the month; see bot/store/standings/seasons.py. Those who already have a
-- server did not ask for that. The log's 'new-season' may have no actor.
ALTER TABLE servers ADD COLUMN season_until REAL;  -- null until its first table
UPDATE servers SET
    settings = json_set(settings, '$.season', 'manual'),
    season_until = 14 * 24 * 3600 + coalesce(
        (SELECT max(at) FROM log WHERE log.server = servers.server AND act = 'new-season'),
        (SELECT at FROM ledger WHERE ledger.server = servers.server ORDER BY id LIMIT 1));
