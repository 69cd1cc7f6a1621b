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

-- A series now keeps its own time zone. Until now it followed its server's.
UPDATE nights SET snapshot = json_set(snapshot, '$.plan.timezone', coalesce((
    SELECT json_extract(settings, '$.timezone') FROM servers WHERE server = nights.server
), 'UTC'))
WHERE json_valid(snapshot);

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

-- Whose token the bot last ran with; see bot/store/applications.py.
CREATE TABLE application (id INTEGER NOT NULL) STRICT;
ALTER TABLE servers ADD COLUMN other_application INTEGER;

ALTER TABLE marks RENAME TO tombstones;
ALTER TABLE servers RENAME COLUMN mark_key TO tombstone_key;
ALTER TABLE stays RENAME TO attendance;
ALTER TABLE nights ADD COLUMN unreadable TEXT;  -- as in `games`
ALTER TABLE rounds ADD COLUMN message INTEGER;  -- that tells how it was settled

-- The version of the scoring, once a game or night is scored; see bot/game/standings/scoring.py.
-- A night in play has it too, as its finished tables were ranked by the first.
ALTER TABLE games ADD COLUMN scoring INTEGER;
ALTER TABLE nights ADD COLUMN scoring INTEGER;
UPDATE games SET scoring = 1 WHERE day IS NOT NULL;
UPDATE nights SET scoring = 1 WHERE (server, number) IN (
    SELECT server, night FROM games WHERE day IS NOT NULL
);

-- A day's count of games for points outlives being forgotten.
ALTER TABLE tombstones ADD COLUMN scored_span TEXT;
ALTER TABLE tombstones ADD COLUMN scored INTEGER NOT NULL DEFAULT 0;
ALTER TABLE scores ADD COLUMN earlier INTEGER NOT NULL DEFAULT 0;
-- So does being removed from a night. JSON, as `games` is.
ALTER TABLE tombstones ADD COLUMN nights TEXT NOT NULL DEFAULT '[]';

-- Each channel's latest game, and its clock; see bot/models/table_messages.py.
CREATE TABLE channels (
    channel INTEGER PRIMARY KEY,
    server INTEGER NOT NULL REFERENCES servers,
    game INTEGER NOT NULL REFERENCES games,
    version INTEGER NOT NULL,
    turn_version INTEGER NOT NULL,
    clock REAL NOT NULL,
    pinged INTEGER NOT NULL
) STRICT;
CREATE INDEX channels_by_server ON channels (server);
CREATE INDEX channels_by_game ON channels (game);
CREATE INDEX games_by_channel ON games (channel);

-- The public messages that have yet to be shown, or may change again; see bot/models/outbox.py.
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY,  -- the order of posting
    server INTEGER NOT NULL REFERENCES servers,
    channel INTEGER NOT NULL,
    key TEXT NOT NULL,
    spec TEXT,               -- JSON: [name, fields]; null if the message is to be deleted
    nonce TEXT NOT NULL,
    version INTEGER NOT NULL DEFAULT 1,
    pending INTEGER NOT NULL DEFAULT 1,
    message INTEGER,
    reposts INTEGER NOT NULL DEFAULT 0,
    interaction INTEGER,     -- whose response it may be, until `message` is known
    unsure INTEGER NOT NULL DEFAULT 0,  -- it was shown, but a late edit may have overwritten that
    UNIQUE (server, key)
) STRICT;

-- Threads, roles and direct messages; see bot/models/jobs.py. AUTOINCREMENT, as an id makes a nonce.
CREATE TABLE jobs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL REFERENCES servers,
    key TEXT NOT NULL,
    task TEXT NOT NULL,  -- JSON: [name, fields]
    UNIQUE (server, key)
) STRICT;

-- All that format 2 still had to send moves into those. Each post keeps the nonce that it had, so
-- one that arrived as the old bot stopped is found, and not made again.
INSERT INTO channels SELECT channel, server, game, version, cue, clock, pinged FROM outboxes;

