BEGIN IMMEDIATE;

-- Times are seconds since 1970. `server`, `channel`, `user` and `message` are Discord's ids;
-- `player` is ours: above zero for a person, below for a computer, 0 for the bank.

CREATE TABLE servers (
    server INTEGER PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}',
    season INTEGER NOT NULL DEFAULT 1,
    rounds INTEGER NOT NULL DEFAULT 0,  -- the last round number given out
    leader INTEGER,                     -- of the season's winnings, as last announced
    removed_at REAL,                    -- when the server removed the bot
    purging INTEGER NOT NULL DEFAULT 0
) STRICT;

-- The only place that knows who a player is.
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    server INTEGER NOT NULL REFERENCES servers,
    user INTEGER,
    name TEXT,
    forgotten INTEGER,  -- their number among this server's forgotten players
    daily_at REAL,
    daily_due REAL,
    UNIQUE (server, user)
) STRICT;

-- An account is (player, game): a stack, or with game 0 a purse.
CREATE TABLE ledger (
    id INTEGER PRIMARY KEY,
    server INTEGER NOT NULL REFERENCES servers,
    at REAL NOT NULL,
    from_player INTEGER NOT NULL,
    from_game INTEGER NOT NULL,
    to_player INTEGER NOT NULL,
    to_game INTEGER NOT NULL,
    amount INTEGER NOT NULL CHECK (amount > 0),
    purpose TEXT NOT NULL,
    round INTEGER,
    reverses INTEGER REFERENCES ledger
) STRICT;
CREATE INDEX ledger_by_server ON ledger (server);
CREATE UNIQUE INDEX ledger_reverses_once ON ledger (reverses) WHERE reverses IS NOT NULL;

CREATE TABLE balances (
    server INTEGER NOT NULL REFERENCES servers,
    player INTEGER NOT NULL,
    game INTEGER NOT NULL,
    counters INTEGER NOT NULL CHECK (game = 0 OR counters >= 0),
    PRIMARY KEY (server, player, game)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER ledger_moves_balances AFTER INSERT ON ledger BEGIN
    INSERT OR IGNORE INTO balances VALUES
        (new.server, new.from_player, new.from_game, 0),
        (new.server, new.to_player, new.to_game, 0);
    UPDATE balances SET counters = counters - new.amount
        WHERE server = new.server AND player = new.from_player AND game = new.from_game;
    UPDATE balances SET counters = counters + new.amount
        WHERE server = new.server AND player = new.to_player AND game = new.to_game;
    -- Empty stacks go, so that this table does not grow with history.
    DELETE FROM balances
        WHERE server = new.server AND player = new.from_player AND game = new.from_game
        AND game != 0 AND counters = 0;
END;

CREATE TRIGGER ledger_is_never_changed BEFORE UPDATE ON ledger BEGIN
    SELECT RAISE(ABORT, 'ledger rows are never changed');
END;

-- REPLACE skips delete triggers on a connection without recursive_triggers, so stop it here.
CREATE TRIGGER ledger_is_never_replaced BEFORE INSERT ON ledger
WHEN EXISTS (SELECT 1 FROM ledger WHERE id = new.id)
    OR EXISTS (SELECT 1 FROM ledger WHERE reverses = new.reverses) BEGIN
    SELECT RAISE(ABORT, 'ledger rows are never replaced, nor reversed twice');
END;

CREATE TRIGGER ledger_goes_only_with_its_server BEFORE DELETE ON ledger
WHEN NOT (SELECT purging FROM servers WHERE server = old.server) BEGIN
    SELECT RAISE(ABORT, 'ledger rows are deleted only with their whole server');
END;

-- AUTOINCREMENT, because buttons name games and must not come to mean another after a purge.
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL REFERENCES servers,
    channel INTEGER NOT NULL,
    snapshot_version INTEGER NOT NULL,
    snapshot TEXT NOT NULL,  -- holds the round in play, and so the only live secret
    day TEXT,                -- with `season`, stamped when it ends; null while it runs
    season INTEGER,
    best_gain INTEGER        -- of a person, in a game that counts on the leaderboard
) STRICT;
CREATE UNIQUE INDEX games_one_per_channel ON games (server, channel) WHERE day IS NULL;
CREATE INDEX games_by_gain ON games (server, best_gain);

