-- Run inside one transaction, with foreign keys off; see formats.py.

ALTER TABLE records RENAME TO tallies;

-- What each channel is owed; see bot/outbox.py.
CREATE TABLE outboxes (
    channel INTEGER PRIMARY KEY,
    server INTEGER NOT NULL REFERENCES servers,
    game INTEGER NOT NULL REFERENCES games,
    pages TEXT NOT NULL,  -- JSON: [[number, game, role, message, [[tag, news], ...]], ...]
    version INTEGER NOT NULL,
    cue INTEGER NOT NULL,
    clock REAL NOT NULL,
    pinged INTEGER NOT NULL DEFAULT 0,
    shelved INTEGER NOT NULL
) STRICT;
CREATE INDEX outboxes_by_server ON outboxes (server);
CREATE INDEX outboxes_by_game ON outboxes (game);

-- A screen had a posted message, news that awaited a new one, or both.
INSERT INTO outboxes (channel, server, game, pages, version, cue, clock, shelved)
SELECT screens.channel, screens.server, game,
    (
        SELECT json_group_array(json_array(number, game, role, message, json(news))) FROM (
            SELECT 0 AS number, iif(pending = '[]' AND day IS NULL, 'live', 'passed') AS role,
                message, iif(json_valid(posted), posted, '[]') AS news
            WHERE message IS NOT NULL
            UNION ALL
            SELECT version, iif(day IS NULL, 'live', 'result'),
                NULL, iif(json_valid(pending), pending, '[]')
            WHERE pending != '[]' OR (message IS NULL AND day IS NULL)
        )
    ),
    version, version,
    coalesce(iif(json_valid(snapshot), json_extract(snapshot, '$.last_moved'), 0), 0), 0
FROM screens JOIN games ON games.id = game;
DROP TABLE screens;

-- What a snapshot said before its game was ended as unreadable, for someone to look into.
ALTER TABLE games ADD COLUMN unreadable TEXT;

-- Deleting a parent looks for its children, so every foreign key has an index.
CREATE INDEX winners_by_server ON winners (server);
CREATE INDEX previews_by_server ON previews (server);

-- The rest lets a void correct the sums without a recount; see totals.py and streaks.py.
ALTER TABLE totals ADD COLUMN any_rounds INTEGER NOT NULL DEFAULT 0;
ALTER TABLE totals ADD COLUMN first_cast INTEGER;
ALTER TABLE totals ADD COLUMN last_cast INTEGER;

-- How often each amount was won, so that the next biggest is known.
CREATE TABLE gains (
    player INTEGER NOT NULL,
    casting INTEGER NOT NULL,
    nicks TEXT NOT NULL,
    main INTEGER NOT NULL,
    gain INTEGER NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (player, casting, nicks, main, gain)
) STRICT, WITHOUT ROWID;

-- The rounds that a person cast and that stand; again as `ranked` if a person's bet does.
CREATE TABLE casts (
    player INTEGER NOT NULL,
    ranked INTEGER NOT NULL,
    round INTEGER NOT NULL,
    won INTEGER NOT NULL,
    day TEXT NOT NULL,
    season INTEGER NOT NULL,
    PRIMARY KEY (player, ranked, round)
) STRICT, WITHOUT ROWID;

-- How many runs of wins, of each length, a loss has ended.
CREATE TABLE runs (
    player INTEGER NOT NULL,
    period TEXT NOT NULL,
    ranked INTEGER NOT NULL,
    length INTEGER NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (player, period, ranked, length)
) STRICT, WITHOUT ROWID;

-- Fill them from the rounds so far.
CREATE TEMP VIEW standing AS
SELECT rounds.*, player AS bettor, iif(outcome IN ('nick', 'chance'), amount, -amount) AS taken
FROM rounds JOIN bets ON bets.round = rounds.id WHERE outcome != 'off' AND NOT void;

CREATE TEMP TABLE shares AS
SELECT caster AS player, 1 AS casting, id AS round, nicks, main, day, season,
    sum(taken) AS gain, max(bettor) > 0 AS ranked