CREATE TEMP TABLE pages AS
SELECT server, channel, version, shelved, page.key AS position,
    json_extract(page.value, '$[0]') AS number, json_extract(page.value, '$[1]') AS game,
    replace(json_extract(page.value, '$[2]'), 'passed', 'record') AS kind,
    json_extract(page.value, '$[3]') AS message, json_extract(page.value, '$[4]') AS news
FROM outboxes, json_each(iif(json_valid(pages), pages, '[]')) AS page WHERE page.type = 'array';

UPDATE pages SET news = (
    SELECT json_group_array(json_array(replace(name, 'RecordGain', 'BestGame'), json(CASE
        WHEN name IN ('RoundOpened', 'MainProposed', 'MainSet') THEN '{}'
        WHEN name = 'Thrown' THEN json_insert(
            json_remove(fields, '$.number', '$.caster', '$.throws', '$.main', '$.chance', '$.outcome'),
            '$.by_bot', json('false')
        )
        WHEN name = 'CapRaised' THEN json_insert(
            json_remove(fields, '$.cap'), '$.played', 0, '$.antes', json('{}')
        )
        WHEN name = 'WillLeave' THEN json_remove(fields, '$.parting')
        WHEN name = 'Nominated' THEN json_insert(fields, '$.returned', json('{}'))
        WHEN name = 'RoundClosed' AND NOT coalesce(json_extract(fields, '$.round.ordinal'), 0)
        THEN json_set(fields, '$.round.ordinal', 1 + (
            SELECT count(*) FROM rounds WHERE rounds.game = pages.game AND outcome != 'off'
                AND rounds.number < json_extract(fields, '$.round.number')
        ))
        ELSE fields
    END)))
    FROM (
        SELECT json_extract(value, '$[0]') AS name, json_extract(value, '$[1]') AS fields
        FROM json_each(pages.news)
    )
);

INSERT INTO outbox (server, channel, key, spec, nonce, version, pending, message)
SELECT server, channel, 'table:' || channel || ':' || number,
    iif(is_blank, NULL, json_array('TableSpec', json_array(number, game, kind, json(news)))),
    nonce(channel || ':' || game || ':' || number || ':None'),
    version, is_blank OR NOT shelved, message
FROM (
    SELECT *, kind = 'record' AND NOT EXISTS (
        SELECT 1 FROM json_each(news)
        WHERE json_extract(value, '$[0]') IN ('TableOpened', 'RoundClosed', 'Ruling')
    ) AS is_blank FROM pages
) WHERE message OR NOT (is_blank AND shelved) ORDER BY channel, position;

CREATE TEMP VIEW tasks AS
SELECT id, server, channel, night, task, json_extract(task, '$.kind') AS kind,
    json_object(
        'night', night,
        'heat_index', json_extract(task, '$.place'), 'tries', json_extract(task, '$.tries')
    ) AS line
FROM errands WHERE json_valid(task);

INSERT INTO outbox (server, channel, key, spec, nonce)
SELECT server, channel,
    'night:' || night || iif(kind = 'summon', ':call:', iif(kind = 'announce', ':notice:', ':heat:'))
        || id,
    CASE kind
        WHEN 'summon' THEN json_array('Summons', json_set(json_remove(task, '$.kind'), '$.night', night))
        WHEN 'post-heat' THEN json_array('HeatLine', json(line))
        ELSE json_array('Notice', json_object(
            'night', night, 'topic', json_extract(task, '$.word'),
            'player', json_extract(task, '$.player'), 'entry', json_extract(task, '$.entry')
        ))
    END,
    nonce(channel || ':errand:' || id)
FROM tasks WHERE kind IN ('summon', 'post-heat', 'announce') ORDER BY id;

INSERT INTO outbox (server, channel, key, spec, nonce, pending, message)
SELECT server, channel, 'night:' || number || ':' || sheet,
    iif(
        sheet = 'card',
        json_array('Card', json_object('night', number, 'is_open', json(iif(is_open, 'true', 'false')))),
        json_array('Bracket', json_object('night', number))
    ),
    nonce(channel || ':night:' || number || ':' || sheet || ':None'), is_owed, message
