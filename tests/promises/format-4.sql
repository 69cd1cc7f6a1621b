BEGIN TRANSACTION;
CREATE TABLE absences (
    server INTEGER NOT NULL REFERENCES servers,
    day TEXT NOT NULL,
    seconds REAL NOT NULL,
    excused INTEGER AS (seconds > 12 * 3600),
    PRIMARY KEY (server, day)
) STRICT, WITHOUT ROWID;
CREATE TABLE application (id INTEGER NOT NULL) STRICT;
CREATE TABLE "attendance" (
    server INTEGER NOT NULL REFERENCES servers,
    game INTEGER NOT NULL,
    player INTEGER NOT NULL,
    first INTEGER,
    last INTEGER,
    PRIMARY KEY (server, game, player)
) STRICT, WITHOUT ROWID;
CREATE TABLE balances (
    server INTEGER NOT NULL REFERENCES servers,
    player INTEGER NOT NULL,
    game INTEGER NOT NULL,
    counters INTEGER NOT NULL CHECK (game = 0 OR counters >= 0),
    PRIMARY KEY (server, player, game)
) STRICT, WITHOUT ROWID;
INSERT INTO "balances" VALUES(1,0,0,-37537);
INSERT INTO "balances" VALUES(1,1,0,3447);
INSERT INTO "balances" VALUES(1,1,2,100);
INSERT INTO "balances" VALUES(1,1,3,100);
INSERT INTO "balances" VALUES(1,1,4,100);
INSERT INTO "balances" VALUES(1,1,5,100);
INSERT INTO "balances" VALUES(1,1,6,100);
INSERT INTO "balances" VALUES(1,1,7,100);
INSERT INTO "balances" VALUES(1,1,8,100);
INSERT INTO "balances" VALUES(1,1,9,100);
INSERT INTO "balances" VALUES(1,1,10,100);
INSERT INTO "balances" VALUES(1,1,11,100);
INSERT INTO "balances" VALUES(1,1,12,100);
INSERT INTO "balances" VALUES(1,1,13,100);
INSERT INTO "balances" VALUES(1,1,14,100);
INSERT INTO "balances" VALUES(1,1,15,100);
INSERT INTO "balances" VALUES(1,1,16,100);
INSERT INTO "balances" VALUES(1,1,17,100);
INSERT INTO "balances" VALUES(1,1,18,100);
INSERT INTO "balances" VALUES(1,1,19,100);
INSERT INTO "balances" VALUES(1,1,20,100);
INSERT INTO "balances" VALUES(1,1,21,100);
INSERT INTO "balances" VALUES(1,1,25,100);
INSERT INTO "balances" VALUES(1,2,0,2990);
INSERT INTO "balances" VALUES(1,2,2,100);
INSERT INTO "balances" VALUES(1,2,3,100);
INSERT INTO "balances" VALUES(1,2,4,100);
INSERT INTO "balances" VALUES(1,2,5,100);
INSERT INTO "balances" VALUES(1,2,6,100);
INSERT INTO "balances" VALUES(1,2,7,100);
INSERT INTO "balances" VALUES(1,2,8,100);
INSERT INTO "balances" VALUES(1,2,9,100);
INSERT INTO "balances" VALUES(1,2,10,100);
INSERT INTO "balances" VALUES(1,2,11,100);
INSERT INTO "balances" VALUES(1,2,12,100);
INSERT INTO "balances" VALUES(1,2,13,100);
INSERT INTO "balances" VALUES(1,2,14,100);
INSERT INTO "balances" VALUES(1,2,15,100);
INSERT INTO "balances" VALUES(1,2,16,100);
INSERT INTO "balances" VALUES(1,2,17,100);
INSERT INTO "balances" VALUES(1,2,18,100);
INSERT INTO "balances" VALUES(1,2,19,100);
INSERT INTO "balances" VALUES(1,2,20,100);
INSERT INTO "balances" VALUES(1,2,21,100);
INSERT INTO "balances" VALUES(1,4,0,3000);
INSERT INTO "balances" VALUES(1,4,2,100);
INSERT INTO "balances" VALUES(1,4,3,100);
INSERT INTO "balances" VALUES(1,4,4,100);
INSERT INTO "balances" VALUES(1,4,5,100);
INSERT INTO "balances" VALUES(1,4,6,100);
INSERT INTO "balances" VALUES(1,4,7,100);
INSERT INTO "balances" VALUES(1,4,8,100);
INSERT INTO "balances" VALUES(1,4,9,100);
INSERT INTO "balances" VALUES(1,4,10,100);
INSERT INTO "balances" VALUES(1,4,11,100);
INSERT INTO "balances" VALUES(1,4,12,100);
INSERT INTO "balances" VALUES(1,4,13,100);
INSERT INTO "balances" VALUES(1,4,14,100);
INSERT INTO "balances" VALUES(1,4,15,100);
INSERT INTO "balances" VALUES(1,4,16,100);
INSERT INTO "balances" VALUES(1,4,17,100);
INSERT INTO "balances" VALUES(1,4,18,100);
INSERT INTO "balances" VALUES(1,4,19,100);
INSERT INTO "balances" VALUES(1,4,20,100);
INSERT INTO "balances" VALUES(1,4,21,100);
INSERT INTO "balances" VALUES(1,5,0,3000);
INSERT INTO "balances" VALUES(1,5,2,100);
INSERT INTO "balances" VALUES(1,5,3,100);
INSERT INTO "balances" VALUES(1,5,4,100);
INSERT INTO "balances" VALUES(1,5,5,100);
INSERT INTO "balances" VALUES(1,5,6,100);
INSERT INTO "balances" VALUES(1,5,7,100);
INSERT INTO "balances" VALUES(1,5,8,100);
INSERT INTO "balances" VALUES(1,5,9,100);
INSERT INTO "balances" VALUES(1,5,10,100);
INSERT INTO "balances" VALUES(1,5,11,100);
INSERT INTO "balances" VALUES(1,5,12,100);
INSERT INTO "balances" VALUES(1,5,13,100);
INSERT INTO "balances" VALUES(1,5,14,100);
INSERT INTO "balances" VALUES(1,5,15,100);
INSERT INTO "balances" VALUES(1,5,16,100);
INSERT INTO "balances" VALUES(1,5,17,100);
INSERT INTO "balances" VALUES(1,5,18,100);
INSERT INTO "balances" VALUES(1,5,19,100);
INSERT INTO "balances" VALUES(1,5,20,100);
INSERT INTO "balances" VALUES(1,5,21,100);
INSERT INTO "balances" VALUES(1,6,-21,2);
INSERT INTO "balances" VALUES(1,6,0,4998);
INSERT INTO "balances" VALUES(1,6,24,500);
INSERT INTO "balances" VALUES(1,10,24,500);
INSERT INTO "balances" VALUES(1,12,24,500);
INSERT INTO "balances" VALUES(1,13,24,500);
INSERT INTO "balances" VALUES(1,16,0,4510);
INSERT INTO "balances" VALUES(1,16,27,509);
INSERT INTO "balances" VALUES(1,17,0,4490);
INSERT INTO "balances" VALUES(1,17,27,491);
CREATE TABLE bans (
    server INTEGER PRIMARY KEY REFERENCES servers,
    key BLOB NOT NULL,
    ends TEXT NOT NULL CHECK (json_type(ends) = 'object'),  -- when each does, by an id's keyed hash
    changed_at REAL NOT NULL                                -- by a moderator
) STRICT;
INSERT INTO "bans" VALUES(1,X'86A3FF73E0D1E2704ACAAF394AEAF6B3282B1CF08D636FEABF2B24468FED8CCC','{"7bcf4c0fb64a4960ff2a68734c19897a27d0aabfa767e6cc9ea166a9a5bb8e19": 1798804800}',1767268800.0);
CREATE TABLE bets (
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    player INTEGER NOT NULL,
    amount INTEGER NOT NULL CHECK (amount > 0),
    void INTEGER NOT NULL,
    payment INTEGER,  -- the ledger row that settled it
    PRIMARY KEY (round, player)
) STRICT, WITHOUT ROWID;
INSERT INTO "bets" VALUES(1,-1,19,0,7);
INSERT INTO "bets" VALUES(1,2,10,1,6);
INSERT INTO "bets" VALUES(2,-1,18,0,9);
INSERT INTO "bets" VALUES(2,2,10,0,8);
INSERT INTO "bets" VALUES(3,1,25,0,104);
INSERT INTO "bets" VALUES(3,4,35,0,105);
INSERT INTO "bets" VALUES(3,5,19,0,103);
INSERT INTO "bets" VALUES(4,7,25,0,123);
INSERT INTO "bets" VALUES(4,9,13,0,124);
INSERT INTO "bets" VALUES(4,11,30,0,122);
INSERT INTO "bets" VALUES(4,14,25,0,125);
INSERT INTO "bets" VALUES(5,17,1,0,140);
INSERT INTO "bets" VALUES(6,17,1,0,141);
INSERT INTO "bets" VALUES(7,17,1,0,142);
INSERT INTO "bets" VALUES(8,17,1,0,143);
INSERT INTO "bets" VALUES(9,17,1,0,144);
INSERT INTO "bets" VALUES(10,17,1,0,145);
INSERT INTO "bets" VALUES(11,17,1,0,146);
INSERT INTO "bets" VALUES(12,17,1,0,147);
INSERT INTO "bets" VALUES(13,17,1,0,148);
INSERT INTO "bets" VALUES(14,17,1,0,149);
INSERT INTO "bets" VALUES(15,17,1,0,154);
INSERT INTO "bets" VALUES(16,17,1,0,155);
INSERT INTO "bets" VALUES(17,17,1,0,156);
INSERT INTO "bets" VALUES(18,17,1,0,157);
INSERT INTO "bets" VALUES(19,17,1,0,158);
INSERT INTO "bets" VALUES(20,17,1,0,159);
INSERT INTO "bets" VALUES(21,17,1,0,160);
INSERT INTO "bets" VALUES(22,17,1,0,161);
INSERT INTO "bets" VALUES(23,17,1,0,162);
CREATE TABLE call_lists (
    player INTEGER NOT NULL REFERENCES players,
    channel INTEGER NOT NULL,
    server INTEGER NOT NULL REFERENCES servers,
    PRIMARY KEY (player, channel)
) STRICT, WITHOUT ROWID;
INSERT INTO "call_lists" VALUES(15,300,1);
CREATE TABLE casts (
    player INTEGER NOT NULL,
    ranked INTEGER NOT NULL,
    round INTEGER NOT NULL,
    won INTEGER NOT NULL,
    day TEXT NOT NULL,
    season INTEGER NOT NULL,
    PRIMARY KEY (player, ranked, round)
) STRICT, WITHOUT ROWID;
INSERT INTO "casts" VALUES(1,0,1,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(1,0,2,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(1,1,2,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(2,0,3,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(8,0,4,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,0,5,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,0,6,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,0,7,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,0,8,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,0,9,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,0,10,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,0,11,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,0,12,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,0,13,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,0,14,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,0,15,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,0,16,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,0,17,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,0,18,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,0,19,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,0,20,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,0,21,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,0,22,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,0,23,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,1,5,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,1,6,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,1,7,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,1,8,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,1,9,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,1,10,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,1,11,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,1,12,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,1,13,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,1,14,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,1,15,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,1,16,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,1,17,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,1,18,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,1,19,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,1,20,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,1,21,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,1,22,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(16,1,23,1,'2026-01-01',1);
CREATE TABLE channels (
    channel INTEGER PRIMARY KEY,
    server INTEGER NOT NULL REFERENCES servers,
    game INTEGER NOT NULL REFERENCES games,
    version INTEGER NOT NULL,
    turn_version INTEGER NOT NULL,
    clock REAL NOT NULL,
    pinged INTEGER NOT NULL
) STRICT;
INSERT INTO "channels" VALUES(100,1,1,22,19,3.002002,0);
INSERT INTO "channels" VALUES(101,1,2,5,2,0.0,0);
INSERT INTO "channels" VALUES(102,1,3,7,7,0.0,0);
INSERT INTO "channels" VALUES(103,1,4,9,9,0.0,0);
INSERT INTO "channels" VALUES(104,1,5,11,11,0.0,0);
INSERT INTO "channels" VALUES(105,1,6,16,16,0.0,0);
INSERT INTO "channels" VALUES(106,1,7,5,2,0.0,0);
INSERT INTO "channels" VALUES(107,1,8,7,7,0.0,0);
INSERT INTO "channels" VALUES(108,1,9,9,9,0.0,0);
INSERT INTO "channels" VALUES(109,1,10,10,10,0.0,0);
INSERT INTO "channels" VALUES(110,1,11,14,14,0.0,0);
INSERT INTO "channels" VALUES(111,1,12,5,2,0.0,0);
INSERT INTO "channels" VALUES(112,1,13,7,7,0.0,0);
INSERT INTO "channels" VALUES(113,1,14,9,9,0.0,0);
INSERT INTO "channels" VALUES(114,1,15,11,11,0.0,0);
INSERT INTO "channels" VALUES(115,1,16,16,16,0.0,0);
INSERT INTO "channels" VALUES(116,1,17,5,2,0.0,0);
INSERT INTO "channels" VALUES(117,1,18,7,7,0.0,0);
INSERT INTO "channels" VALUES(118,1,19,9,9,0.0,0);
INSERT INTO "channels" VALUES(119,1,20,11,11,0.0,0);
INSERT INTO "channels" VALUES(120,1,21,18,16,0.0,0);
INSERT INTO "channels" VALUES(200,1,22,21,21,7.50100100000000047373e+00,0);
INSERT INTO "channels" VALUES(300,1,25,3,2,0.0,0);
INSERT INTO "channels" VALUES(400,1,27,124,124,0.0,0);
INSERT INTO "channels" VALUES(1798748035615440401,1,23,24,24,3.001001,0);
INSERT INTO "channels" VALUES(1798748035615440402,1,24,7,7,0.0,0);
CREATE TABLE gains (
    player INTEGER NOT NULL,
    casting INTEGER NOT NULL,
    nicks TEXT NOT NULL,
    main INTEGER NOT NULL,
    gain INTEGER NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (player, casting, nicks, main, gain)
) STRICT, WITHOUT ROWID;
INSERT INTO "gains" VALUES(1,1,'classic',7,19,1);
INSERT INTO "gains" VALUES(1,1,'classic',7,28,1);
INSERT INTO "gains" VALUES(2,1,'classic',7,79,1);
INSERT INTO "gains" VALUES(8,1,'classic',7,93,1);
INSERT INTO "gains" VALUES(16,1,'classic',7,1,19);
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL REFERENCES servers,
    channel INTEGER NOT NULL,
    snapshot TEXT NOT NULL,  -- holds the round in play, and so the only live secret
    day TEXT,                -- with `season`, stamped when it ends; null while it runs
    season INTEGER,
    best_gain INTEGER        -- of a person, in a game that counts on the leaderboard
, unreadable TEXT, for_points INTEGER NOT NULL DEFAULT 0, night INTEGER, scoring INTEGER, call_list INTEGER, result_message INTEGER, result_ruling INTEGER) STRICT;
INSERT INTO "games" VALUES(1,1,100,'{"game":1,"host":1,"options":{"stack":100,"variant":"classic","main":"called","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":2,"target":null,"minutes":null,"language":"en","inherited":["variant","language"]},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":20,"rounds":2,"target":null,"minutes":null,"closing":false,"duel":false},"seats":[{"player":1,"stack":147,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":true,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":2,"rounds_missed":0,"rounds_excused":0},{"player":-1,"stack":63,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":18,"last_turn":0,"has_played":true,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":2,"stack":90,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":10,"last_turn":0,"has_played":true,"was_voided":true,"went_out":0,"has_moved":false,"rounds_moved":2,"rounds_missed":0,"rounds_excused":0}],"phase":{"ending":"rounds","winners":[1],"ranked":true,"kind":"over"},"turn":6,"turn_began":3.002002,"deadline":63.002002,"began":0.0,"idle":0,"last_settled":3.002002,"played":2,"rematch":null,"last_side_stakes":{},"rail_until":0,"heat_info":null,"counts_moves":true}','2026-01-01',1,47,NULL,1,NULL,3,100,NULL,NULL);
INSERT INTO "games" VALUES(2,1,101,'{"game":2,"host":1,"options":{"stack":100,"variant":"classic","main":"royal","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null,"language":"en","inherited":["language"]},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":40,"rounds":1,"target":null,"minutes":null,"closing":false,"duel":false},"seats":[{"player":1,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":2,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":4,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":5,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0}],"phase":{"last_move":0.0,"fetched":0,"is_fetching":false,"host_due":null,"kind":"lobby"},"turn":1,"turn_began":0.0,"deadline":600.0,"began":0.0,"idle":0,"last_settled":null,"played":0,"rematch":null,"last_side_stakes":{},"rail_until":0,"heat_info":null,"counts_moves":false}',NULL,NULL,NULL,NULL,1,NULL,NULL,101,NULL,NULL);
INSERT INTO "games" VALUES(3,1,102,'{"game":3,"host":1,"options":{"stack":100,"variant":"classic","main":"royal","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null,"language":"en","inherited":["language"]},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":13,"rounds":1,"target":null,"minutes":null,"closing":false,"duel":false},"seats":[{"player":1,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":2,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":4,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":5,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0}],"phase":{"round":{"number":3,"secret":"964fafebde46131dac31c982fca8e2496c3cf0df9d48be541f68ce0bfb74f5c8","caster":1,"main":null,"throws":[],"bets":[],"rejected":[],"nominated":false,"sitting_out":null,"ordinal":1,"side_bets":[],"forced":false},"kind":"calling"},"turn":2,"turn_began":0.0,"deadline":60.0,"began":0.0,"idle":0,"last_settled":null,"played":0,"rematch":null,"last_side_stakes":{},"rail_until":0,"heat_info":null,"counts_moves":true}',NULL,NULL,NULL,NULL,1,NULL,NULL,102,NULL,NULL);
INSERT INTO "games" VALUES(4,1,103,'{"game":4,"host":1,"options":{"stack":100,"variant":"classic","main":"royal","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null,"language":"en","inherited":["language"]},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":13,"rounds":1,"target":null,"minutes":null,"closing":false,"duel":false},"seats":[{"player":1,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":false,"was_voided":false,"went_out":0,"has_moved":true,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":2,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":4,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":5,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0}],"phase":{"round":{"number":4,"secret":"65a3f6486ac06f282bd2cfc9a145db9ab242e23757bf2ac80c073709196eed33","caster":1,"main":null,"throws":[],"bets":[],"rejected":[],"nominated":false,"sitting_out":[],"ordinal":1,"side_bets":[],"forced":false},"main":7,"votes":{"2":null,"4":null,"5":null},"kind":"voting"},"turn":3,"turn_began":0.0,"deadline":20.0,"began":0.0,"idle":0,"last_settled":null,"played":0,"rematch":null,"last_side_stakes":{},"rail_until":0,"heat_info":null,"counts_moves":true}',NULL,NULL,NULL,NULL,1,NULL,NULL,103,NULL,NULL);
INSERT INTO "games" VALUES(5,1,104,'{"game":5,"host":1,"options":{"stack":100,"variant":"classic","main":"royal","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null,"language":"en","inherited":["language"]},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":13,"rounds":1,"target":null,"minutes":null,"closing":false,"duel":false},"seats":[{"player":1,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":false,"was_voided":false,"went_out":0,"has_moved":true,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":2,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":true,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":4,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":5,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":true,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0}],"phase":{"round":{"number":5,"secret":"1c1bc6dac0d8ee68a3904c46488de55e11e31fd85dd4563ba86d3db5c5241a2f","caster":1,"main":7,"throws":[],"bets":[],"rejected":[],"nominated":false,"sitting_out":[],"ordinal":1,"side_bets":[],"forced":false},"main":7,"limits":{"2":13,"4":13,"5":13},"undecided":[2,4,5],"window_ends":20.0,"bets_in":false,"kind":"betting"},"turn":4,"turn_began":0.0,"deadline":60.0,"began":0.0,"idle":0,"last_settled":null,"played":0,"rematch":null,"last_side_stakes":{},"rail_until":0,"heat_info":null,"counts_moves":true}',NULL,NULL,NULL,NULL,1,NULL,NULL,104,NULL,NULL);
INSERT INTO "games" VALUES(6,1,105,'{"game":6,"host":1,"options":{"stack":100,"variant":"classic","main":"royal","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null,"language":"en","inherited":["language"]},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":13,"rounds":1,"target":null,"minutes":null,"closing":false,"duel":false},"seats":[{"player":1,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":false,"was_voided":false,"went_out":0,"has_moved":true,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":2,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":true,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":4,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":true,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":5,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":true,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0}],"phase":{"round":{"number":6,"secret":"9a1da8b687c67280238b0e2eb1f1e9059545d392e724fe1d8175e8d4b130b9c4","caster":1,"main":7,"throws":[{"dice":[2,2],"salt":48,"for_main":false}],"bets":[{"player":2,"amount":2,"void":false},{"player":4,"amount":7,"void":false},{"player":5,"amount":4,"void":false}],"rejected":[],"nominated":false,"sitting_out":[],"ordinal":1,"side_bets":[],"forced":false},"main":7,"limits":{"2":13,"4":13,"5":13},"chance":4,"window_open":false,"undecided":[],"may_change":[],"kind":"throwing"},"turn":5,"turn_began":0.0,"deadline":60.0,"began":0.0,"idle":0,"last_settled":null,"played":0,"rematch":null,"last_side_stakes":{},"rail_until":0,"heat_info":null,"counts_moves":true}',NULL,NULL,NULL,NULL,1,NULL,NULL,105,NULL,NULL);
INSERT INTO "games" VALUES(7,1,106,'{"game":7,"host":1,"options":{"stack":100,"variant":"teams","main":"royal","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null,"language":"en","inherited":["language"]},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":40,"rounds":1,"target":300,"minutes":null,"closing":false,"duel":false},"seats":[{"player":1,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":2,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":4,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":5,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0}],"phase":{"last_move":0.0,"fetched":0,"is_fetching":false,"host_due":null,"kind":"lobby"},"turn":1,"turn_began":0.0,"deadline":600.0,"began":0.0,"idle":0,"last_settled":null,"played":0,"rematch":null,"last_side_stakes":{},"rail_until":0,"heat_info":null,"counts_moves":false}',NULL,NULL,NULL,NULL,1,NULL,NULL,106,NULL,NULL);
INSERT INTO "games" VALUES(8,1,107,'{"game":8,"host":1,"options":{"stack":100,"variant":"teams","main":"royal","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null,"language":"en","inherited":["language"]},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":20,"rounds":1,"target":300,"minutes":null,"closing":false,"duel":false},"seats":[{"player":1,"stack":100,"team":"red","parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":2,"stack":100,"team":"blue","parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":4,"stack":100,"team":"red","parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":5,"stack":100,"team":"blue","parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0}],"phase":{"round":{"number":7,"secret":"be4dafe4ae6b9bc335a15d4e97c53401727da6dde833e6f7f6e30566a89528eb","caster":1,"main":null,"throws":[],"bets":[],"rejected":[],"nominated":false,"sitting_out":null,"ordinal":1,"side_bets":[],"forced":false},"kind":"calling"},"turn":2,"turn_began":0.0,"deadline":60.0,"began":0.0,"idle":0,"last_settled":null,"played":0,"rematch":null,"last_side_stakes":{},"rail_until":0,"heat_info":null,"counts_moves":true}',NULL,NULL,NULL,NULL,1,NULL,NULL,107,NULL,NULL);
INSERT INTO "games" VALUES(9,1,108,'{"game":9,"host":1,"options":{"stack":100,"variant":"teams","main":"royal","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null,"language":"en","inherited":["language"]},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":20,"rounds":1,"target":300,"minutes":null,"closing":false,"duel":false},"seats":[{"player":1,"stack":100,"team":"red","parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":false,"was_voided":false,"went_out":0,"has_moved":true,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":2,"stack":100,"team":"blue","parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":4,"stack":100,"team":"red","parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":5,"stack":100,"team":"blue","parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0}],"phase":{"round":{"number":8,"secret":"baf4e0549fa09cdc41489782abc094a083dd31164cccc1d06daf9d343f58f11c","caster":1,"main":null,"throws":[],"bets":[],"rejected":[],"nominated":false,"sitting_out":[],"ordinal":1,"side_bets":[],"forced":false},"main":7,"votes":{"2":null,"5":null},"kind":"voting"},"turn":3,"turn_began":0.0,"deadline":20.0,"began":0.0,"idle":0,"last_settled":null,"played":0,"rematch":null,"last_side_stakes":{},"rail_until":0,"heat_info":null,"counts_moves":true}',NULL,NULL,NULL,NULL,1,NULL,NULL,108,NULL,NULL);
INSERT INTO "games" VALUES(10,1,109,'{"game":10,"host":1,"options":{"stack":100,"variant":"teams","main":"royal","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null,"language":"en","inherited":["language"]},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":20,"rounds":1,"target":300,"minutes":null,"closing":false,"duel":false},"seats":[{"player":1,"stack":100,"team":"red","parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":false,"was_voided":false,"went_out":0,"has_moved":true,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":2,"stack":100,"team":"blue","parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":true,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":4,"stack":100,"team":"red","parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":5,"stack":100,"team":"blue","parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0}],"phase":{"round":{"number":9,"secret":"ef129f92e16ffe0e50e0c2ece780e92a197db54ca077df36a2c7cbbef8370e1c","caster":1,"main":7,"throws":[],"bets":[],"rejected":[],"nominated":false,"sitting_out":[],"ordinal":1,"side_bets":[],"forced":false},"main":7,"limits":{"2":20,"5":20},"undecided":[2,5],"window_ends":20.0,"bets_in":false,"kind":"betting"},"turn":4,"turn_began":0.0,"deadline":60.0,"began":0.0,"idle":0,"last_settled":null,"played":0,"rematch":null,"last_side_stakes":{},"rail_until":0,"heat_info":null,"counts_moves":true}',NULL,NULL,NULL,NULL,1,NULL,NULL,109,NULL,NULL);
INSERT INTO "games" VALUES(11,1,110,'{"game":11,"host":1,"options":{"stack":100,"variant":"teams","main":"royal","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null,"language":"en","inherited":["language"]},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":20,"rounds":1,"target":300,"minutes":null,"closing":false,"duel":false},"seats":[{"player":1,"stack":100,"team":"red","parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":false,"was_voided":false,"went_out":0,"has_moved":true,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":2,"stack":100,"team":"blue","parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":true,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":4,"stack":100,"team":"red","parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":5,"stack":100,"team":"blue","parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":true,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0}],"phase":{"round":{"number":10,"secret":"4e6707d113804a65fbdba22eb34058d3e7999647136be0c354584700630d8617","caster":1,"main":7,"throws":[{"dice":[2,2],"salt":80,"for_main":false}],"bets":[{"player":2,"amount":4,"void":false},{"player":5,"amount":7,"void":false}],"rejected":[],"nominated":false,"sitting_out":[],"ordinal":1,"side_bets":[],"forced":false},"main":7,"limits":{"2":20,"5":20},"chance":4,"window_open":false,"undecided":[],"may_change":[],"kind":"throwing"},"turn":5,"turn_began":0.0,"deadline":60.0,"began":0.0,"idle":0,"last_settled":null,"played":0,"rematch":null,"last_side_stakes":{},"rail_until":0,"heat_info":null,"counts_moves":true}',NULL,NULL,NULL,NULL,1,NULL,NULL,110,NULL,NULL);
INSERT INTO "games" VALUES(12,1,111,'{"game":12,"host":1,"options":{"stack":100,"variant":"last-man-standing","main":"royal","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null,"language":"en","inherited":["language"]},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":40,"rounds":1,"target":null,"minutes":null,"closing":false,"duel":false},"seats":[{"player":1,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":2,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":4,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":5,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0}],"phase":{"last_move":0.0,"fetched":0,"is_fetching":false,"host_due":null,"kind":"lobby"},"turn":1,"turn_began":0.0,"deadline":600.0,"began":0.0,"idle":0,"last_settled":null,"played":0,"rematch":null,"last_side_stakes":{},"rail_until":0,"heat_info":null,"counts_moves":false}',NULL,NULL,NULL,NULL,1,NULL,NULL,111,NULL,NULL);
INSERT INTO "games" VALUES(13,1,112,'{"game":13,"host":1,"options":{"stack":100,"variant":"last-man-standing","main":"royal","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null,"language":"en","inherited":["language"]},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":13,"rounds":1,"target":null,"minutes":null,"closing":false,"duel":false},"seats":[{"player":1,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":2,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":4,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":5,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0}],"phase":{"round":{"number":11,"secret":"34c7beccd4a093bc0da464e83ec71723349ac5454a2b9d8e7768af7965b69556","caster":1,"main":null,"throws":[],"bets":[],"rejected":[],"nominated":false,"sitting_out":null,"ordinal":1,"side_bets":[],"forced":false},"kind":"calling"},"turn":2,"turn_began":0.0,"deadline":60.0,"began":0.0,"idle":0,"last_settled":null,"played":0,"rematch":null,"last_side_stakes":{},"rail_until":0,"heat_info":null,"counts_moves":true}',NULL,NULL,NULL,NULL,1,NULL,NULL,112,NULL,NULL);
INSERT INTO "games" VALUES(14,1,113,'{"game":14,"host":1,"options":{"stack":100,"variant":"last-man-standing","main":"royal","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null,"language":"en","inherited":["language"]},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":13,"rounds":1,"target":null,"minutes":null,"closing":false,"duel":false},"seats":[{"player":1,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":false,"was_voided":false,"went_out":0,"has_moved":true,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":2,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":4,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":5,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0}],"phase":{"round":{"number":12,"secret":"89c3ea92825ec9c7928c2b7a9bbe65775d2f4c6ee1a36aa4412c5a8e1a05a58d","caster":1,"main":null,"throws":[],"bets":[],"rejected":[],"nominated":false,"sitting_out":[],"ordinal":1,"side_bets":[],"forced":false},"main":7,"votes":{"2":null,"4":null,"5":null},"kind":"voting"},"turn":3,"turn_began":0.0,"deadline":20.0,"began":0.0,"idle":0,"last_settled":null,"played":0,"rematch":null,"last_side_stakes":{},"rail_until":0,"heat_info":null,"counts_moves":true}',NULL,NULL,NULL,NULL,1,NULL,NULL,113,NULL,NULL);
INSERT INTO "games" VALUES(15,1,114,'{"game":15,"host":1,"options":{"stack":100,"variant":"last-man-standing","main":"royal","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null,"language":"en","inherited":["language"]},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":13,"rounds":1,"target":null,"minutes":null,"closing":false,"duel":false},"seats":[{"player":1,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":false,"was_voided":false,"went_out":0,"has_moved":true,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":2,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":true,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":4,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":5,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":true,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0}],"phase":{"round":{"number":13,"secret":"5186ced22035b3ade0ee95ad04453bcd1583ac8ce1da8c103f5be3680e77432f","caster":1,"main":7,"throws":[],"bets":[{"player":2,"amount":6,"void":false},{"player":4,"amount":6,"void":false},{"player":5,"amount":6,"void":false}],"rejected":[],"nominated":false,"sitting_out":[],"ordinal":1,"side_bets":[],"forced":false},"main":7,"limits":{"2":13,"4":13,"5":13},"undecided":[2,4,5],"window_ends":20.0,"bets_in":false,"kind":"betting"},"turn":4,"turn_began":0.0,"deadline":60.0,"began":0.0,"idle":0,"last_settled":null,"played":0,"rematch":null,"last_side_stakes":{},"rail_until":0,"heat_info":null,"counts_moves":true}',NULL,NULL,NULL,NULL,1,NULL,NULL,114,NULL,NULL);
INSERT INTO "games" VALUES(16,1,115,'{"game":16,"host":1,"options":{"stack":100,"variant":"last-man-standing","main":"royal","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null,"language":"en","inherited":["language"]},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":13,"rounds":1,"target":null,"minutes":null,"closing":false,"duel":false},"seats":[{"player":1,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":false,"was_voided":false,"went_out":0,"has_moved":true,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":2,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":true,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":4,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":true,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":5,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":true,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0}],"phase":{"round":{"number":14,"secret":"4f1b37be66330bbcd015dde2c43b58cb0c62ed492e6965d5a4e0232ffd003f05","caster":1,"main":7,"throws":[{"dice":[2,2],"salt":115,"for_main":false}],"bets":[{"player":2,"amount":6,"void":false},{"player":4,"amount":8,"void":false},{"player":5,"amount":6,"void":false}],"rejected":[],"nominated":false,"sitting_out":[],"ordinal":1,"side_bets":[],"forced":false},"main":7,"limits":{"2":13,"4":13,"5":13},"chance":4,"window_open":false,"undecided":[],"may_change":[],"kind":"throwing"},"turn":5,"turn_began":0.0,"deadline":60.0,"began":0.0,"idle":0,"last_settled":null,"played":0,"rematch":null,"last_side_stakes":{},"rail_until":0,"heat_info":null,"counts_moves":true}',NULL,NULL,NULL,NULL,1,NULL,NULL,115,NULL,NULL);
INSERT INTO "games" VALUES(17,1,116,'{"game":17,"host":1,"options":{"stack":100,"variant":"gaming-house","main":"royal","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null,"language":"en","inherited":["language"]},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":13,"rounds":1,"target":null,"minutes":null,"closing":false,"duel":false},"seats":[{"player":1,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":2,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":4,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":5,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0}],"phase":{"last_move":0.0,"fetched":0,"is_fetching":false,"host_due":null,"kind":"lobby"},"turn":1,"turn_began":0.0,"deadline":600.0,"began":0.0,"idle":0,"last_settled":null,"played":0,"rematch":null,"last_side_stakes":{},"rail_until":0,"heat_info":null,"counts_moves":false}',NULL,NULL,NULL,NULL,1,NULL,NULL,116,NULL,NULL);
INSERT INTO "games" VALUES(18,1,117,'{"game":18,"host":1,"options":{"stack":100,"variant":"gaming-house","main":"royal","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null,"language":"en","inherited":["language"]},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":13,"rounds":1,"target":null,"minutes":null,"closing":false,"duel":false},"seats":[{"player":1,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":2,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":4,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":5,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0}],"phase":{"round":{"number":15,"secret":"bd3891d33c61b1f9413c42991243b26267192ff24ced9cf7b1f534dc9d0e85cf","caster":1,"main":null,"throws":[],"bets":[],"rejected":[],"nominated":false,"sitting_out":null,"ordinal":1,"side_bets":[],"forced":false},"kind":"calling"},"turn":2,"turn_began":0.0,"deadline":60.0,"began":0.0,"idle":0,"last_settled":null,"played":0,"rematch":null,"last_side_stakes":{},"rail_until":0,"heat_info":null,"counts_moves":true}',NULL,NULL,NULL,NULL,1,NULL,NULL,117,NULL,NULL);
INSERT INTO "games" VALUES(19,1,118,'{"game":19,"host":1,"options":{"stack":100,"variant":"gaming-house","main":"royal","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null,"language":"en","inherited":["language"]},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":13,"rounds":1,"target":null,"minutes":null,"closing":false,"duel":false},"seats":[{"player":1,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":false,"was_voided":false,"went_out":0,"has_moved":true,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":2,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":4,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":5,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0}],"phase":{"round":{"number":16,"secret":"e0303ba773a35bb43dbbaa0795cdab38903b15ba3d44424a768702aa0ca796a6","caster":1,"main":null,"throws":[],"bets":[],"rejected":[],"nominated":false,"sitting_out":[],"ordinal":1,"side_bets":[],"forced":false},"main":7,"votes":{"2":null,"4":null,"5":null},"kind":"voting"},"turn":3,"turn_began":0.0,"deadline":20.0,"began":0.0,"idle":0,"last_settled":null,"played":0,"rematch":null,"last_side_stakes":{},"rail_until":0,"heat_info":null,"counts_moves":true}',NULL,NULL,NULL,NULL,1,NULL,NULL,118,NULL,NULL);
INSERT INTO "games" VALUES(20,1,119,'{"game":20,"host":1,"options":{"stack":100,"variant":"gaming-house","main":"royal","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null,"language":"en","inherited":["language"]},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":13,"rounds":1,"target":null,"minutes":null,"closing":false,"duel":false},"seats":[{"player":1,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":false,"was_voided":false,"went_out":0,"has_moved":true,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":2,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":true,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":4,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":5,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":true,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0}],"phase":{"round":{"number":17,"secret":"1137ddb42b34242ee911ee4baf129cd00d35ad9183d215c93e1aa9f9f084aa4a","caster":1,"main":7,"throws":[],"bets":[],"rejected":[],"nominated":false,"sitting_out":[],"ordinal":1,"side_bets":[],"forced":false},"main":7,"limits":{"2":13,"4":13,"5":13},"undecided":[2,4,5],"window_ends":20.0,"bets_in":false,"kind":"betting"},"turn":4,"turn_began":0.0,"deadline":60.0,"began":0.0,"idle":0,"last_settled":null,"played":0,"rematch":null,"last_side_stakes":{},"rail_until":0,"heat_info":null,"counts_moves":true}',NULL,NULL,NULL,NULL,1,NULL,NULL,119,NULL,NULL);
INSERT INTO "games" VALUES(21,1,120,'{"game":21,"host":1,"options":{"stack":100,"variant":"gaming-house","main":"royal","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null,"language":"en","inherited":["language"]},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":13,"rounds":1,"target":null,"minutes":null,"closing":false,"duel":false},"seats":[{"player":1,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":false,"was_voided":false,"went_out":0,"has_moved":true,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":2,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":true,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":4,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":true,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":5,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":true,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0}],"phase":{"round":{"number":18,"secret":"ccba4d08f11ac13f06d19551c2e41f7aff8307c5c1cfebf244259113a18f738f","caster":1,"main":7,"throws":[{"dice":[2,2],"salt":150,"for_main":false}],"bets":[{"player":2,"amount":3,"void":false},{"player":4,"amount":8,"void":false},{"player":5,"amount":3,"void":false}],"rejected":[],"nominated":false,"sitting_out":[],"ordinal":1,"side_bets":[{"player":4,"on":"main","amount":2,"wins":1,"rail":false,"void":false},{"player":6,"on":"main","amount":2,"wins":1,"rail":true,"void":false}],"forced":false},"main":7,"limits":{"2":13,"4":13,"5":13},"chance":4,"window_open":true,"undecided":[2,5],"may_change":[4,6],"kind":"throwing"},"turn":5,"turn_began":0.0,"deadline":60.0,"began":0.0,"idle":0,"last_settled":null,"played":0,"rematch":null,"last_side_stakes":{},"rail_until":0,"heat_info":null,"counts_moves":true}',NULL,NULL,NULL,NULL,1,NULL,NULL,120,NULL,NULL);
INSERT INTO "games" VALUES(22,1,200,'{"game":22,"host":0,"options":{"stack":500,"variant":"gaming-house","main":"called","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null,"language":"en","inherited":[]},"clocks":{"bet_seconds":15,"turn_seconds":30},"terms":{"cap":66,"rounds":1,"target":null,"minutes":null,"closing":false,"duel":false},"seats":[{"player":1,"stack":376,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":25,"last_turn":0,"has_played":true,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":1,"rounds_missed":0,"rounds_excused":0},{"player":4,"stack":366,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":35,"last_turn":0,"has_played":true,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":1,"rounds_missed":0,"rounds_excused":0},{"player":2,"stack":579,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":true,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":1,"rounds_missed":0,"rounds_excused":0},{"player":5,"stack":631,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":19,"last_turn":0,"has_played":true,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":1,"rounds_missed":0,"rounds_excused":0}],"phase":{"ending":"rounds","winners":[5],"ranked":true,"kind":"over"},"turn":5,"turn_began":7.5010010000000005,"deadline":37.501001,"began":0.0,"idle":0,"last_settled":7.5010010000000005,"played":1,"rematch":null,"last_side_stakes":{"1":99,"4":99,"5":100},"rail_until":0,"heat_info":{"night":1,"number":null,"qualifiers":1,"here":[1,4,2,5],"moved":[2,5,1,4]},"counts_moves":true}','2026-01-01',1,NULL,NULL,0,1,3,NULL,NULL,NULL);
INSERT INTO "games" VALUES(23,1,1798748035615440401,'{"game":23,"host":0,"options":{"stack":500,"variant":"gaming-house","main":"called","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null,"language":"en","inherited":[]},"clocks":{"bet_seconds":15,"turn_seconds":30},"terms":{"cap":50,"rounds":1,"target":null,"minutes":null,"closing":false,"duel":false},"seats":[{"player":9,"stack":388,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":13,"last_turn":0,"has_played":true,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":1,"rounds_missed":0,"rounds_excused":0},{"player":14,"stack":376,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":25,"last_turn":0,"has_played":true,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":1,"rounds_missed":0,"rounds_excused":0},{"player":8,"stack":593,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":true,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":1,"rounds_missed":0,"rounds_excused":0},{"player":11,"stack":371,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":30,"last_turn":0,"has_played":true,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":1,"rounds_missed":0,"rounds_excused":0},{"player":7,"stack":625,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":25,"last_turn":0,"has_played":true,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":1,"rounds_missed":0,"rounds_excused":0}],"phase":{"ending":"rounds","winners":[7],"ranked":true,"kind":"over"},"turn":5,"turn_began":3.001001,"deadline":33.001001,"began":0.0,"idle":0,"last_settled":3.001001,"played":1,"rematch":null,"last_side_stakes":{"9":99,"14":99,"11":99,"7":100},"rail_until":0,"heat_info":{"night":3,"number":1,"qualifiers":2,"here":[9,14,8,11,7],"moved":[8,11,7,9,14]},"counts_moves":true}','2026-01-01',1,NULL,NULL,0,3,3,NULL,NULL,NULL);
INSERT INTO "games" VALUES(24,1,1798748035615440402,'{"game":24,"host":0,"options":{"stack":500,"variant":"gaming-house","main":"called","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null,"language":"en","inherited":[]},"clocks":{"bet_seconds":15,"turn_seconds":30},"terms":{"cap":66,"rounds":1,"target":null,"minutes":null,"closing":false,"duel":false},"seats":[{"player":13,"stack":500,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":10,"stack":500,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":6,"stack":500,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0},{"player":12,"stack":500,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0}],"phase":{"round":{"number":21,"secret":"3c34d27c8aeb9e393e74a87ba55f229b46c1dede06eba5908a7bf860c582e440","caster":10,"main":null,"throws":[],"bets":[],"rejected":[],"nominated":false,"sitting_out":null,"ordinal":1,"side_bets":[],"forced":false},"kind":"calling"},"turn":2,"turn_began":0.0,"deadline":30.0,"began":0.0,"idle":0,"last_settled":null,"played":0,"rematch":null,"last_side_stakes":{},"rail_until":0,"heat_info":{"night":3,"number":2,"qualifiers":2,"here":[13,10,6,12],"moved":[]},"counts_moves":true}',NULL,NULL,NULL,NULL,0,3,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(25,1,300,'{"game":25,"host":1,"options":{"stack":100,"variant":"classic","main":"called","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":null,"target":null,"minutes":null,"language":"en","inherited":["variant","language"]},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":40,"rounds":10,"target":null,"minutes":null,"closing":false,"duel":false},"seats":[{"player":1,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":0,"rounds_missed":0,"rounds_excused":0}],"phase":{"last_move":0.0,"fetched":0,"is_fetching":false,"host_due":null,"kind":"lobby"},"turn":1,"turn_began":0.0,"deadline":600.0,"began":0.0,"idle":0,"last_settled":null,"played":0,"rematch":null,"last_side_stakes":{},"rail_until":0,"heat_info":null,"counts_moves":false}',NULL,NULL,NULL,NULL,1,NULL,NULL,300,NULL,NULL);
INSERT INTO "games" VALUES(26,1,400,'{"game":26,"host":16,"options":{"stack":500,"variant":"classic","main":"called","nicks":"classic","fixed_bet":null,"max_bet":200,"rounds":10,"target":null,"minutes":null,"language":"en","inherited":["stack","variant","language"]},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":200,"rounds":10,"target":null,"minutes":null,"closing":false,"duel":false},"seats":[{"player":16,"stack":510,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":true,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":10,"rounds_missed":0,"rounds_excused":0},{"player":17,"stack":490,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":1,"last_turn":0,"has_played":true,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":10,"rounds_missed":0,"rounds_excused":0}],"phase":{"ending":"rounds","winners":[16],"ranked":true,"kind":"over"},"turn":22,"turn_began":0.0,"deadline":60.0,"began":0.0,"idle":0,"last_settled":0.0,"played":10,"rematch":null,"last_side_stakes":{},"rail_until":0,"heat_info":null,"counts_moves":true}','2026-01-01',1,10,NULL,1,NULL,3,400,NULL,NULL);
INSERT INTO "games" VALUES(27,1,400,'{"game":27,"host":16,"options":{"stack":500,"variant":"classic","main":"called","nicks":"classic","fixed_bet":null,"max_bet":200,"rounds":10,"target":null,"minutes":null,"language":"en","inherited":["stack","variant","language"]},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":200,"rounds":10,"target":null,"minutes":null,"closing":false,"duel":false},"seats":[{"player":16,"stack":509,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":true,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":9,"rounds_missed":0,"rounds_excused":0},{"player":17,"stack":491,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":1,"last_turn":0,"has_played":true,"was_voided":false,"went_out":0,"has_moved":false,"rounds_moved":9,"rounds_missed":0,"rounds_excused":0}],"phase":{"round":{"number":41,"secret":"128a9415ecfc4bb655999e5d4cf22af1dd398370d224a10a76d09c6b74e14749","caster":16,"main":null,"throws":[],"bets":[],"rejected":[],"nominated":false,"sitting_out":null,"ordinal":10,"side_bets":[],"forced":false},"kind":"calling"},"turn":20,"turn_began":0.0,"deadline":60.0,"began":0.0,"idle":0,"last_settled":0.0,"played":9,"rematch":null,"last_side_stakes":{},"rail_until":0,"heat_info":null,"counts_moves":true}',NULL,NULL,NULL,NULL,1,NULL,NULL,400,NULL,NULL);
CREATE TABLE interactions (id INTEGER PRIMARY KEY) STRICT;
INSERT INTO "interactions" VALUES(1);
INSERT INTO "interactions" VALUES(2);
INSERT INTO "interactions" VALUES(3);
INSERT INTO "interactions" VALUES(4);
INSERT INTO "interactions" VALUES(5);
INSERT INTO "interactions" VALUES(6);
INSERT INTO "interactions" VALUES(7);
INSERT INTO "interactions" VALUES(8);
INSERT INTO "interactions" VALUES(9);
INSERT INTO "interactions" VALUES(10);
INSERT INTO "interactions" VALUES(11);
INSERT INTO "interactions" VALUES(12);
INSERT INTO "interactions" VALUES(13);
INSERT INTO "interactions" VALUES(14);
INSERT INTO "interactions" VALUES(15);
INSERT INTO "interactions" VALUES(16);
INSERT INTO "interactions" VALUES(17);
INSERT INTO "interactions" VALUES(18);
INSERT INTO "interactions" VALUES(19);
INSERT INTO "interactions" VALUES(20);
INSERT INTO "interactions" VALUES(21);
INSERT INTO "interactions" VALUES(22);
INSERT INTO "interactions" VALUES(23);
INSERT INTO "interactions" VALUES(24);
INSERT INTO "interactions" VALUES(25);
INSERT INTO "interactions" VALUES(26);
INSERT INTO "interactions" VALUES(27);
INSERT INTO "interactions" VALUES(28);
INSERT INTO "interactions" VALUES(29);
INSERT INTO "interactions" VALUES(30);
INSERT INTO "interactions" VALUES(31);
INSERT INTO "interactions" VALUES(32);
INSERT INTO "interactions" VALUES(33);
INSERT INTO "interactions" VALUES(34);
INSERT INTO "interactions" VALUES(35);
INSERT INTO "interactions" VALUES(36);
INSERT INTO "interactions" VALUES(37);
INSERT INTO "interactions" VALUES(38);
INSERT INTO "interactions" VALUES(39);
INSERT INTO "interactions" VALUES(40);
INSERT INTO "interactions" VALUES(41);
INSERT INTO "interactions" VALUES(42);
INSERT INTO "interactions" VALUES(43);
INSERT INTO "interactions" VALUES(44);
INSERT INTO "interactions" VALUES(45);
INSERT INTO "interactions" VALUES(46);
INSERT INTO "interactions" VALUES(47);
INSERT INTO "interactions" VALUES(48);
INSERT INTO "interactions" VALUES(49);
INSERT INTO "interactions" VALUES(50);
INSERT INTO "interactions" VALUES(51);
INSERT INTO "interactions" VALUES(52);
INSERT INTO "interactions" VALUES(53);
INSERT INTO "interactions" VALUES(54);
INSERT INTO "interactions" VALUES(55);
INSERT INTO "interactions" VALUES(56);
INSERT INTO "interactions" VALUES(57);
INSERT INTO "interactions" VALUES(58);
INSERT INTO "interactions" VALUES(59);
INSERT INTO "interactions" VALUES(60);
INSERT INTO "interactions" VALUES(61);
INSERT INTO "interactions" VALUES(62);
INSERT INTO "interactions" VALUES(63);
INSERT INTO "interactions" VALUES(64);
INSERT INTO "interactions" VALUES(65);
INSERT INTO "interactions" VALUES(66);
INSERT INTO "interactions" VALUES(67);
INSERT INTO "interactions" VALUES(68);
INSERT INTO "interactions" VALUES(69);
INSERT INTO "interactions" VALUES(70);
INSERT INTO "interactions" VALUES(71);
INSERT INTO "interactions" VALUES(72);
INSERT INTO "interactions" VALUES(73);
INSERT INTO "interactions" VALUES(74);
INSERT INTO "interactions" VALUES(75);
INSERT INTO "interactions" VALUES(76);
INSERT INTO "interactions" VALUES(77);
INSERT INTO "interactions" VALUES(78);
INSERT INTO "interactions" VALUES(79);
INSERT INTO "interactions" VALUES(80);
INSERT INTO "interactions" VALUES(81);
INSERT INTO "interactions" VALUES(82);
INSERT INTO "interactions" VALUES(83);
INSERT INTO "interactions" VALUES(84);
INSERT INTO "interactions" VALUES(85);
INSERT INTO "interactions" VALUES(86);
INSERT INTO "interactions" VALUES(87);
INSERT INTO "interactions" VALUES(88);
INSERT INTO "interactions" VALUES(89);
INSERT INTO "interactions" VALUES(90);
INSERT INTO "interactions" VALUES(91);
INSERT INTO "interactions" VALUES(92);
INSERT INTO "interactions" VALUES(93);
INSERT INTO "interactions" VALUES(94);
INSERT INTO "interactions" VALUES(95);
INSERT INTO "interactions" VALUES(96);
INSERT INTO "interactions" VALUES(97);
INSERT INTO "interactions" VALUES(98);
INSERT INTO "interactions" VALUES(99);
INSERT INTO "interactions" VALUES(100);
INSERT INTO "interactions" VALUES(101);
INSERT INTO "interactions" VALUES(102);
INSERT INTO "interactions" VALUES(103);
INSERT INTO "interactions" VALUES(104);
INSERT INTO "interactions" VALUES(105);
INSERT INTO "interactions" VALUES(106);
INSERT INTO "interactions" VALUES(107);
INSERT INTO "interactions" VALUES(108);
INSERT INTO "interactions" VALUES(109);
INSERT INTO "interactions" VALUES(110);
INSERT INTO "interactions" VALUES(111);
INSERT INTO "interactions" VALUES(112);
INSERT INTO "interactions" VALUES(113);
INSERT INTO "interactions" VALUES(114);
INSERT INTO "interactions" VALUES(115);
INSERT INTO "interactions" VALUES(116);
INSERT INTO "interactions" VALUES(117);
INSERT INTO "interactions" VALUES(118);
INSERT INTO "interactions" VALUES(119);
INSERT INTO "interactions" VALUES(120);
INSERT INTO "interactions" VALUES(121);
INSERT INTO "interactions" VALUES(122);
INSERT INTO "interactions" VALUES(123);
INSERT INTO "interactions" VALUES(124);
INSERT INTO "interactions" VALUES(125);
INSERT INTO "interactions" VALUES(126);
INSERT INTO "interactions" VALUES(127);
INSERT INTO "interactions" VALUES(128);
INSERT INTO "interactions" VALUES(129);
INSERT INTO "interactions" VALUES(130);
INSERT INTO "interactions" VALUES(131);
INSERT INTO "interactions" VALUES(132);
INSERT INTO "interactions" VALUES(133);
INSERT INTO "interactions" VALUES(134);
INSERT INTO "interactions" VALUES(135);
INSERT INTO "interactions" VALUES(136);
INSERT INTO "interactions" VALUES(137);
INSERT INTO "interactions" VALUES(138);
INSERT INTO "interactions" VALUES(139);
INSERT INTO "interactions" VALUES(140);
INSERT INTO "interactions" VALUES(141);
INSERT INTO "interactions" VALUES(142);
INSERT INTO "interactions" VALUES(143);
INSERT INTO "interactions" VALUES(144);
INSERT INTO "interactions" VALUES(145);
INSERT INTO "interactions" VALUES(146);
INSERT INTO "interactions" VALUES(147);
INSERT INTO "interactions" VALUES(148);
INSERT INTO "interactions" VALUES(149);
INSERT INTO "interactions" VALUES(150);
INSERT INTO "interactions" VALUES(151);
INSERT INTO "interactions" VALUES(152);
INSERT INTO "interactions" VALUES(153);
INSERT INTO "interactions" VALUES(154);
INSERT INTO "interactions" VALUES(155);
INSERT INTO "interactions" VALUES(156);
INSERT INTO "interactions" VALUES(157);
INSERT INTO "interactions" VALUES(158);
INSERT INTO "interactions" VALUES(159);
INSERT INTO "interactions" VALUES(160);
INSERT INTO "interactions" VALUES(161);
INSERT INTO "interactions" VALUES(162);
INSERT INTO "interactions" VALUES(163);
INSERT INTO "interactions" VALUES(164);
INSERT INTO "interactions" VALUES(165);
INSERT INTO "interactions" VALUES(166);
INSERT INTO "interactions" VALUES(167);
INSERT INTO "interactions" VALUES(168);
INSERT INTO "interactions" VALUES(169);
INSERT INTO "interactions" VALUES(170);
INSERT INTO "interactions" VALUES(171);
INSERT INTO "interactions" VALUES(172);
INSERT INTO "interactions" VALUES(173);
INSERT INTO "interactions" VALUES(174);
INSERT INTO "interactions" VALUES(175);
INSERT INTO "interactions" VALUES(176);
INSERT INTO "interactions" VALUES(177);
INSERT INTO "interactions" VALUES(178);
INSERT INTO "interactions" VALUES(179);
INSERT INTO "interactions" VALUES(180);
INSERT INTO "interactions" VALUES(181);
INSERT INTO "interactions" VALUES(182);
INSERT INTO "interactions" VALUES(183);
INSERT INTO "interactions" VALUES(184);
INSERT INTO "interactions" VALUES(185);
INSERT INTO "interactions" VALUES(186);
INSERT INTO "interactions" VALUES(187);
INSERT INTO "interactions" VALUES(188);
INSERT INTO "interactions" VALUES(189);
INSERT INTO "interactions" VALUES(190);
INSERT INTO "interactions" VALUES(191);
INSERT INTO "interactions" VALUES(192);
INSERT INTO "interactions" VALUES(193);
INSERT INTO "interactions" VALUES(194);
INSERT INTO "interactions" VALUES(195);
INSERT INTO "interactions" VALUES(196);
INSERT INTO "interactions" VALUES(197);
INSERT INTO "interactions" VALUES(198);
INSERT INTO "interactions" VALUES(199);
INSERT INTO "interactions" VALUES(200);
INSERT INTO "interactions" VALUES(201);
INSERT INTO "interactions" VALUES(202);
INSERT INTO "interactions" VALUES(203);
INSERT INTO "interactions" VALUES(204);
INSERT INTO "interactions" VALUES(205);
INSERT INTO "interactions" VALUES(206);
INSERT INTO "interactions" VALUES(207);
INSERT INTO "interactions" VALUES(208);
INSERT INTO "interactions" VALUES(209);
INSERT INTO "interactions" VALUES(210);
INSERT INTO "interactions" VALUES(211);
INSERT INTO "interactions" VALUES(212);
INSERT INTO "interactions" VALUES(213);
INSERT INTO "interactions" VALUES(214);
INSERT INTO "interactions" VALUES(215);
INSERT INTO "interactions" VALUES(216);
INSERT INTO "interactions" VALUES(217);
INSERT INTO "interactions" VALUES(218);
INSERT INTO "interactions" VALUES(219);
INSERT INTO "interactions" VALUES(220);
INSERT INTO "interactions" VALUES(221);
INSERT INTO "interactions" VALUES(222);
INSERT INTO "interactions" VALUES(223);
INSERT INTO "interactions" VALUES(224);
INSERT INTO "interactions" VALUES(225);
INSERT INTO "interactions" VALUES(226);
INSERT INTO "interactions" VALUES(227);
INSERT INTO "interactions" VALUES(228);
INSERT INTO "interactions" VALUES(229);
INSERT INTO "interactions" VALUES(230);
INSERT INTO "interactions" VALUES(231);
INSERT INTO "interactions" VALUES(232);
INSERT INTO "interactions" VALUES(233);
INSERT INTO "interactions" VALUES(234);
INSERT INTO "interactions" VALUES(235);
INSERT INTO "interactions" VALUES(236);
INSERT INTO "interactions" VALUES(237);
INSERT INTO "interactions" VALUES(238);
INSERT INTO "interactions" VALUES(239);
INSERT INTO "interactions" VALUES(240);
INSERT INTO "interactions" VALUES(241);
INSERT INTO "interactions" VALUES(242);
INSERT INTO "interactions" VALUES(243);
INSERT INTO "interactions" VALUES(244);
INSERT INTO "interactions" VALUES(245);
INSERT INTO "interactions" VALUES(246);
INSERT INTO "interactions" VALUES(247);
INSERT INTO "interactions" VALUES(248);
INSERT INTO "interactions" VALUES(249);
INSERT INTO "interactions" VALUES(250);
INSERT INTO "interactions" VALUES(251);
INSERT INTO "interactions" VALUES(252);
INSERT INTO "interactions" VALUES(253);
INSERT INTO "interactions" VALUES(254);
INSERT INTO "interactions" VALUES(255);
INSERT INTO "interactions" VALUES(256);
INSERT INTO "interactions" VALUES(257);
INSERT INTO "interactions" VALUES(258);
INSERT INTO "interactions" VALUES(259);
INSERT INTO "interactions" VALUES(260);
INSERT INTO "interactions" VALUES(261);
INSERT INTO "interactions" VALUES(262);
INSERT INTO "interactions" VALUES(263);
INSERT INTO "interactions" VALUES(264);
INSERT INTO "interactions" VALUES(265);
INSERT INTO "interactions" VALUES(266);
INSERT INTO "interactions" VALUES(267);
INSERT INTO "interactions" VALUES(268);
INSERT INTO "interactions" VALUES(269);
INSERT INTO "interactions" VALUES(270);
INSERT INTO "interactions" VALUES(271);
INSERT INTO "interactions" VALUES(272);
INSERT INTO "interactions" VALUES(273);
INSERT INTO "interactions" VALUES(274);
INSERT INTO "interactions" VALUES(275);
INSERT INTO "interactions" VALUES(276);
INSERT INTO "interactions" VALUES(277);
INSERT INTO "interactions" VALUES(278);
INSERT INTO "interactions" VALUES(279);
INSERT INTO "interactions" VALUES(280);
INSERT INTO "interactions" VALUES(281);
INSERT INTO "interactions" VALUES(282);
INSERT INTO "interactions" VALUES(283);
CREATE TABLE jobs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL REFERENCES servers,
    key TEXT NOT NULL,
    task TEXT NOT NULL,  -- JSON: [name, fields]
    UNIQUE (server, key)
) STRICT;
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
INSERT INTO "ledger" VALUES(1,1,1767268800.0,0,0,1,0,5000,'welcome',NULL,NULL);
INSERT INTO "ledger" VALUES(2,1,1767268800.0,1,0,1,1,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(3,1,1767268800.0,0,0,-1,1,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(4,1,1767268800.0,0,0,2,0,5000,'welcome',NULL,NULL);
INSERT INTO "ledger" VALUES(5,1,1767268800.0,2,0,2,1,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(6,1,1767268800.0,2,1,1,1,10,'bet',1,NULL);
INSERT INTO "ledger" VALUES(7,1,1767268800.0,-1,1,1,1,19,'bet',1,NULL);
INSERT INTO "ledger" VALUES(8,1,1767268800.0,2,1,1,1,10,'bet',2,NULL);
INSERT INTO "ledger" VALUES(9,1,1767268800.0,-1,1,1,1,18,'bet',2,NULL);
INSERT INTO "ledger" VALUES(10,1,1767268800.0,1,1,1,0,157,'stand-up',NULL,NULL);
INSERT INTO "ledger" VALUES(11,1,1767268800.0,-1,1,0,0,63,'stand-up',NULL,NULL);
INSERT INTO "ledger" VALUES(12,1,1767268800.0,2,1,2,0,80,'stand-up',NULL,NULL);
INSERT INTO "ledger" VALUES(13,1,1767268800.0,1,0,2,0,10,'reversal',1,6);
INSERT INTO "ledger" VALUES(14,1,1767268800.0,0,0,1,0,500,'daily',NULL,NULL);
INSERT INTO "ledger" VALUES(15,1,1767268800.0,1,0,1,2,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(16,1,1767268800.0,2,0,2,2,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(17,1,1767268800.0,0,0,4,0,5000,'welcome',NULL,NULL);
INSERT INTO "ledger" VALUES(18,1,1767268800.0,4,0,4,2,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(19,1,1767268800.0,0,0,5,0,5000,'welcome',NULL,NULL);
INSERT INTO "ledger" VALUES(20,1,1767268800.0,5,0,5,2,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(21,1,1767268800.0,1,0,1,3,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(22,1,1767268800.0,2,0,2,3,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(23,1,1767268800.0,4,0,4,3,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(24,1,1767268800.0,5,0,5,3,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(25,1,1767268800.0,1,0,1,4,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(26,1,1767268800.0,2,0,2,4,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(27,1,1767268800.0,4,0,4,4,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(28,1,1767268800.0,5,0,5,4,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(29,1,1767268800.0,1,0,1,5,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(30,1,1767268800.0,2,0,2,5,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(31,1,1767268800.0,4,0,4,5,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(32,1,1767268800.0,5,0,5,5,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(33,1,1767268800.0,1,0,1,6,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(34,1,1767268800.0,2,0,2,6,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(35,1,1767268800.0,4,0,4,6,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(36,1,1767268800.0,5,0,5,6,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(37,1,1767268800.0,1,0,1,7,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(38,1,1767268800.0,2,0,2,7,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(39,1,1767268800.0,4,0,4,7,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(40,1,1767268800.0,5,0,5,7,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(41,1,1767268800.0,1,0,1,8,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(42,1,1767268800.0,2,0,2,8,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(43,1,1767268800.0,4,0,4,8,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(44,1,1767268800.0,5,0,5,8,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(45,1,1767268800.0,1,0,1,9,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(46,1,1767268800.0,2,0,2,9,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(47,1,1767268800.0,4,0,4,9,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(48,1,1767268800.0,5,0,5,9,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(49,1,1767268800.0,1,0,1,10,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(50,1,1767268800.0,2,0,2,10,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(51,1,1767268800.0,4,0,4,10,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(52,1,1767268800.0,5,0,5,10,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(53,1,1767268800.0,1,0,1,11,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(54,1,1767268800.0,2,0,2,11,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(55,1,1767268800.0,4,0,4,11,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(56,1,1767268800.0,5,0,5,11,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(57,1,1767268800.0,1,0,1,12,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(58,1,1767268800.0,2,0,2,12,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(59,1,1767268800.0,4,0,4,12,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(60,1,1767268800.0,5,0,5,12,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(61,1,1767268800.0,1,0,1,13,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(62,1,1767268800.0,2,0,2,13,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(63,1,1767268800.0,4,0,4,13,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(64,1,1767268800.0,5,0,5,13,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(65,1,1767268800.0,1,0,1,14,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(66,1,1767268800.0,2,0,2,14,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(67,1,1767268800.0,4,0,4,14,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(68,1,1767268800.0,5,0,5,14,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(69,1,1767268800.0,1,0,1,15,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(70,1,1767268800.0,2,0,2,15,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(71,1,1767268800.0,4,0,4,15,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(72,1,1767268800.0,5,0,5,15,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(73,1,1767268800.0,1,0,1,16,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(74,1,1767268800.0,2,0,2,16,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(75,1,1767268800.0,4,0,4,16,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(76,1,1767268800.0,5,0,5,16,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(77,1,1767268800.0,1,0,1,17,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(78,1,1767268800.0,2,0,2,17,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(79,1,1767268800.0,4,0,4,17,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(80,1,1767268800.0,5,0,5,17,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(81,1,1767268800.0,1,0,1,18,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(82,1,1767268800.0,2,0,2,18,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(83,1,1767268800.0,4,0,4,18,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(84,1,1767268800.0,5,0,5,18,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(85,1,1767268800.0,1,0,1,19,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(86,1,1767268800.0,2,0,2,19,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(87,1,1767268800.0,4,0,4,19,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(88,1,1767268800.0,5,0,5,19,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(89,1,1767268800.0,1,0,1,20,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(90,1,1767268800.0,2,0,2,20,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(91,1,1767268800.0,4,0,4,20,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(92,1,1767268800.0,5,0,5,20,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(93,1,1767268800.0,1,0,1,21,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(94,1,1767268800.0,2,0,2,21,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(95,1,1767268800.0,4,0,4,21,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(96,1,1767268800.0,5,0,5,21,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(97,1,1767268800.0,0,0,6,0,5000,'welcome',NULL,NULL);
INSERT INTO "ledger" VALUES(98,1,1767268800.0,6,0,6,-21,2,'hold',18,NULL);
INSERT INTO "ledger" VALUES(99,1,1767268800.0,0,0,1,22,500,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(100,1,1767268800.0,0,0,4,22,500,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(101,1,1767268800.0,0,0,2,22,500,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(102,1,1767268800.0,0,0,5,22,500,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(103,1,1767268800.0,5,22,2,22,19,'bet',19,NULL);
INSERT INTO "ledger" VALUES(104,1,1767268800.0,1,22,2,22,25,'bet',19,NULL);
INSERT INTO "ledger" VALUES(105,1,1767268800.0,4,22,2,22,35,'bet',19,NULL);
INSERT INTO "ledger" VALUES(106,1,1767268800.0,1,22,0,0,99,'side-bet',19,NULL);
INSERT INTO "ledger" VALUES(107,1,1767268800.0,4,22,0,0,99,'side-bet',19,NULL);
INSERT INTO "ledger" VALUES(108,1,1767268800.0,0,0,5,22,150,'side-bet',19,NULL);
INSERT INTO "ledger" VALUES(109,1,1767268800.0,1,22,0,0,376,'stand-up',NULL,NULL);
INSERT INTO "ledger" VALUES(110,1,1767268800.0,4,22,0,0,366,'stand-up',NULL,NULL);
INSERT INTO "ledger" VALUES(111,1,1767268800.0,2,22,0,0,579,'stand-up',NULL,NULL);
INSERT INTO "ledger" VALUES(112,1,1767268800.0,5,22,0,0,631,'stand-up',NULL,NULL);
INSERT INTO "ledger" VALUES(113,1,1767268800.0,0,0,9,23,500,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(114,1,1767268800.0,0,0,14,23,500,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(115,1,1767268800.0,0,0,8,23,500,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(116,1,1767268800.0,0,0,11,23,500,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(117,1,1767268800.0,0,0,7,23,500,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(118,1,1767268800.0,0,0,13,24,500,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(119,1,1767268800.0,0,0,10,24,500,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(120,1,1767268800.0,0,0,6,24,500,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(121,1,1767268800.0,0,0,12,24,500,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(122,1,1767268800.0,11,23,8,23,30,'bet',20,NULL);
INSERT INTO "ledger" VALUES(123,1,1767268800.0,7,23,8,23,25,'bet',20,NULL);
INSERT INTO "ledger" VALUES(124,1,1767268800.0,9,23,8,23,13,'bet',20,NULL);
INSERT INTO "ledger" VALUES(125,1,1767268800.0,14,23,8,23,25,'bet',20,NULL);
INSERT INTO "ledger" VALUES(126,1,1767268800.0,9,23,0,0,99,'side-bet',20,NULL);
INSERT INTO "ledger" VALUES(127,1,1767268800.0,14,23,0,0,99,'side-bet',20,NULL);
INSERT INTO "ledger" VALUES(128,1,1767268800.0,11,23,0,0,99,'side-bet',20,NULL);
INSERT INTO "ledger" VALUES(129,1,1767268800.0,0,0,7,23,150,'side-bet',20,NULL);
INSERT INTO "ledger" VALUES(130,1,1767268800.0,9,23,0,0,388,'stand-up',NULL,NULL);
INSERT INTO "ledger" VALUES(131,1,1767268800.0,14,23,0,0,376,'stand-up',NULL,NULL);
INSERT INTO "ledger" VALUES(132,1,1767268800.0,8,23,0,0,593,'stand-up',NULL,NULL);
INSERT INTO "ledger" VALUES(133,1,1767268800.0,11,23,0,0,371,'stand-up',NULL,NULL);
INSERT INTO "ledger" VALUES(134,1,1767268800.0,7,23,0,0,625,'stand-up',NULL,NULL);
INSERT INTO "ledger" VALUES(135,1,1767268800.0,1,0,1,25,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(136,1,1767268800.0,0,0,16,0,5000,'welcome',NULL,NULL);
INSERT INTO "ledger" VALUES(137,1,1767268800.0,16,0,16,26,500,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(138,1,1767268800.0,0,0,17,0,5000,'welcome',NULL,NULL);
INSERT INTO "ledger" VALUES(139,1,1767268800.0,17,0,17,26,500,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(140,1,1767268800.0,17,26,16,26,1,'bet',22,NULL);
INSERT INTO "ledger" VALUES(141,1,1767268800.0,17,26,16,26,1,'bet',23,NULL);
INSERT INTO "ledger" VALUES(142,1,1767268800.0,17,26,16,26,1,'bet',24,NULL);
INSERT INTO "ledger" VALUES(143,1,1767268800.0,17,26,16,26,1,'bet',25,NULL);
INSERT INTO "ledger" VALUES(144,1,1767268800.0,17,26,16,26,1,'bet',26,NULL);
INSERT INTO "ledger" VALUES(145,1,1767268800.0,17,26,16,26,1,'bet',27,NULL);
INSERT INTO "ledger" VALUES(146,1,1767268800.0,17,26,16,26,1,'bet',28,NULL);
INSERT INTO "ledger" VALUES(147,1,1767268800.0,17,26,16,26,1,'bet',29,NULL);
INSERT INTO "ledger" VALUES(148,1,1767268800.0,17,26,16,26,1,'bet',30,NULL);
INSERT INTO "ledger" VALUES(149,1,1767268800.0,17,26,16,26,1,'bet',31,NULL);
INSERT INTO "ledger" VALUES(150,1,1767268800.0,16,26,16,0,510,'stand-up',NULL,NULL);
INSERT INTO "ledger" VALUES(151,1,1767268800.0,17,26,17,0,490,'stand-up',NULL,NULL);
INSERT INTO "ledger" VALUES(152,1,1767268800.0,16,0,16,27,500,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(153,1,1767268800.0,17,0,17,27,500,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(154,1,1767268800.0,17,27,16,27,1,'bet',32,NULL);
INSERT INTO "ledger" VALUES(155,1,1767268800.0,17,27,16,27,1,'bet',33,NULL);
INSERT INTO "ledger" VALUES(156,1,1767268800.0,17,27,16,27,1,'bet',34,NULL);
INSERT INTO "ledger" VALUES(157,1,1767268800.0,17,27,16,27,1,'bet',35,NULL);
INSERT INTO "ledger" VALUES(158,1,1767268800.0,17,27,16,27,1,'bet',36,NULL);
INSERT INTO "ledger" VALUES(159,1,1767268800.0,17,27,16,27,1,'bet',37,NULL);
INSERT INTO "ledger" VALUES(160,1,1767268800.0,17,27,16,27,1,'bet',38,NULL);
INSERT INTO "ledger" VALUES(161,1,1767268800.0,17,27,16,27,1,'bet',39,NULL);
INSERT INTO "ledger" VALUES(162,1,1767268800.0,17,27,16,27,1,'bet',40,NULL);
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
    channel INTEGER) STRICT;
INSERT INTO "log" VALUES(1,1,1767268800.0,'void',3,2,1,'cocked dice','{"changes":[{"player":1,"purse":-10},{"player":2,"purse":10}]}',NULL,100);
INSERT INTO "log" VALUES(2,1,1767268800.0,'dispute',2,NULL,2,'too lucky','{}',NULL,100);
INSERT INTO "log" VALUES(3,1,1767268800.0,'begin-night',3,NULL,NULL,'','{"night":1}',NULL,200);
INSERT INTO "log" VALUES(4,1,1767268800.0,'begin-night',3,NULL,NULL,'','{"night":3}',NULL,202);
INSERT INTO "log" VALUES(5,1,1767268800.0,'ban',3,NULL,NULL,'a troll','{"until":1798804800}',NULL,NULL);
CREATE TABLE nights (
    server INTEGER NOT NULL REFERENCES servers,
    number INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    snapshot TEXT NOT NULL,
    day TEXT,      -- with `season`, stamped when it ends; null until then
    season INTEGER, unreadable TEXT, scoring INTEGER,
    PRIMARY KEY (server, number)
) STRICT;
INSERT INTO "nights" VALUES(1,1,200,'{"number":1,"channel":200,"plan":{"opener":3,"variant":"gaming-house","rounds":1,"when":null,"weekly":null,"role":null,"language":"en","timezone":"UTC"},"state":"over","entrants":[1,2,4,5],"ready":[],"withdrawn":[],"removed":[],"stages":[[{"players":[1,4,2,5],"qualifiers":1,"game":22,"channel":200,"result":{"ending":"rounds","stacks":{"1":376,"4":366,"2":579,"5":631},"moved":[2,5,1,4],"places":{"5":1,"2":2,"1":3,"4":4}},"through":[5],"dice":{},"delayed_until":null}]],"champion":5,"off":null,"called_off_before":0,"first_night":null,"regulars":{},"wait_id":5,"reminding":"nobody","list_called_at":null,"active_at":1767268800.0}','2026-01-01',1,NULL,3);
INSERT INTO "nights" VALUES(1,2,201,'{"number":2,"channel":201,"plan":{"opener":3,"variant":"gaming-house","rounds":1,"when":1767355200.0,"weekly":"2026-01-02T12:00:00","role":null,"language":"en","timezone":"UTC"},"state":"open","entrants":[1,2,4,5],"ready":[],"withdrawn":[],"removed":[],"stages":[],"champion":null,"off":null,"called_off_before":0,"first_night":null,"regulars":{"1":0},"wait_id":4,"reminding":"everyone","list_called_at":null,"active_at":1767268800.0}',NULL,NULL,NULL,NULL);
INSERT INTO "nights" VALUES(1,3,202,'{"number":3,"channel":202,"plan":{"opener":3,"variant":"gaming-house","rounds":1,"when":null,"weekly":null,"role":null,"language":"en","timezone":"UTC"},"state":"running","entrants":[6,7,8,9,10,11,12,13,14],"ready":[],"withdrawn":[],"removed":[],"stages":[[{"players":[9,14,8,11,7],"qualifiers":2,"game":23,"channel":1798748035615440401,"result":{"ending":"rounds","stacks":{"9":388,"14":376,"8":593,"11":371,"7":625},"moved":[8,11,7,9,14],"places":{"7":1,"8":2,"9":3,"14":4,"11":5}},"through":[7,8],"dice":{},"delayed_until":null},{"players":[13,10,6,12],"qualifiers":2,"game":24,"channel":1798748035615440402,"result":null,"through":[],"dice":{},"delayed_until":null}]],"champion":null,"off":null,"called_off_before":0,"first_night":null,"regulars":{},"wait_id":10,"reminding":"nobody","list_called_at":null,"active_at":1767268800.0}',NULL,NULL,NULL,NULL);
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
INSERT INTO "outbox" VALUES(3,1,100,'dispute:2:100','["DisputeCard",{"dispute":2,"must_stand":true,"fallback":null}]','543e1c7165d11345f0ce382d9',1,1,NULL,0,NULL,0);
INSERT INTO "outbox" VALUES(4,1,101,'table:101:2','["TableSpec",[2,2,"live",[["TableOpened",{}]]]]','c7c4cec3a031b670f19bbc707',5,1,3,0,NULL,0);
INSERT INTO "outbox" VALUES(6,1,102,'table:102:7','["TableSpec",[7,3,"live",[]]]','a05ff959819b4e76383e50231',7,1,8,0,NULL,0);
INSERT INTO "outbox" VALUES(9,1,103,'table:103:9','["TableSpec",[9,4,"live",[["Redrawn",{}]]]]','b9166f052f2e7786fd99ee7d3',9,1,10,0,NULL,0);
INSERT INTO "outbox" VALUES(12,1,104,'table:104:9','["TableSpec",[9,5,"live",[["Redrawn",{}]]]]','677a4b1f562fe9cb502de7c62',11,1,10,0,NULL,0);
INSERT INTO "outbox" VALUES(16,1,105,'table:105:16','["TableSpec",[16,6,"live",[["Redrawn",{}]]]]','698b6cdce27393ec565f0356a',16,1,17,0,NULL,0);
INSERT INTO "outbox" VALUES(17,1,106,'table:106:2','["TableSpec",[2,7,"live",[["TableOpened",{}]]]]','88ff3e6fe36fa1d04f741dfa8',5,1,3,0,NULL,0);
INSERT INTO "outbox" VALUES(19,1,107,'table:107:7','["TableSpec",[7,8,"live",[]]]','ec26857d1b44cbb42000897cd',7,1,8,0,NULL,0);
INSERT INTO "outbox" VALUES(22,1,108,'table:108:9','["TableSpec",[9,9,"live",[["Redrawn",{}]]]]','ba0816d302e5bf9cb51ed2a04',9,1,10,0,NULL,0);
INSERT INTO "outbox" VALUES(25,1,109,'table:109:9','["TableSpec",[9,10,"live",[["Redrawn",{}]]]]','d4ebdefb8836e806513551dd8',10,1,10,0,NULL,0);
INSERT INTO "outbox" VALUES(29,1,110,'table:110:14','["TableSpec",[14,11,"live",[["Redrawn",{}]]]]','8c7f79771427443a1d01257d8',14,1,15,0,NULL,0);
INSERT INTO "outbox" VALUES(30,1,111,'table:111:2','["TableSpec",[2,12,"live",[["TableOpened",{}]]]]','c5fedc23b5bd685b67504b134',5,1,3,0,NULL,0);
INSERT INTO "outbox" VALUES(32,1,112,'table:112:7','["TableSpec",[7,13,"live",[]]]','b95159bdbdd2ad706a4fdd605',7,1,8,0,NULL,0);
INSERT INTO "outbox" VALUES(35,1,113,'table:113:9','["TableSpec",[9,14,"live",[["Redrawn",{}]]]]','db229f6125e1187b640c9b021',9,1,10,0,NULL,0);
INSERT INTO "outbox" VALUES(38,1,114,'table:114:9','["TableSpec",[9,15,"live",[["Redrawn",{}]]]]','34328d6f2a570fbc0793e42a6',11,1,10,0,NULL,0);
INSERT INTO "outbox" VALUES(42,1,115,'table:115:16','["TableSpec",[16,16,"live",[["Redrawn",{}]]]]','d815e350487589525b96ef172',16,1,17,0,NULL,0);
INSERT INTO "outbox" VALUES(43,1,116,'table:116:2','["TableSpec",[2,17,"live",[["TableOpened",{}]]]]','355279b520945959da31e5a1f',5,1,3,0,NULL,0);
INSERT INTO "outbox" VALUES(45,1,117,'table:117:7','["TableSpec",[7,18,"live",[]]]','f0d845a46264850c92252bd15',7,1,8,0,NULL,0);
INSERT INTO "outbox" VALUES(48,1,118,'table:118:9','["TableSpec",[9,19,"live",[["Redrawn",{}]]]]','856589bb625b3bea90b993cb7',9,1,10,0,NULL,0);
INSERT INTO "outbox" VALUES(51,1,119,'table:119:9','["TableSpec",[9,20,"live",[["Redrawn",{}]]]]','31c618406fbd4b48aa4c93b78',11,1,10,0,NULL,0);
INSERT INTO "outbox" VALUES(55,1,120,'table:120:16','["TableSpec",[16,21,"live",[["Redrawn",{}]]]]','3cdb68e92a3cd72ef1d38ebdf',18,1,17,0,NULL,0);
INSERT INTO "outbox" VALUES(56,1,200,'night:1:card','["Card",{"night":1,"is_open":false}]','328114a6483f71abe9c9a8288',6,0,NULL,0,NULL,0);
INSERT INTO "outbox" VALUES(58,1,200,'night:1:bracket','["Bracket",{"night":1}]','4868eea3f50882af259b26065',1,0,NULL,0,NULL,0);
INSERT INTO "outbox" VALUES(62,1,200,'night:1:champion:482c4f8cc5091397','["Notice",{"night":1,"topic":"champion","player":5,"entry":null,"leader":null,"pings":[],"next_week":null}]','d013d29856afe18770433dfcc',1,0,NULL,0,NULL,0);
INSERT INTO "outbox" VALUES(63,1,201,'night:2:card','["Card",{"night":2,"is_open":true}]','bdced1a4778d518dca249be75',6,1,NULL,0,NULL,0);
INSERT INTO "outbox" VALUES(64,1,202,'night:3:card','["Card",{"night":3,"is_open":false}]','69162b48f8b5633ca2eea5d63',11,0,NULL,0,NULL,0);
INSERT INTO "outbox" VALUES(67,1,202,'night:3:bracket','["Bracket",{"night":3}]','778671bf60bb1824cb7a4b7d3',1,0,NULL,0,NULL,0);
INSERT INTO "outbox" VALUES(70,1,1798748035615440402,'table:1798748035615440402:7','["TableSpec",[7,24,"live",[]]]','7e8e6de9353cce7752e6bce7f',7,1,8,0,NULL,0);
INSERT INTO "outbox" VALUES(71,1,300,'table:300:2','["TableSpec",[2,25,"live",[["TableOpened",{}]]]]','5fc848072e026acffeea0a774',3,1,3,0,NULL,0);
INSERT INTO "outbox" VALUES(72,1,300,'lobby:25:call:211','["Call",{"caller":1,"call_list":300,"called":[15],"at":1767268800.0,"language":"en","game":25,"state":"open","came_and_went":[]}]','5494ed1f5d4fd2b1a7a7ba06c',1,1,NULL,0,NULL,0);
INSERT INTO "outbox" VALUES(73,1,500,'puzzle:day:0bf278b90258174a','["DayShares",{"day":"2026-01-01","players":[1],"language":"en"}]','06e898da67a972c014f42f2e1',1,1,NULL,0,NULL,0);
INSERT INTO "outbox" VALUES(134,1,400,'table:400:124','["TableSpec",[124,27,"live",[]]]','922ad966fbb7f37f9c966aa33',124,1,125,0,NULL,0);
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    server INTEGER NOT NULL REFERENCES servers,
    user INTEGER,
    name TEXT,
    forgotten INTEGER,  -- their number among this server's forgotten players
    daily_at REAL,
    daily_due REAL, username TEXT, called_at REAL, calls_ignored INTEGER NOT NULL DEFAULT 0, lessons INTEGER NOT NULL DEFAULT 0, call_time INTEGER CHECK (call_time BETWEEN 0 AND 86399), unbegun_call_at REAL,
    UNIQUE (server, user)
) STRICT;
INSERT INTO "players" VALUES(1,1,1,'player 1',NULL,1767268800.0,1767312000.0,'',NULL,0,15,NULL,NULL);
INSERT INTO "players" VALUES(2,1,2,'player 2',NULL,NULL,NULL,'',NULL,0,15,NULL,NULL);
INSERT INTO "players" VALUES(3,1,99,'player 99',NULL,NULL,NULL,'',NULL,0,0,NULL,NULL);
INSERT INTO "players" VALUES(4,1,3,'player 3',NULL,NULL,NULL,'',NULL,0,10,NULL,NULL);
INSERT INTO "players" VALUES(5,1,4,'player 4',NULL,NULL,NULL,'',NULL,0,10,NULL,NULL);
INSERT INTO "players" VALUES(6,1,5,'player 5',NULL,NULL,NULL,'',NULL,0,32,NULL,NULL);
INSERT INTO "players" VALUES(7,1,6,'player 6',NULL,NULL,NULL,'',NULL,0,10,NULL,NULL);
INSERT INTO "players" VALUES(8,1,7,'player 7',NULL,NULL,NULL,'',NULL,0,13,NULL,NULL);
INSERT INTO "players" VALUES(9,1,8,'player 8',NULL,NULL,NULL,'',NULL,0,10,NULL,NULL);
INSERT INTO "players" VALUES(10,1,9,'player 9',NULL,NULL,NULL,'',NULL,0,0,NULL,NULL);
INSERT INTO "players" VALUES(11,1,10,'player 10',NULL,NULL,NULL,'',NULL,0,10,NULL,NULL);
INSERT INTO "players" VALUES(12,1,11,'player 11',NULL,NULL,NULL,'',NULL,0,0,NULL,NULL);
INSERT INTO "players" VALUES(13,1,12,'player 12',NULL,NULL,NULL,'',NULL,0,0,NULL,NULL);
INSERT INTO "players" VALUES(14,1,13,'player 13',NULL,NULL,NULL,'',NULL,0,10,NULL,NULL);
INSERT INTO "players" VALUES(15,1,14,'player 14',NULL,NULL,NULL,'',1767268800.0,0,0,43200,NULL);
INSERT INTO "players" VALUES(16,1,15,'player 15',NULL,NULL,NULL,'',NULL,0,5,NULL,NULL);
INSERT INTO "players" VALUES(17,1,16,'player 16',NULL,NULL,NULL,'',NULL,0,2,NULL,NULL);
CREATE TABLE previews (
    id INTEGER PRIMARY KEY,  -- of the interaction that asked
    server INTEGER NOT NULL REFERENCES servers,
    actor INTEGER NOT NULL,
    subject INTEGER,
    round INTEGER NOT NULL,
    reason TEXT NOT NULL
) STRICT;
INSERT INTO "previews" VALUES(10,1,3,2,1,'cocked dice');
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
INSERT INTO "puzzles" VALUES(1,'2026-01-01',1,0,'','57689','solved',1,1);
INSERT INTO "puzzles" VALUES(2,'2026-01-01',1,0,'','57',NULL,0,0);
CREATE TABLE role_holders (
    server INTEGER NOT NULL REFERENCES servers,
    role INTEGER NOT NULL,
    player INTEGER NOT NULL,
    night INTEGER NOT NULL,
    PRIMARY KEY (server, role, player)
) STRICT, WITHOUT ROWID;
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
    season INTEGER NOT NULL, message INTEGER,
    UNIQUE (server, number)
) STRICT;
INSERT INTO "rounds" VALUES(1,1,1,100,1,'classic','called',1,7,'nick','05d9b208a359ff696b29dffe25a8189665fc7c4be636b56225665ae98a860330','[[3, 4, 6, 0]]',1767268800.0,'2026-01-01',1,12);
INSERT INTO "rounds" VALUES(2,1,2,100,1,'classic','called',1,7,'nick','f36aa8a4a76b0b74241f985f5291c7db527d94507481c709d0dcd35a9b1b93a0','[[3, 4, 9, 0]]',1767268800.0,'2026-01-01',1,19);
INSERT INTO "rounds" VALUES(3,1,19,200,22,'classic','called',2,7,'chance','35d9e4af170cc8925847e8772ced9918df601526f199a690c2de946b57d210bc','[[4, 5, 167, 0], [6, 3, 171, 0]]',1767268800.0,'2026-01-01',1,21);
INSERT INTO "rounds" VALUES(4,1,20,1798748035615440401,23,'classic','called',8,7,'chance','0dfb133fadd4da53134f13e81c86a5224bd83cade32bfaa898b5a2ca21783c7b','[[4, 5, 199, 0], [6, 6, 204, 0], [2, 4, 204, 0], [4, 1, 204, 0], [4, 4, 204, 0], [3, 6, 204, 0]]',1767268800.0,'2026-01-01',1,24);
INSERT INTO "rounds" VALUES(5,1,22,400,26,'classic','called',16,7,'nick','cb410c7aabe181d3ccb2f868fedbdaaea5006624cbb3c3f219e6bf5d5e94febc','[[3, 4, 225, 0]]',1767268800.0,'2026-01-01',1,11);
INSERT INTO "rounds" VALUES(6,1,23,400,26,'classic','called',16,7,'nick','eecb3ac9025c295df4f9a8e2e850e89d5523ab6d999bd5fdff91bd9ca333f9e1','[[3, 4, 228, 0]]',1767268800.0,'2026-01-01',1,17);
INSERT INTO "rounds" VALUES(7,1,24,400,26,'classic','called',16,7,'nick','c39dca381e3147a3f0a5e067de19c17de2b5e8034c7eb1254967da2769eaf350','[[3, 4, 231, 0]]',1767268800.0,'2026-01-01',1,23);
INSERT INTO "rounds" VALUES(8,1,25,400,26,'classic','called',16,7,'nick','26200ea18fad99acc27410e1b9ab831a53c5a3ab4fde706dfe899a2adf92b20c','[[3, 4, 234, 0]]',1767268800.0,'2026-01-01',1,29);
INSERT INTO "rounds" VALUES(9,1,26,400,26,'classic','called',16,7,'nick','2d92b27f61fc0d4ffb7c757cfcddbe5189a4ab621955228686e969c7dfda1d68','[[3, 4, 237, 0]]',1767268800.0,'2026-01-01',1,35);
INSERT INTO "rounds" VALUES(10,1,27,400,26,'classic','called',16,7,'nick','fa7ad3ca8a8951c1dbdc60773d6d1d77091b5c22f3398562647f20c078a6e728','[[3, 4, 240, 0]]',1767268800.0,'2026-01-01',1,41);
INSERT INTO "rounds" VALUES(11,1,28,400,26,'classic','called',16,7,'nick','e62d058295c3fdb543c6030a987c0000ae21c3849c4017798af6142dd997e727','[[3, 4, 243, 0]]',1767268800.0,'2026-01-01',1,47);
INSERT INTO "rounds" VALUES(12,1,29,400,26,'classic','called',16,7,'nick','89cebf9aa1bd8666faf6a0e604c80427a8bfa34582b48772ecc6f07e43e6cc16','[[3, 4, 246, 0]]',1767268800.0,'2026-01-01',1,53);
INSERT INTO "rounds" VALUES(13,1,30,400,26,'classic','called',16,7,'nick','0a77de91c17518d60d51ad714690d44246b3a17dbb3a0b7973c50a3ad9b3d0ce','[[3, 4, 249, 0]]',1767268800.0,'2026-01-01',1,59);
INSERT INTO "rounds" VALUES(14,1,31,400,26,'classic','called',16,7,'nick','9252e2d70ebf21ecc25af4a3135ad0e96edc38e6829bdf68e89dae9537e0f36a','[[3, 4, 252, 0]]',1767268800.0,'2026-01-01',1,65);
INSERT INTO "rounds" VALUES(15,1,32,400,27,'classic','called',16,7,'nick','52c7839bbb9fd98e82c1d714bad4e92f228b296f90ccecdebfa4c68eff3dee07','[[3, 4, 258, 0]]',1767268800.0,'2026-01-01',1,76);
INSERT INTO "rounds" VALUES(16,1,33,400,27,'classic','called',16,7,'nick','531625e77ac3912312b0da000c95d9ebaefa1f8efc57470c428f55fef256797f','[[3, 4, 261, 0]]',1767268800.0,'2026-01-01',1,82);
INSERT INTO "rounds" VALUES(17,1,34,400,27,'classic','called',16,7,'nick','f8f4416aef55bf94d47a1e7c0112fd21cc15806c733b0bc604234f3d3e8ea4b7','[[3, 4, 264, 0]]',1767268800.0,'2026-01-01',1,88);
INSERT INTO "rounds" VALUES(18,1,35,400,27,'classic','called',16,7,'nick','4056d742917db56506697334f13c372d359ecdcd12d1c9047ef3a0cb9626db4e','[[3, 4, 267, 0]]',1767268800.0,'2026-01-01',1,94);
INSERT INTO "rounds" VALUES(19,1,36,400,27,'classic','called',16,7,'nick','7d23336ee2cefbfc5c6fda793a23e0aab28cd84191ec41e9edbb016f4dd21df2','[[3, 4, 270, 0]]',1767268800.0,'2026-01-01',1,100);
INSERT INTO "rounds" VALUES(20,1,37,400,27,'classic','called',16,7,'nick','f85d8845e5ac38502fefe0de2794cfaec791c32a5d3333eac58603cf8ddbe57b','[[3, 4, 273, 0]]',1767268800.0,'2026-01-01',1,106);
INSERT INTO "rounds" VALUES(21,1,38,400,27,'classic','called',16,7,'nick','4bba6a80312ebb21fecdb31944652b6536705510f2ea3ef895b56d989ff70f07','[[3, 4, 276, 0]]',1767268800.0,'2026-01-01',1,112);
INSERT INTO "rounds" VALUES(22,1,39,400,27,'classic','called',16,7,'nick','3771aacda8eb43d84358caaccfb83eb8c7f04bdd6d1cead13f32464d5e032e82','[[3, 4, 279, 0]]',1767268800.0,'2026-01-01',1,118);
INSERT INTO "rounds" VALUES(23,1,40,400,27,'classic','called',16,7,'nick','a5c53ae16006f037a51a5cd8acb9102a87377201cca5b468ba2a88800ffb1801','[[3, 4, 282, 0]]',1767268800.0,'2026-01-01',1,124);
CREATE TABLE runs (
    player INTEGER NOT NULL,
    period TEXT NOT NULL,
    ranked INTEGER NOT NULL,
    length INTEGER NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (player, period, ranked, length)
) STRICT, WITHOUT ROWID;
CREATE TABLE scores (
    server INTEGER NOT NULL REFERENCES servers,
    kind TEXT NOT NULL,         -- game or night
    number INTEGER NOT NULL,    -- of that game or night
    player INTEGER NOT NULL,
    points INTEGER NOT NULL,
    day TEXT NOT NULL,
    season INTEGER NOT NULL,
    span TEXT NOT NULL,         -- the day or week, of whose scores only a few count
    priority INTEGER NOT NULL, earlier INTEGER NOT NULL DEFAULT 0,  -- those few are the lowest
    PRIMARY KEY (server, kind, number, player)
) STRICT, WITHOUT ROWID;
INSERT INTO "scores" VALUES(1,'game',26,16,1,'2026-01-01',1,'day:2026-01-01',281474976710670,0);
INSERT INTO "scores" VALUES(1,'game',26,17,0,'2026-01-01',1,'day:2026-01-01',281474976710670,0);
CREATE TABLE servers (
    server INTEGER PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}',
    season INTEGER NOT NULL DEFAULT 1,
    rounds INTEGER NOT NULL DEFAULT 0,  -- the last round number given out
    leader INTEGER,                     -- of the season's winnings, as last announced
    removed_at REAL,                    -- when the server removed the bot
    purging INTEGER NOT NULL DEFAULT 0
, tombstone_key BLOB, may_have_copies INTEGER NOT NULL DEFAULT 0, other_application INTEGER, called_at REAL, seen_at REAL, season_until REAL) STRICT;
INSERT INTO "servers" VALUES(1,'{}',1,41,16,NULL,0,NULL,0,NULL,1767268800.0,1767268800.0,1768478400.0);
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
INSERT INTO "side_bets" VALUES(3,1,'main',99,66,0,0,106);
INSERT INTO "side_bets" VALUES(3,4,'main',99,66,0,0,107);
INSERT INTO "side_bets" VALUES(3,5,'chance',100,150,0,0,108);
INSERT INTO "side_bets" VALUES(4,7,'chance',100,150,0,0,129);
INSERT INTO "side_bets" VALUES(4,9,'main',99,66,0,0,126);
INSERT INTO "side_bets" VALUES(4,11,'main',99,66,0,0,128);
INSERT INTO "side_bets" VALUES(4,14,'main',99,66,0,0,127);
CREATE TABLE side_tallies (
    player INTEGER NOT NULL,
    amount INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    won INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    PRIMARY KEY (player, amount, wins)
) STRICT, WITHOUT ROWID;
INSERT INTO "side_tallies" VALUES(1,99,66,0,1);
INSERT INTO "side_tallies" VALUES(4,99,66,0,1);
INSERT INTO "side_tallies" VALUES(5,100,150,1,0);
INSERT INTO "side_tallies" VALUES(7,100,150,1,0);
INSERT INTO "side_tallies" VALUES(9,99,66,0,1);
INSERT INTO "side_tallies" VALUES(11,99,66,0,1);
INSERT INTO "side_tallies" VALUES(14,99,66,0,1);
CREATE TABLE "tallies" (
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
INSERT INTO "tallies" VALUES(1,0,'classic',7,1,0,-25,0);
INSERT INTO "tallies" VALUES(1,1,'classic',7,2,2,47,28);
INSERT INTO "tallies" VALUES(2,0,'classic',7,1,0,-10,0);
INSERT INTO "tallies" VALUES(2,1,'classic',7,1,1,79,79);
INSERT INTO "tallies" VALUES(4,0,'classic',7,1,0,-35,0);
INSERT INTO "tallies" VALUES(5,0,'classic',7,1,0,-19,0);
INSERT INTO "tallies" VALUES(7,0,'classic',7,1,0,-25,0);
INSERT INTO "tallies" VALUES(8,1,'classic',7,1,1,93,93);
INSERT INTO "tallies" VALUES(9,0,'classic',7,1,0,-13,0);
INSERT INTO "tallies" VALUES(11,0,'classic',7,1,0,-30,0);
INSERT INTO "tallies" VALUES(14,0,'classic',7,1,0,-25,0);
INSERT INTO "tallies" VALUES(16,1,'classic',7,19,19,19,1);
INSERT INTO "tallies" VALUES(17,0,'classic',7,19,0,-19,0);
CREATE TABLE thrown (
    player INTEGER NOT NULL,
    total INTEGER NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (player, total)
) STRICT, WITHOUT ROWID;
INSERT INTO "thrown" VALUES(1,7,2);
INSERT INTO "thrown" VALUES(2,9,2);
INSERT INTO "thrown" VALUES(8,5,1);
INSERT INTO "thrown" VALUES(8,6,1);
INSERT INTO "thrown" VALUES(8,8,1);
INSERT INTO "thrown" VALUES(8,9,2);
INSERT INTO "thrown" VALUES(8,12,1);
INSERT INTO "thrown" VALUES(16,7,19);
CREATE TABLE titles (
    server INTEGER NOT NULL REFERENCES servers,
    kind TEXT NOT NULL,       -- season or night
    number INTEGER NOT NULL,  -- of that season or night
    player INTEGER NOT NULL,
    day TEXT NOT NULL,
    season INTEGER NOT NULL,
    PRIMARY KEY (server, kind, number, player)
) STRICT, WITHOUT ROWID;
INSERT INTO "titles" VALUES(1,'night',1,5,'2026-01-01',1);
CREATE TABLE "tombstones" (
    server INTEGER NOT NULL REFERENCES servers,
    hash BLOB NOT NULL,
    until REAL NOT NULL,
    welcomed INTEGER NOT NULL DEFAULT 0,  -- has had a fresh purse
    games TEXT NOT NULL,                  -- JSON: those that they may not rejoin
    daily_at REAL,
    daily_due REAL, scored_span TEXT, scored INTEGER NOT NULL DEFAULT 0, nights TEXT NOT NULL DEFAULT '[]', puzzle_day TEXT,
    PRIMARY KEY (server, hash)
) STRICT, WITHOUT ROWID;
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
    any_streak INTEGER NOT NULL DEFAULT 0, any_rounds INTEGER NOT NULL DEFAULT 0, first_cast INTEGER, last_cast INTEGER, points INTEGER NOT NULL DEFAULT 0, scored INTEGER NOT NULL DEFAULT 0, titles INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server, period, player)
) STRICT, WITHOUT ROWID;
INSERT INTO "totals" VALUES(1,'all',1,1,10,1,1,1,1,-77,2,2,4,1,2,0,0,0);
INSERT INTO "totals" VALUES(1,'all',2,1,-10,0,0,0,0,69,1,1,2,3,3,0,0,0);
INSERT INTO "totals" VALUES(1,'all',4,0,0,0,0,0,0,-134,0,0,2,NULL,NULL,0,0,0);
INSERT INTO "totals" VALUES(1,'all',5,0,0,0,0,0,0,131,0,0,2,NULL,NULL,0,0,1);
INSERT INTO "totals" VALUES(1,'all',7,0,0,0,0,0,0,125,0,0,2,NULL,NULL,0,0,0);
INSERT INTO "totals" VALUES(1,'all',8,0,0,0,0,0,0,93,1,1,1,4,4,0,0,0);
INSERT INTO "totals" VALUES(1,'all',9,0,0,0,0,0,0,-112,0,0,2,NULL,NULL,0,0,0);
INSERT INTO "totals" VALUES(1,'all',11,0,0,0,0,0,0,-129,0,0,2,NULL,NULL,0,0,0);
INSERT INTO "totals" VALUES(1,'all',14,0,0,0,0,0,0,-124,0,0,2,NULL,NULL,0,0,0);
INSERT INTO "totals" VALUES(1,'all',16,19,19,1,19,19,19,19,19,19,19,5,23,1,1,0);
INSERT INTO "totals" VALUES(1,'all',17,19,-19,0,0,0,0,-19,0,0,19,NULL,NULL,0,1,0);
INSERT INTO "totals" VALUES(1,'day:2026-01-01',1,1,10,1,1,1,1,-77,2,2,4,1,2,0,0,0);
INSERT INTO "totals" VALUES(1,'day:2026-01-01',2,1,-10,0,0,0,0,69,1,1,2,3,3,0,0,0);
INSERT INTO "totals" VALUES(1,'day:2026-01-01',4,0,0,0,0,0,0,-134,0,0,2,NULL,NULL,0,0,0);
INSERT INTO "totals" VALUES(1,'day:2026-01-01',5,0,0,0,0,0,0,131,0,0,2,NULL,NULL,0,0,1);
INSERT INTO "totals" VALUES(1,'day:2026-01-01',7,0,0,0,0,0,0,125,0,0,2,NULL,NULL,0,0,0);
INSERT INTO "totals" VALUES(1,'day:2026-01-01',8,0,0,0,0,0,0,93,1,1,1,4,4,0,0,0);
INSERT INTO "totals" VALUES(1,'day:2026-01-01',9,0,0,0,0,0,0,-112,0,0,2,NULL,NULL,0,0,0);
INSERT INTO "totals" VALUES(1,'day:2026-01-01',11,0,0,0,0,0,0,-129,0,0,2,NULL,NULL,0,0,0);
INSERT INTO "totals" VALUES(1,'day:2026-01-01',14,0,0,0,0,0,0,-124,0,0,2,NULL,NULL,0,0,0);
INSERT INTO "totals" VALUES(1,'day:2026-01-01',16,19,19,1,19,19,19,19,19,19,19,5,23,1,1,0);
INSERT INTO "totals" VALUES(1,'day:2026-01-01',17,19,-19,0,0,0,0,-19,0,0,19,NULL,NULL,0,1,0);
INSERT INTO "totals" VALUES(1,'month:2026-01',1,1,10,1,1,1,1,-77,2,2,4,1,2,0,0,0);
INSERT INTO "totals" VALUES(1,'month:2026-01',2,1,-10,0,0,0,0,69,1,1,2,3,3,0,0,0);
INSERT INTO "totals" VALUES(1,'month:2026-01',4,0,0,0,0,0,0,-134,0,0,2,NULL,NULL,0,0,0);
INSERT INTO "totals" VALUES(1,'month:2026-01',5,0,0,0,0,0,0,131,0,0,2,NULL,NULL,0,0,1);
INSERT INTO "totals" VALUES(1,'month:2026-01',7,0,0,0,0,0,0,125,0,0,2,NULL,NULL,0,0,0);
INSERT INTO "totals" VALUES(1,'month:2026-01',8,0,0,0,0,0,0,93,1,1,1,4,4,0,0,0);
INSERT INTO "totals" VALUES(1,'month:2026-01',9,0,0,0,0,0,0,-112,0,0,2,NULL,NULL,0,0,0);
INSERT INTO "totals" VALUES(1,'month:2026-01',11,0,0,0,0,0,0,-129,0,0,2,NULL,NULL,0,0,0);
INSERT INTO "totals" VALUES(1,'month:2026-01',14,0,0,0,0,0,0,-124,0,0,2,NULL,NULL,0,0,0);
INSERT INTO "totals" VALUES(1,'month:2026-01',16,19,19,1,19,19,19,19,19,19,19,5,23,1,1,0);
INSERT INTO "totals" VALUES(1,'month:2026-01',17,19,-19,0,0,0,0,-19,0,0,19,NULL,NULL,0,1,0);
INSERT INTO "totals" VALUES(1,'season:1',1,1,10,1,1,1,1,-77,2,2,4,1,2,0,0,0);
INSERT INTO "totals" VALUES(1,'season:1',2,1,-10,0,0,0,0,69,1,1,2,3,3,0,0,0);
INSERT INTO "totals" VALUES(1,'season:1',4,0,0,0,0,0,0,-134,0,0,2,NULL,NULL,0,0,0);
INSERT INTO "totals" VALUES(1,'season:1',5,0,0,0,0,0,0,131,0,0,2,NULL,NULL,0,0,1);
INSERT INTO "totals" VALUES(1,'season:1',7,0,0,0,0,0,0,125,0,0,2,NULL,NULL,0,0,0);
INSERT INTO "totals" VALUES(1,'season:1',8,0,0,0,0,0,0,93,1,1,1,4,4,0,0,0);
INSERT INTO "totals" VALUES(1,'season:1',9,0,0,0,0,0,0,-112,0,0,2,NULL,NULL,0,0,0);
INSERT INTO "totals" VALUES(1,'season:1',11,0,0,0,0,0,0,-129,0,0,2,NULL,NULL,0,0,0);
INSERT INTO "totals" VALUES(1,'season:1',14,0,0,0,0,0,0,-124,0,0,2,NULL,NULL,0,0,0);
INSERT INTO "totals" VALUES(1,'season:1',16,19,19,1,19,19,19,19,19,19,19,5,23,1,1,0);
INSERT INTO "totals" VALUES(1,'season:1',17,19,-19,0,0,0,0,-19,0,0,19,NULL,NULL,0,1,0);
INSERT INTO "totals" VALUES(1,'week:2025-12-29',1,1,10,1,1,1,1,-77,2,2,4,1,2,0,0,0);
INSERT INTO "totals" VALUES(1,'week:2025-12-29',2,1,-10,0,0,0,0,69,1,1,2,3,3,0,0,0);
INSERT INTO "totals" VALUES(1,'week:2025-12-29',4,0,0,0,0,0,0,-134,0,0,2,NULL,NULL,0,0,0);
INSERT INTO "totals" VALUES(1,'week:2025-12-29',5,0,0,0,0,0,0,131,0,0,2,NULL,NULL,0,0,1);
INSERT INTO "totals" VALUES(1,'week:2025-12-29',7,0,0,0,0,0,0,125,0,0,2,NULL,NULL,0,0,0);
INSERT INTO "totals" VALUES(1,'week:2025-12-29',8,0,0,0,0,0,0,93,1,1,1,4,4,0,0,0);
INSERT INTO "totals" VALUES(1,'week:2025-12-29',9,0,0,0,0,0,0,-112,0,0,2,NULL,NULL,0,0,0);
INSERT INTO "totals" VALUES(1,'week:2025-12-29',11,0,0,0,0,0,0,-129,0,0,2,NULL,NULL,0,0,0);
INSERT INTO "totals" VALUES(1,'week:2025-12-29',14,0,0,0,0,0,0,-124,0,0,2,NULL,NULL,0,0,0);
INSERT INTO "totals" VALUES(1,'week:2025-12-29',16,19,19,1,19,19,19,19,19,19,19,5,23,1,1,0);
INSERT INTO "totals" VALUES(1,'week:2025-12-29',17,19,-19,0,0,0,0,-19,0,0,19,NULL,NULL,0,1,0);
CREATE TABLE winners (
    game INTEGER NOT NULL,
    player INTEGER NOT NULL,
    server INTEGER NOT NULL REFERENCES servers,
    PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;
INSERT INTO "winners" VALUES(1,1,1);
INSERT INTO "winners" VALUES(26,16,1);
CREATE INDEX ledger_by_server ON ledger (server);
CREATE UNIQUE INDEX ledger_reverses_once ON ledger (reverses) WHERE reverses IS NOT NULL;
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
CREATE TRIGGER ledger_is_never_replaced BEFORE INSERT ON ledger
WHEN EXISTS (SELECT 1 FROM ledger WHERE id = new.id)
    OR EXISTS (SELECT 1 FROM ledger WHERE reverses = new.reverses) BEGIN
    SELECT RAISE(ABORT, 'ledger rows are never replaced, nor reversed twice');
END;
CREATE TRIGGER ledger_goes_only_with_its_server BEFORE DELETE ON ledger
WHEN NOT (SELECT purging FROM servers WHERE server = old.server) BEGIN
    SELECT RAISE(ABORT, 'ledger rows are deleted only with their whole server');
END;
CREATE UNIQUE INDEX games_one_per_channel ON games (server, channel) WHERE day IS NULL;
CREATE INDEX games_by_gain ON games (server, best_gain);
CREATE INDEX winners_by_player ON winners (player);
CREATE INDEX rounds_by_game ON rounds (game);
CREATE INDEX rounds_by_caster ON rounds (caster);
CREATE INDEX rounds_thrown_by_channel ON rounds (channel) WHERE throws != '[]';
CREATE INDEX bets_by_player ON bets (player, round);
CREATE INDEX totals_by_player ON totals (player, period);
CREATE INDEX log_by_server ON log (server);
CREATE INDEX log_by_round ON log (server, round);
CREATE UNIQUE INDEX log_one_open_dispute ON log (actor, round)
    WHERE act = 'dispute' AND closed_by IS NULL;
CREATE INDEX winners_by_server ON winners (server);
CREATE INDEX previews_by_server ON previews (server);
CREATE INDEX totals_by_points ON totals (server, period, points DESC, scored) WHERE points > 0;
CREATE INDEX scores_by_span ON scores (player, span, priority, number);
CREATE INDEX titles_by_player ON titles (player, kind, number);
CREATE INDEX side_bets_by_player ON side_bets (player, round);
CREATE UNIQUE INDEX nights_one_per_channel ON nights (server, channel) WHERE day IS NULL;
CREATE INDEX nights_by_channel ON nights (server, channel, number);
CREATE INDEX channels_by_server ON channels (server);
CREATE INDEX channels_by_game ON channels (game);
CREATE INDEX games_by_channel ON games (channel);
CREATE INDEX puzzles_by_day ON puzzles (server, day, streak, failed);
CREATE INDEX call_lists_by_channel ON call_lists (server, channel);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('jobs',2);
INSERT INTO "sqlite_sequence" VALUES('games',27);
INSERT INTO "sqlite_sequence" VALUES('log',5);
COMMIT;
PRAGMA user_version = 4;