FROM standing WHERE caster > 0 GROUP BY id
UNION ALL
SELECT bettor, 0, id, nicks, main, day, season, -taken, 0 FROM standing WHERE bettor > 0;

CREATE TEMP TABLE calendar AS
SELECT day, season, value AS period FROM (SELECT DISTINCT day, season FROM rounds), json_each(
    json_array(
        'all', 'season:' || season, 'month:' || substr(day, 1, 7),
        'week:' || date(day, '-6 days', 'weekday 1'), 'day:' || day
    )
);
CREATE INDEX temp.calendar_by_day ON calendar (day, season, period);

INSERT INTO gains (player, casting, nicks, main, gain, times)
SELECT player, casting, nicks, main, gain, count(*) FROM shares WHERE gain > 0
GROUP BY player, casting, nicks, main, gain;

INSERT INTO casts (player, ranked, round, won, day, season)
SELECT player, 0, round, gain > 0, day, season FROM shares WHERE casting
UNION ALL
SELECT player, 1, round, gain > 0, day, season FROM shares WHERE ranked
ORDER BY 1, 2, 3;

-- The wins before a loss are those with as many losses from them onwards as it has.
INSERT INTO runs (player, period, ranked, length, times)
SELECT player, period, ranked, length, count(*) FROM (
    SELECT player, period, ranked, count(*) AS length FROM (
        SELECT player, period, ranked, won, sum(NOT won) OVER (
            PARTITION BY player, period, ranked ORDER BY round DESC ROWS UNBOUNDED PRECEDING
        ) AS losses
        FROM casts JOIN calendar USING (day, season)
    ) WHERE won AND losses > 0 GROUP BY player, period, ranked, losses
) GROUP BY player, period, ranked, length;

UPDATE totals SET any_rounds = played, first_cast = earliest, last_cast = latest FROM (
    SELECT player, period, count(*) AS played,
        min(round) FILTER (WHERE casting) AS earliest, max(round) FILTER (WHERE casting) AS latest
    FROM shares JOIN calendar USING (day, season) GROUP BY player, period
) AS counted WHERE totals.player = counted.player AND totals.period = counted.period;

DROP TABLE temp.calendar;
DROP TABLE temp.shares;
DROP VIEW temp.standing;

-- What stays for a week of a forgotten person; see marks.py.
ALTER TABLE servers ADD COLUMN mark_key BLOB;
CREATE TABLE marks (
    server INTEGER NOT NULL REFERENCES servers,
    hash BLOB NOT NULL,
    until REAL NOT NULL,
    welcomed INTEGER NOT NULL DEFAULT 0,  -- has had a fresh purse
    games TEXT NOT NULL,                  -- JSON: those that they may not rejoin
    daily_at REAL,
    daily_due REAL,
    PRIMARY KEY (server, hash)
) STRICT, WITHOUT ROWID;

-- Whether HAZARD_SYNC_SERVER may have left the server its own copies of the commands. Format 1
-- kept no note of that, so each of its servers is looked at once.
ALTER TABLE servers ADD COLUMN may_have_copies INTEGER NOT NULL DEFAULT 0;
UPDATE servers SET may_have_copies = 1;

-- To tell apart two people with one nickname. Null until they are next seen.
ALTER TABLE players ADD COLUMN username TEXT;

ALTER TABLE log ADD COLUMN channel INTEGER;
UPDATE log SET channel = (
    SELECT channel FROM rounds WHERE rounds.server = log.server AND number = log.round
);

-- The season: points and titles; see points.py and titles.py. Both begin with this format.
ALTER TABLE servers ADD COLUMN first_season_of_points INTEGER NOT NULL DEFAULT 1;
UPDATE servers SET first_season_of_points = season + 1;
ALTER TABLE games ADD COLUMN for_points INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN night INTEGER;  -- that it is a table of
ALTER TABLE totals ADD COLUMN points INTEGER NOT NULL DEFAULT 0;
ALTER TABLE totals ADD COLUMN scored INTEGER NOT NULL DEFAULT 0;  -- games and nights that count
ALTER TABLE totals ADD COLUMN titles INTEGER NOT NULL DEFAULT 0;
CREATE INDEX totals_by_points ON totals (server, period, points DESC, scored) WHERE points > 0;