FROM (
    SELECT server, channel, number, value AS sheet, iif(value = 'card', card, bracket) AS message,
        json_valid(snapshot) AND json_extract(snapshot, '$.state') IN ('open', 'calling') AS is_open,
        (server, number, value) IN (
            SELECT server, night, json_extract(task, '$.sheet') FROM tasks WHERE kind = 'draw'
        ) AS is_owed
    FROM nights, json_each('["card", "bracket"]')
) WHERE message OR iif(sheet = 'card', is_open, is_owed) ORDER BY server, number, sheet DESC;

INSERT OR REPLACE INTO jobs (server, key, task)
SELECT server,
    iif(
        kind = 'open-thread', 'night:' || night || ':heat:' || id,
        'role:' || json_extract(task, '$.role') || ':' || json_extract(task, '$.user')
    ),
    iif(
        kind = 'open-thread',
        json_array('OpenThread', json_object(
            'line', json(line), 'channel', channel, 'message', json_extract(task, '$.message')
        )),
        json_array('MoveRole', json_set(json_remove(task, '$.kind'), '$.night', night))
    )
FROM tasks WHERE kind IN ('open-thread', 'move-role') ORDER BY id;

-- A dispute's card could show the complaint, so each is redrawn. None is new, or posted afresh.
INSERT INTO outbox (server, channel, key, spec, nonce, version, message)
SELECT server, card_channel, 'dispute:' || id || ':' || card_channel,
    json_array('DisputeCard', json_object('dispute', id, 'must_stand', json('false'))),
    '', 2, card_message
FROM log WHERE card_message;

DROP VIEW temp.tasks;
DROP TABLE temp.pages;
DROP TABLE outboxes;
DROP TABLE errands;
ALTER TABLE nights DROP COLUMN card;
ALTER TABLE nights DROP COLUMN bracket;
ALTER TABLE log DROP COLUMN card_channel;
ALTER TABLE log DROP COLUMN card_message;

-- The daily puzzle; see bot/store/puzzle/days.py. A row begins with the day's first move.
CREATE TABLE puzzles (
    player INTEGER NOT NULL REFERENCES players,
    day TEXT NOT NULL,
    server INTEGER NOT NULL REFERENCES servers,
    failed INTEGER NOT NULL,  -- tries
    earlier TEXT NOT NULL,    -- the mains of the last five of those, such as '75 598'
    mains TEXT NOT NULL,      -- of the present try
    ending TEXT CHECK (ending IN ('solved', 'shown')),
    streak INTEGER NOT NULL,  -- days in a row solved, up to this one; 0 unless it is solved
    shared INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (player, day)
) STRICT, WITHOUT ROWID;
CREATE INDEX puzzles_by_day ON puzzles (server, day, streak, failed);

-- Who has asked to be called to a channel's games; see bot/store/gathering/call_lists.py.
CREATE TABLE call_lists (
    player INTEGER NOT NULL REFERENCES players,
    channel INTEGER NOT NULL,
    server INTEGER NOT NULL REFERENCES servers,
    PRIMARY KEY (player, channel)
) STRICT, WITHOUT ROWID;
CREATE INDEX call_lists_by_channel ON call_lists (server, channel);
ALTER TABLE players ADD COLUMN called_at REAL;  -- for any channel
ALTER TABLE players ADD COLUMN calls_ignored INTEGER NOT NULL DEFAULT 0;  -- in a row
ALTER TABLE servers ADD COLUMN called_at REAL;  -- from any lobby
ALTER TABLE games ADD COLUMN call_list INTEGER;  -- the channel whose list its lobby calls, if any

-- The lines of help that each player has seen, as the bits in bot/models/lessons.py. Whoever has
-- played already needs none on calling, betting or throwing.
ALTER TABLE players ADD COLUMN lessons INTEGER NOT NULL DEFAULT 0;
UPDATE players SET lessons = 7 WHERE user IS NOT NULL AND id IN (SELECT player FROM tallies);