CREATE TABLE winners (
    game INTEGER NOT NULL,
    player INTEGER NOT NULL,
    server INTEGER NOT NULL REFERENCES servers,
    PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX winners_by_player ON winners (player);

-- What each channel has been shown of its latest game.
CREATE TABLE screens (
    channel INTEGER PRIMARY KEY,
    server INTEGER NOT NULL REFERENCES servers,
    game INTEGER NOT NULL REFERENCES games,
    message INTEGER,        -- the one with live buttons
    version INTEGER NOT NULL,
    shown INTEGER NOT NULL,
    posted TEXT NOT NULL,   -- the news on that message
    pending TEXT NOT NULL   -- news that awaits a new message
) STRICT;
CREATE INDEX screens_by_server ON screens (server);

-- Closed rounds; `id` is the order in which they closed.
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    server INTEGER NOT NULL REFERENCES servers,
    number INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    game INTEGER NOT NULL,
    nicks TEXT NOT NULL,
    main_rule TEXT NOT NULL,
    caster INTEGER NOT NULL,
    main INTEGER,
    outcome TEXT NOT NULL,
    secret TEXT NOT NULL,
    throws TEXT NOT NULL,  -- JSON: [[die, die, salt, for_main], ...]
    at REAL NOT NULL,
    day TEXT NOT NULL,
    season INTEGER NOT NULL,
    UNIQUE (server, number)
) STRICT;
CREATE INDEX rounds_by_game ON rounds (game);
CREATE INDEX rounds_by_caster ON rounds (caster);
CREATE INDEX rounds_thrown_by_channel ON rounds (channel) WHERE throws != '[]';

CREATE TABLE bets (
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    player INTEGER NOT NULL,
    amount INTEGER NOT NULL CHECK (amount > 0),
    void INTEGER NOT NULL,
    payment INTEGER,  -- the ledger row that settled it
    PRIMARY KEY (round, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX bets_by_player ON bets (player, round);

-- The next three are sums of the rounds, kept so that no board or statistic scans history.
CREATE TABLE totals (
    server INTEGER NOT NULL REFERENCES servers,
    period TEXT NOT NULL,  -- all, season:3, month:2026-01, week:2025-12-29 or day:2026-01-01
    player INTEGER NOT NULL,
    rounds INTEGER NOT NULL DEFAULT 0,    -- from here to `streak`: between people only
    winnings INTEGER NOT NULL DEFAULT 0,
    games INTEGER NOT NULL DEFAULT 0,
    nicks INTEGER NOT NULL DEFAULT 0,
    run INTEGER NOT NULL DEFAULT 0,
    streak INTEGER NOT NULL DEFAULT 0,
    net INTEGER NOT NULL DEFAULT 0,       -- from here on: with computers too
    any_run INTEGER NOT NULL DEFAULT 0,
    any_streak INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server, period, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX totals_by_player ON totals (player, period);

CREATE TABLE records (
    player INTEGER NOT NULL,
    casting INTEGER NOT NULL,
    nicks TEXT NOT NULL,
    main INTEGER NOT NULL,
    rounds INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    net INTEGER NOT NULL,
    biggest INTEGER NOT NULL,
    PRIMARY KEY (player, casting, nicks, main)
) STRICT, WITHOUT ROWID;

CREATE TABLE thrown (
    player INTEGER NOT NULL,
    total INTEGER NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (player, total)
) STRICT, WITHOUT ROWID;

-- Disputes, and the acts of moderators and owners.
CREATE TABLE log (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL REFERENCES servers,
    at REAL NOT NULL,
    act TEXT NOT NULL,
    actor INTEGER NOT NULL,
    subject INTEGER,
    round INTEGER,
    reason TEXT NOT NULL,
    details TEXT NOT NULL,
    closed_by INTEGER,     -- of a dispute: the entry that answered it
    card_channel INTEGER,  -- of a dispute: where the moderators were asked
    card_message INTEGER
) STRICT;
CREATE INDEX log_by_server ON log (server);
CREATE INDEX log_by_round ON log (server, round);
CREATE UNIQUE INDEX log_one_open_dispute ON log (actor, round)
    WHERE act = 'dispute' AND closed_by IS NULL;

-- Voids that await Confirm. A reason is too long to ride in a button's id.
CREATE TABLE previews (
    id INTEGER PRIMARY KEY,  -- of the interaction that asked
    server INTEGER NOT NULL REFERENCES servers,
    actor INTEGER NOT NULL,
    subject INTEGER,
    round INTEGER NOT NULL,
    reason TEXT NOT NULL
) STRICT;

-- Recent interactions that changed something, so that a repeat does nothing.
CREATE TABLE interactions (id INTEGER PRIMARY KEY) STRICT;

PRAGMA user_version = 1;
COMMIT;