-- Whoever joined a game late or left it early, and the numbers of the rounds that bound their stay.
CREATE TABLE stays (
    server INTEGER NOT NULL REFERENCES servers,
    game INTEGER NOT NULL,
    player INTEGER NOT NULL,
    first INTEGER,
    last INTEGER,
    PRIMARY KEY (server, game, player)
) STRICT, WITHOUT ROWID;

-- What each person scored in a game or a night, whether or not it is one of those that count.
CREATE TABLE scores (
    server INTEGER NOT NULL REFERENCES servers,
    kind TEXT NOT NULL,         -- game or night
    number INTEGER NOT NULL,    -- of that game or night
    player INTEGER NOT NULL,
    points INTEGER NOT NULL,
    day TEXT NOT NULL,
    season INTEGER NOT NULL,
    span TEXT NOT NULL,         -- the day or week, of whose scores only a few count
    priority INTEGER NOT NULL,  -- those few are the lowest
    PRIMARY KEY (server, kind, number, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX scores_by_span ON scores (player, span, priority, number);

CREATE TABLE titles (
    server INTEGER NOT NULL REFERENCES servers,
    kind TEXT NOT NULL,       -- season or night
    number INTEGER NOT NULL,  -- of that season or night
    player INTEGER NOT NULL,
    day TEXT NOT NULL,
    season INTEGER NOT NULL,
    PRIMARY KEY (server, kind, number, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX titles_by_player ON titles (player, kind, number);

-- Side bets of closed rounds. While a round is in play, a stake from the rail is held in the
-- ledger's account (player, -game).
CREATE TABLE side_bets (
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    player INTEGER NOT NULL,
    backing TEXT NOT NULL CHECK (backing IN ('chance', 'main')),
    amount INTEGER NOT NULL CHECK (amount > 0),
    wins INTEGER NOT NULL CHECK (wins > 0),
    rail INTEGER NOT NULL,
    void INTEGER NOT NULL,
    payment INTEGER,  -- the ledger row that settled it
    PRIMARY KEY (round, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX side_bets_by_player ON side_bets (player, round);

-- How often each stake at each price has won and lost.
CREATE TABLE side_tallies (
    player INTEGER NOT NULL,
    amount INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    won INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    PRIMARY KEY (player, amount, wins)
) STRICT, WITHOUT ROWID;

-- Nights; see bot/night/. `number` counts them within a server.
CREATE TABLE nights (
    server INTEGER NOT NULL REFERENCES servers,
    number INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    snapshot TEXT NOT NULL,
    card INTEGER,  -- with `bracket`, its message once that is posted
    bracket INTEGER,
    day TEXT,      -- with `season`, stamped when it ends; null until then
    season INTEGER,
    PRIMARY KEY (server, number)
) STRICT;
CREATE UNIQUE INDEX nights_one_per_channel ON nights (server, channel) WHERE day IS NULL;
CREATE INDEX nights_by_channel ON nights (server, channel, number);

-- What Discord is owed for them; see bot/errands.py. AUTOINCREMENT, as an id makes a post's nonce.
CREATE TABLE errands (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL REFERENCES servers,
    channel INTEGER NOT NULL,
    night INTEGER NOT NULL,
    task TEXT NOT NULL
) STRICT;
CREATE INDEX errands_by_channel ON errands (server, channel);

-- Who has been given a champion's role. Without the members intent, Discord will not list them.
CREATE TABLE role_holders (
    server INTEGER NOT NULL REFERENCES servers,
    role INTEGER NOT NULL,
    player INTEGER NOT NULL,
    night INTEGER NOT NULL,
    PRIMARY KEY (server, role, player)
) STRICT, WITHOUT ROWID;
