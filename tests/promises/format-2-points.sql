BEGIN TRANSACTION;
CREATE TABLE balances (
    server INTEGER NOT NULL REFERENCES servers,
    player INTEGER NOT NULL,
    game INTEGER NOT NULL,
    counters INTEGER NOT NULL CHECK (game = 0 OR counters >= 0),
    PRIMARY KEY (server, player, game)
) STRICT, WITHOUT ROWID;
INSERT INTO "balances" VALUES(1,0,0,-15000);
INSERT INTO "balances" VALUES(1,1,0,5001);
INSERT INTO "balances" VALUES(1,2,0,4991);
INSERT INTO "balances" VALUES(1,3,0,5008);
CREATE TABLE bets (
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    player INTEGER NOT NULL,
    amount INTEGER NOT NULL CHECK (amount > 0),
    void INTEGER NOT NULL,
    payment INTEGER,  -- the ledger row that settled it
    PRIMARY KEY (round, player)
) STRICT, WITHOUT ROWID;
INSERT INTO "bets" VALUES(1,2,1,0,7);
INSERT INTO "bets" VALUES(1,3,1,0,8);
INSERT INTO "bets" VALUES(2,2,1,0,9);
INSERT INTO "bets" VALUES(2,3,1,0,10);
INSERT INTO "bets" VALUES(3,2,1,0,11);
INSERT INTO "bets" VALUES(3,3,1,0,12);
INSERT INTO "bets" VALUES(4,2,1,0,13);
INSERT INTO "bets" VALUES(4,3,1,0,14);
INSERT INTO "bets" VALUES(5,2,1,0,15);
INSERT INTO "bets" VALUES(5,3,1,0,16);
INSERT INTO "bets" VALUES(6,2,1,0,17);
INSERT INTO "bets" VALUES(6,3,1,0,18);
INSERT INTO "bets" VALUES(7,2,1,0,19);
INSERT INTO "bets" VALUES(7,3,1,0,20);
INSERT INTO "bets" VALUES(8,2,1,0,21);
INSERT INTO "bets" VALUES(8,3,1,0,22);
INSERT INTO "bets" VALUES(9,2,1,0,23);
INSERT INTO "bets" VALUES(9,3,1,0,24);
INSERT INTO "bets" VALUES(10,2,1,0,25);
INSERT INTO "bets" VALUES(10,3,1,0,26);
INSERT INTO "bets" VALUES(11,2,1,0,NULL);
INSERT INTO "bets" VALUES(11,3,1,0,NULL);
INSERT INTO "bets" VALUES(12,1,1,0,36);
INSERT INTO "bets" VALUES(13,1,1,0,37);
INSERT INTO "bets" VALUES(14,1,1,0,38);
INSERT INTO "bets" VALUES(15,1,1,0,39);
INSERT INTO "bets" VALUES(16,1,1,0,40);
INSERT INTO "bets" VALUES(17,1,1,0,41);
INSERT INTO "bets" VALUES(18,1,1,0,42);
INSERT INTO "bets" VALUES(19,1,1,0,43);
INSERT INTO "bets" VALUES(20,1,1,0,44);
INSERT INTO "bets" VALUES(21,1,1,0,45);
INSERT INTO "bets" VALUES(22,1,1,0,NULL);
INSERT INTO "bets" VALUES(23,1,1,1,51);
INSERT INTO "bets" VALUES(23,2,1,1,52);
INSERT INTO "bets" VALUES(24,1,1,0,53);
INSERT INTO "bets" VALUES(24,2,1,0,54);
INSERT INTO "bets" VALUES(25,1,1,0,55);
INSERT INTO "bets" VALUES(25,2,1,0,56);
INSERT INTO "bets" VALUES(26,1,1,0,57);
INSERT INTO "bets" VALUES(26,2,1,0,58);
INSERT INTO "bets" VALUES(27,1,1,0,59);
INSERT INTO "bets" VALUES(27,2,1,0,60);
INSERT INTO "bets" VALUES(28,1,1,0,61);
INSERT INTO "bets" VALUES(28,2,1,0,62);
INSERT INTO "bets" VALUES(29,1,1,0,63);
INSERT INTO "bets" VALUES(29,2,1,0,64);
INSERT INTO "bets" VALUES(30,1,1,0,65);
INSERT INTO "bets" VALUES(30,2,1,0,66);
INSERT INTO "bets" VALUES(31,1,1,0,67);
INSERT INTO "bets" VALUES(31,2,1,0,68);
INSERT INTO "bets" VALUES(32,1,1,0,69);
INSERT INTO "bets" VALUES(32,2,1,0,70);
INSERT INTO "bets" VALUES(33,1,1,0,NULL);
INSERT INTO "bets" VALUES(33,2,1,0,NULL);
INSERT INTO "bets" VALUES(34,1,40,0,81);
INSERT INTO "bets" VALUES(34,2,14,0,80);
INSERT INTO "bets" VALUES(34,3,65,0,82);
INSERT INTO "bets" VALUES(35,1,35,0,83);
INSERT INTO "bets" VALUES(35,3,55,0,84);
INSERT INTO "bets" VALUES(35,5,25,0,85);
INSERT INTO "bets" VALUES(36,1,25,0,86);
INSERT INTO "bets" VALUES(36,3,66,0,87);
INSERT INTO "bets" VALUES(36,5,25,0,88);
INSERT INTO "bets" VALUES(37,1,30,0,89);
INSERT INTO "bets" VALUES(37,3,60,0,90);
INSERT INTO "bets" VALUES(37,5,18,0,91);
INSERT INTO "bets" VALUES(38,1,40,0,92);
INSERT INTO "bets" VALUES(38,3,65,0,93);
INSERT INTO "bets" VALUES(38,5,20,0,94);
INSERT INTO "bets" VALUES(39,1,25,0,95);
INSERT INTO "bets" VALUES(39,3,66,0,96);
INSERT INTO "bets" VALUES(39,5,20,0,97);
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
INSERT INTO "casts" VALUES(1,0,3,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(1,0,4,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(1,0,5,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(1,0,6,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(1,0,7,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(1,0,8,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(1,0,9,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(1,0,10,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(1,1,1,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(1,1,2,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(1,1,3,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(1,1,4,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(1,1,5,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(1,1,6,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(1,1,7,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(1,1,8,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(1,1,9,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(1,1,10,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(2,0,12,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(2,0,13,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(2,0,14,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(2,0,15,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(2,0,16,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(2,0,17,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(2,0,18,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(2,0,19,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(2,0,20,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(2,0,21,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(2,0,35,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(2,0,36,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(2,0,37,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(2,0,38,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(2,0,39,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(2,1,12,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(2,1,13,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(2,1,14,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(2,1,15,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(2,1,16,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(2,1,17,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(2,1,18,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(2,1,19,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(2,1,20,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(2,1,21,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(3,0,24,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(3,0,25,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(3,0,26,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(3,0,27,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(3,0,28,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(3,0,29,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(3,0,30,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(3,0,31,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(3,0,32,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(3,1,24,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(3,1,25,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(3,1,26,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(3,1,27,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(3,1,28,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(3,1,29,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(3,1,30,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(3,1,31,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(3,1,32,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(5,0,34,0,'2026-01-01',1);
CREATE TABLE errands (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL REFERENCES servers,
    channel INTEGER NOT NULL,
    night INTEGER NOT NULL,
    task TEXT NOT NULL
) STRICT;
CREATE TABLE gains (
    player INTEGER NOT NULL,
    casting INTEGER NOT NULL,
    nicks TEXT NOT NULL,
    main INTEGER NOT NULL,
    gain INTEGER NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (player, casting, nicks, main, gain)
) STRICT, WITHOUT ROWID;
INSERT INTO "gains" VALUES(1,0,'classic',7,40,1);
INSERT INTO "gains" VALUES(1,1,'classic',7,2,10);
INSERT INTO "gains" VALUES(2,0,'classic',7,14,1);
INSERT INTO "gains" VALUES(2,1,'classic',7,1,10);
INSERT INTO "gains" VALUES(2,1,'classic',7,108,1);
INSERT INTO "gains" VALUES(2,1,'classic',7,111,1);
INSERT INTO "gains" VALUES(2,1,'classic',7,115,1);
INSERT INTO "gains" VALUES(2,1,'classic',7,116,1);
INSERT INTO "gains" VALUES(2,1,'classic',7,125,1);
INSERT INTO "gains" VALUES(3,0,'classic',7,65,1);
INSERT INTO "gains" VALUES(3,1,'classic',7,2,9);
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL REFERENCES servers,
    channel INTEGER NOT NULL,
    snapshot_version INTEGER NOT NULL,
    snapshot TEXT NOT NULL,  -- holds the round in play, and so the only live secret
    day TEXT,                -- with `season`, stamped when it ends; null while it runs
    season INTEGER,
    best_gain INTEGER        -- of a person, in a game that counts on the leaderboard
, unreadable TEXT, for_points INTEGER NOT NULL DEFAULT 0, night INTEGER) STRICT;
INSERT INTO "games" VALUES(1,1,100,2,'{"game":1,"host":1,"options":{"stack":500,"variant":"classic","main":"seven","nicks":"classic","fixed_bet":1,"max_bet":null,"rounds":0,"target":null,"minutes":null,"language":"en","inherited":["stack","language"]},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":1,"rounds":null,"target":null,"minutes":null,"closing":false},"seats":[{"player":1,"stack":520,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":true,"went_out":0},{"player":2,"stack":490,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":1,"last_turn":0,"has_played":true,"went_out":0},{"player":3,"stack":490,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":1,"last_turn":0,"has_played":true,"went_out":0}],"phase":{"ending":"host","winners":[1],"ranked":true,"kind":"over"},"turn":13,"turn_began":0.0,"deadline":60.0,"began":0.0,"idle":0,"last_settled":0.0,"played":10,"rematch":null,"last_side_stakes":{},"rail_until":0,"fixture":null}','2026-01-01',1,20,NULL,1,NULL);
INSERT INTO "games" VALUES(2,1,100,2,'{"game":2,"host":2,"options":{"stack":500,"variant":"classic","main":"seven","nicks":"classic","fixed_bet":1,"max_bet":null,"rounds":0,"target":null,"minutes":null,"language":"en","inherited":["stack","language"]},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":1,"rounds":null,"target":null,"minutes":null,"closing":false},"seats":[{"player":2,"stack":510,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":true,"went_out":0},{"player":1,"stack":490,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":1,"last_turn":0,"has_played":true,"went_out":0},{"player":3,"stack":500,"team":null,"parting":"kicked","gone":true,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"went_out":0}],"phase":{"ending":"host","winners":[2],"ranked":true,"kind":"over"},"turn":13,"turn_began":0.0,"deadline":60.0,"began":0.0,"idle":0,"last_settled":0.0,"played":10,"rematch":null,"last_side_stakes":{},"rail_until":0,"fixture":null}','2026-01-01',1,10,NULL,1,NULL);
INSERT INTO "games" VALUES(3,1,100,2,'{"game":3,"host":3,"options":{"stack":500,"variant":"classic","main":"seven","nicks":"classic","fixed_bet":1,"max_bet":null,"rounds":0,"target":null,"minutes":null,"language":"en","inherited":["stack","language"]},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":1,"rounds":null,"target":null,"minutes":null,"closing":false},"seats":[{"player":3,"stack":518,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":true,"went_out":0},{"player":1,"stack":491,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":1,"last_turn":0,"has_played":true,"went_out":0},{"player":2,"stack":491,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":1,"last_turn":0,"has_played":true,"went_out":0}],"phase":{"ending":"host","winners":[3],"ranked":true,"kind":"over"},"turn":13,"turn_began":0.0,"deadline":60.0,"began":0.0,"idle":0,"last_settled":0.0,"played":10,"rematch":null,"last_side_stakes":{},"rail_until":0,"fixture":null}','2026-01-01',1,18,NULL,1,NULL);
INSERT INTO "games" VALUES(4,1,200,2,'{"game":4,"host":0,"options":{"stack":500,"variant":"classic","main":"called","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":6,"target":null,"minutes":null,"language":"en","inherited":[]},"clocks":{"bet_seconds":15,"turn_seconds":30},"terms":{"cap":66,"rounds":6,"target":null,"minutes":null,"closing":false},"seats":[{"player":5,"stack":273,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":20,"last_turn":1,"has_played":true,"went_out":0},{"player":2,"stack":1089,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":14,"last_turn":5,"has_played":true,"went_out":0},{"player":1,"stack":385,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":25,"last_turn":0,"has_played":true,"went_out":0},{"player":3,"stack":253,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":66,"last_turn":0,"has_played":true,"went_out":0}],"phase":{"ending":"rounds","winners":[2],"ranked":true,"kind":"over"},"turn":19,"turn_began":0.0,"deadline":30.0,"began":0.0,"idle":0,"last_settled":0.0,"played":6,"rematch":null,"last_side_stakes":{},"rail_until":0,"fixture":{"night":1,"heat":null,"places":1,"here":[5,2,1,3],"moved":[5,2,1,3]}}','2026-01-01',1,NULL,NULL,0,1);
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
INSERT INTO "ledger" VALUES(2,1,1767268800.0,1,0,1,1,500,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(3,1,1767268800.0,0,0,2,0,5000,'welcome',NULL,NULL);
INSERT INTO "ledger" VALUES(4,1,1767268800.0,2,0,2,1,500,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(5,1,1767268800.0,0,0,3,0,5000,'welcome',NULL,NULL);
INSERT INTO "ledger" VALUES(6,1,1767268800.0,3,0,3,1,500,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(7,1,1767268800.0,2,1,1,1,1,'bet',1,NULL);
INSERT INTO "ledger" VALUES(8,1,1767268800.0,3,1,1,1,1,'bet',1,NULL);
INSERT INTO "ledger" VALUES(9,1,1767268800.0,2,1,1,1,1,'bet',2,NULL);
INSERT INTO "ledger" VALUES(10,1,1767268800.0,3,1,1,1,1,'bet',2,NULL);
INSERT INTO "ledger" VALUES(11,1,1767268800.0,2,1,1,1,1,'bet',3,NULL);
INSERT INTO "ledger" VALUES(12,1,1767268800.0,3,1,1,1,1,'bet',3,NULL);
INSERT INTO "ledger" VALUES(13,1,1767268800.0,2,1,1,1,1,'bet',4,NULL);
INSERT INTO "ledger" VALUES(14,1,1767268800.0,3,1,1,1,1,'bet',4,NULL);
INSERT INTO "ledger" VALUES(15,1,1767268800.0,2,1,1,1,1,'bet',5,NULL);
INSERT INTO "ledger" VALUES(16,1,1767268800.0,3,1,1,1,1,'bet',5,NULL);
INSERT INTO "ledger" VALUES(17,1,1767268800.0,2,1,1,1,1,'bet',6,NULL);
INSERT INTO "ledger" VALUES(18,1,1767268800.0,3,1,1,1,1,'bet',6,NULL);
INSERT INTO "ledger" VALUES(19,1,1767268800.0,2,1,1,1,1,'bet',7,NULL);
INSERT INTO "ledger" VALUES(20,1,1767268800.0,3,1,1,1,1,'bet',7,NULL);
INSERT INTO "ledger" VALUES(21,1,1767268800.0,2,1,1,1,1,'bet',8,NULL);
INSERT INTO "ledger" VALUES(22,1,1767268800.0,3,1,1,1,1,'bet',8,NULL);
INSERT INTO "ledger" VALUES(23,1,1767268800.0,2,1,1,1,1,'bet',9,NULL);
INSERT INTO "ledger" VALUES(24,1,1767268800.0,3,1,1,1,1,'bet',9,NULL);
INSERT INTO "ledger" VALUES(25,1,1767268800.0,2,1,1,1,1,'bet',10,NULL);
INSERT INTO "ledger" VALUES(26,1,1767268800.0,3,1,1,1,1,'bet',10,NULL);
INSERT INTO "ledger" VALUES(27,1,1767268800.0,1,1,1,0,520,'stand-up',NULL,NULL);
INSERT INTO "ledger" VALUES(28,1,1767268800.0,2,1,2,0,490,'stand-up',NULL,NULL);
INSERT INTO "ledger" VALUES(29,1,1767268800.0,3,1,3,0,490,'stand-up',NULL,NULL);
INSERT INTO "ledger" VALUES(30,1,1767268800.0,2,0,2,2,500,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(31,1,1767268800.0,1,0,1,2,500,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(32,1,1767268800.0,3,0,3,2,500,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(33,1,1767268800.0,3,2,3,0,500,'stand-up',NULL,NULL);
INSERT INTO "ledger" VALUES(34,1,1767268800.0,3,0,3,2,500,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(35,1,1767268800.0,3,2,3,0,500,'stand-up',NULL,NULL);
INSERT INTO "ledger" VALUES(36,1,1767268800.0,1,2,2,2,1,'bet',12,NULL);
INSERT INTO "ledger" VALUES(37,1,1767268800.0,1,2,2,2,1,'bet',13,NULL);
INSERT INTO "ledger" VALUES(38,1,1767268800.0,1,2,2,2,1,'bet',14,NULL);
INSERT INTO "ledger" VALUES(39,1,1767268800.0,1,2,2,2,1,'bet',15,NULL);
INSERT INTO "ledger" VALUES(40,1,1767268800.0,1,2,2,2,1,'bet',16,NULL);
INSERT INTO "ledger" VALUES(41,1,1767268800.0,1,2,2,2,1,'bet',17,NULL);
INSERT INTO "ledger" VALUES(42,1,1767268800.0,1,2,2,2,1,'bet',18,NULL);
INSERT INTO "ledger" VALUES(43,1,1767268800.0,1,2,2,2,1,'bet',19,NULL);
INSERT INTO "ledger" VALUES(44,1,1767268800.0,1,2,2,2,1,'bet',20,NULL);
INSERT INTO "ledger" VALUES(45,1,1767268800.0,1,2,2,2,1,'bet',21,NULL);
INSERT INTO "ledger" VALUES(46,1,1767268800.0,2,2,2,0,510,'stand-up',NULL,NULL);
INSERT INTO "ledger" VALUES(47,1,1767268800.0,1,2,1,0,490,'stand-up',NULL,NULL);
INSERT INTO "ledger" VALUES(48,1,1767268800.0,3,0,3,3,500,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(49,1,1767268800.0,1,0,1,3,500,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(50,1,1767268800.0,2,0,2,3,500,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(51,1,1767268800.0,1,3,3,3,1,'bet',23,NULL);
INSERT INTO "ledger" VALUES(52,1,1767268800.0,2,3,3,3,1,'bet',23,NULL);
INSERT INTO "ledger" VALUES(53,1,1767268800.0,1,3,3,3,1,'bet',24,NULL);
INSERT INTO "ledger" VALUES(54,1,1767268800.0,2,3,3,3,1,'bet',24,NULL);
INSERT INTO "ledger" VALUES(55,1,1767268800.0,1,3,3,3,1,'bet',25,NULL);
INSERT INTO "ledger" VALUES(56,1,1767268800.0,2,3,3,3,1,'bet',25,NULL);
INSERT INTO "ledger" VALUES(57,1,1767268800.0,1,3,3,3,1,'bet',26,NULL);
INSERT INTO "ledger" VALUES(58,1,1767268800.0,2,3,3,3,1,'bet',26,NULL);
INSERT INTO "ledger" VALUES(59,1,1767268800.0,1,3,3,3,1,'bet',27,NULL);
INSERT INTO "ledger" VALUES(60,1,1767268800.0,2,3,3,3,1,'bet',27,NULL);
INSERT INTO "ledger" VALUES(61,1,1767268800.0,1,3,3,3,1,'bet',28,NULL);
INSERT INTO "ledger" VALUES(62,1,1767268800.0,2,3,3,3,1,'bet',28,NULL);
INSERT INTO "ledger" VALUES(63,1,1767268800.0,1,3,3,3,1,'bet',29,NULL);
INSERT INTO "ledger" VALUES(64,1,1767268800.0,2,3,3,3,1,'bet',29,NULL);
INSERT INTO "ledger" VALUES(65,1,1767268800.0,1,3,3,3,1,'bet',30,NULL);
INSERT INTO "ledger" VALUES(66,1,1767268800.0,2,3,3,3,1,'bet',30,NULL);
INSERT INTO "ledger" VALUES(67,1,1767268800.0,1,3,3,3,1,'bet',31,NULL);
INSERT INTO "ledger" VALUES(68,1,1767268800.0,2,3,3,3,1,'bet',31,NULL);
INSERT INTO "ledger" VALUES(69,1,1767268800.0,1,3,3,3,1,'bet',32,NULL);
INSERT INTO "ledger" VALUES(70,1,1767268800.0,2,3,3,3,1,'bet',32,NULL);
INSERT INTO "ledger" VALUES(71,1,1767268800.0,3,3,3,0,520,'stand-up',NULL,NULL);
INSERT INTO "ledger" VALUES(72,1,1767268800.0,1,3,1,0,490,'stand-up',NULL,NULL);
INSERT INTO "ledger" VALUES(73,1,1767268800.0,2,3,2,0,490,'stand-up',NULL,NULL);
INSERT INTO "ledger" VALUES(74,1,1767268800.0,3,0,1,0,1,'reversal',23,51);
INSERT INTO "ledger" VALUES(75,1,1767268800.0,3,0,2,0,1,'reversal',23,52);
INSERT INTO "ledger" VALUES(76,1,1767268800.0,0,0,5,4,500,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(77,1,1767268800.0,0,0,2,4,500,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(78,1,1767268800.0,0,0,1,4,500,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(79,1,1767268800.0,0,0,3,4,500,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(80,1,1767268800.0,5,4,2,4,14,'bet',34,NULL);
INSERT INTO "ledger" VALUES(81,1,1767268800.0,5,4,1,4,40,'bet',34,NULL);
INSERT INTO "ledger" VALUES(82,1,1767268800.0,5,4,3,4,65,'bet',34,NULL);
INSERT INTO "ledger" VALUES(83,1,1767268800.0,1,4,2,4,35,'bet',35,NULL);
INSERT INTO "ledger" VALUES(84,1,1767268800.0,3,4,2,4,55,'bet',35,NULL);
INSERT INTO "ledger" VALUES(85,1,1767268800.0,5,4,2,4,25,'bet',35,NULL);
INSERT INTO "ledger" VALUES(86,1,1767268800.0,1,4,2,4,25,'bet',36,NULL);
INSERT INTO "ledger" VALUES(87,1,1767268800.0,3,4,2,4,66,'bet',36,NULL);
INSERT INTO "ledger" VALUES(88,1,1767268800.0,5,4,2,4,25,'bet',36,NULL);
INSERT INTO "ledger" VALUES(89,1,1767268800.0,1,4,2,4,30,'bet',37,NULL);
INSERT INTO "ledger" VALUES(90,1,1767268800.0,3,4,2,4,60,'bet',37,NULL);
INSERT INTO "ledger" VALUES(91,1,1767268800.0,5,4,2,4,18,'bet',37,NULL);
INSERT INTO "ledger" VALUES(92,1,1767268800.0,1,4,2,4,40,'bet',38,NULL);
INSERT INTO "ledger" VALUES(93,1,1767268800.0,3,4,2,4,65,'bet',38,NULL);
INSERT INTO "ledger" VALUES(94,1,1767268800.0,5,4,2,4,20,'bet',38,NULL);
INSERT INTO "ledger" VALUES(95,1,1767268800.0,1,4,2,4,25,'bet',39,NULL);
INSERT INTO "ledger" VALUES(96,1,1767268800.0,3,4,2,4,66,'bet',39,NULL);
INSERT INTO "ledger" VALUES(97,1,1767268800.0,5,4,2,4,20,'bet',39,NULL);
INSERT INTO "ledger" VALUES(98,1,1767268800.0,5,4,0,0,273,'stand-up',NULL,NULL);
INSERT INTO "ledger" VALUES(99,1,1767268800.0,2,4,0,0,1089,'stand-up',NULL,NULL);
INSERT INTO "ledger" VALUES(100,1,1767268800.0,1,4,0,0,385,'stand-up',NULL,NULL);
INSERT INTO "ledger" VALUES(101,1,1767268800.0,3,4,0,0,253,'stand-up',NULL,NULL);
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
, channel INTEGER) STRICT;
INSERT INTO "log" VALUES(1,1,1767268800.0,'kick',4,3,NULL,'rowdy','{}',NULL,NULL,NULL,100);
INSERT INTO "log" VALUES(2,1,1767268800.0,'void',4,NULL,23,'cocked dice','{"changes":[{"player":3,"purse":-2},{"player":1,"purse":1},{"player":2,"purse":1}]}',NULL,NULL,NULL,100);
INSERT INTO "log" VALUES(3,1,1767268800.0,'begin-night',4,NULL,NULL,'','{"night":1}',NULL,NULL,NULL,200);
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
INSERT INTO "nights" VALUES(1,1,200,'{"number":1,"channel":200,"plan":{"opener":4,"variant":"classic","rounds":6,"when":null,"weekly":null,"role":null,"language":"en"},"state":"over","entrants":[1,2,3,5],"ready":[],"withdrawn":[],"stages":[[{"players":[5,2,1,3],"places":1,"game":4,"channel":200,"result":{"ending":"rounds","stacks":{"5":273,"2":1089,"1":385,"3":253},"moved":[5,2,1,3]},"through":[2],"dice":{}}]],"champion":2,"off":null,"called_off_before":0,"cue":5}',NULL,NULL,'2026-01-01',1);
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
INSERT INTO "outboxes" VALUES(100,1,3,'[]',121,119,0.0,0,0);
INSERT INTO "outboxes" VALUES(200,1,4,'[]',65,65,0.0,0,0);
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    server INTEGER NOT NULL REFERENCES servers,
    user INTEGER,
    name TEXT,
    forgotten INTEGER,  -- their number among this server's forgotten players
    daily_at REAL,
    daily_due REAL, username TEXT,
    UNIQUE (server, user)
) STRICT;
INSERT INTO "players" VALUES(1,1,1,'player 1',NULL,NULL,NULL,'');
INSERT INTO "players" VALUES(2,1,2,'player 2',NULL,NULL,NULL,'');
INSERT INTO "players" VALUES(3,1,3,'player 3',NULL,NULL,NULL,'');
INSERT INTO "players" VALUES(4,1,99,'player 99',NULL,NULL,NULL,'');
INSERT INTO "players" VALUES(5,1,4,'player 4',NULL,NULL,NULL,'');
CREATE TABLE previews (
    id INTEGER PRIMARY KEY,  -- of the interaction that asked
    server INTEGER NOT NULL REFERENCES servers,
    actor INTEGER NOT NULL,
    subject INTEGER,
    round INTEGER NOT NULL,
    reason TEXT NOT NULL
) STRICT;
INSERT INTO "previews" VALUES(49,1,4,NULL,23,'cocked dice');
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
    season INTEGER NOT NULL,
    UNIQUE (server, number)
) STRICT;
INSERT INTO "rounds" VALUES(1,1,1,100,1,'classic','seven',1,7,'nick','05d9b208a359ff696b29dffe25a8189665fc7c4be636b56225665ae98a860330','[[3, 4, 5, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(2,1,2,100,1,'classic','seven',1,7,'nick','f36aa8a4a76b0b74241f985f5291c7db527d94507481c709d0dcd35a9b1b93a0','[[3, 4, 6, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(3,1,3,100,1,'classic','seven',1,7,'nick','964fafebde46131dac31c982fca8e2496c3cf0df9d48be541f68ce0bfb74f5c8','[[3, 4, 7, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(4,1,4,100,1,'classic','seven',1,7,'nick','65a3f6486ac06f282bd2cfc9a145db9ab242e23757bf2ac80c073709196eed33','[[3, 4, 8, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(5,1,5,100,1,'classic','seven',1,7,'nick','1c1bc6dac0d8ee68a3904c46488de55e11e31fd85dd4563ba86d3db5c5241a2f','[[3, 4, 9, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(6,1,6,100,1,'classic','seven',1,7,'nick','9a1da8b687c67280238b0e2eb1f1e9059545d392e724fe1d8175e8d4b130b9c4','[[3, 4, 10, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(7,1,7,100,1,'classic','seven',1,7,'nick','be4dafe4ae6b9bc335a15d4e97c53401727da6dde833e6f7f6e30566a89528eb','[[3, 4, 11, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(8,1,8,100,1,'classic','seven',1,7,'nick','baf4e0549fa09cdc41489782abc094a083dd31164cccc1d06daf9d343f58f11c','[[3, 4, 12, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(9,1,9,100,1,'classic','seven',1,7,'nick','ef129f92e16ffe0e50e0c2ece780e92a197db54ca077df36a2c7cbbef8370e1c','[[3, 4, 13, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(10,1,10,100,1,'classic','seven',1,7,'nick','4e6707d113804a65fbdba22eb34058d3e7999647136be0c354584700630d8617','[[3, 4, 14, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(11,1,11,100,1,'classic','seven',1,7,'off','34c7beccd4a093bc0da464e83ec71723349ac5454a2b9d8e7768af7965b69556','[]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(12,1,12,100,2,'classic','seven',2,7,'nick','89c3ea92825ec9c7928c2b7a9bbe65775d2f4c6ee1a36aa4412c5a8e1a05a58d','[[3, 4, 23, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(13,1,13,100,2,'classic','seven',2,7,'nick','5186ced22035b3ade0ee95ad04453bcd1583ac8ce1da8c103f5be3680e77432f','[[3, 4, 24, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(14,1,14,100,2,'classic','seven',2,7,'nick','4f1b37be66330bbcd015dde2c43b58cb0c62ed492e6965d5a4e0232ffd003f05','[[3, 4, 25, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(15,1,15,100,2,'classic','seven',2,7,'nick','bd3891d33c61b1f9413c42991243b26267192ff24ced9cf7b1f534dc9d0e85cf','[[3, 4, 26, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(16,1,16,100,2,'classic','seven',2,7,'nick','e0303ba773a35bb43dbbaa0795cdab38903b15ba3d44424a768702aa0ca796a6','[[3, 4, 27, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(17,1,17,100,2,'classic','seven',2,7,'nick','1137ddb42b34242ee911ee4baf129cd00d35ad9183d215c93e1aa9f9f084aa4a','[[3, 4, 28, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(18,1,18,100,2,'classic','seven',2,7,'nick','ccba4d08f11ac13f06d19551c2e41f7aff8307c5c1cfebf244259113a18f738f','[[3, 4, 29, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(19,1,19,100,2,'classic','seven',2,7,'nick','35d9e4af170cc8925847e8772ced9918df601526f199a690c2de946b57d210bc','[[3, 4, 30, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(20,1,20,100,2,'classic','seven',2,7,'nick','0dfb133fadd4da53134f13e81c86a5224bd83cade32bfaa898b5a2ca21783c7b','[[3, 4, 31, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(21,1,21,100,2,'classic','seven',2,7,'nick','3c34d27c8aeb9e393e74a87ba55f229b46c1dede06eba5908a7bf860c582e440','[[3, 4, 32, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(22,1,22,100,2,'classic','seven',2,7,'off','cb410c7aabe181d3ccb2f868fedbdaaea5006624cbb3c3f219e6bf5d5e94febc','[]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(23,1,23,100,3,'classic','seven',3,7,'nick','eecb3ac9025c295df4f9a8e2e850e89d5523ab6d999bd5fdff91bd9ca333f9e1','[[3, 4, 38, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(24,1,24,100,3,'classic','seven',3,7,'nick','c39dca381e3147a3f0a5e067de19c17de2b5e8034c7eb1254967da2769eaf350','[[3, 4, 39, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(25,1,25,100,3,'classic','seven',3,7,'nick','26200ea18fad99acc27410e1b9ab831a53c5a3ab4fde706dfe899a2adf92b20c','[[3, 4, 40, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(26,1,26,100,3,'classic','seven',3,7,'nick','2d92b27f61fc0d4ffb7c757cfcddbe5189a4ab621955228686e969c7dfda1d68','[[3, 4, 41, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(27,1,27,100,3,'classic','seven',3,7,'nick','fa7ad3ca8a8951c1dbdc60773d6d1d77091b5c22f3398562647f20c078a6e728','[[3, 4, 42, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(28,1,28,100,3,'classic','seven',3,7,'nick','e62d058295c3fdb543c6030a987c0000ae21c3849c4017798af6142dd997e727','[[3, 4, 43, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(29,1,29,100,3,'classic','seven',3,7,'nick','89cebf9aa1bd8666faf6a0e604c80427a8bfa34582b48772ecc6f07e43e6cc16','[[3, 4, 44, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(30,1,30,100,3,'classic','seven',3,7,'nick','0a77de91c17518d60d51ad714690d44246b3a17dbb3a0b7973c50a3ad9b3d0ce','[[3, 4, 45, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(31,1,31,100,3,'classic','seven',3,7,'nick','9252e2d70ebf21ecc25af4a3135ad0e96edc38e6829bdf68e89dae9537e0f36a','[[3, 4, 46, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(32,1,32,100,3,'classic','seven',3,7,'nick','52c7839bbb9fd98e82c1d714bad4e92f228b296f90ccecdebfa4c68eff3dee07','[[3, 4, 47, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(33,1,33,100,3,'classic','seven',3,7,'off','531625e77ac3912312b0da000c95d9ebaefa1f8efc57470c428f55fef256797f','[]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(34,1,34,200,4,'classic','called',5,7,'main','f8f4416aef55bf94d47a1e7c0112fd21cc15806c733b0bc604234f3d3e8ea4b7','[[1, 5, 65, 0], [5, 4, 66, 0], [2, 2, 66, 0], [1, 3, 66, 0], [1, 6, 66, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(35,1,35,200,4,'classic','called',2,7,'nick','4056d742917db56506697334f13c372d359ecdcd12d1c9047ef3a0cb9626db4e','[[5, 6, 71, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(36,1,36,200,4,'classic','called',2,7,'chance','7d23336ee2cefbfc5c6fda793a23e0aab28cd84191ec41e9edbb016f4dd21df2','[[2, 3, 76, 0], [6, 2, 77, 0], [2, 3, 77, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(37,1,37,200,4,'classic','called',2,7,'chance','f85d8845e5ac38502fefe0de2794cfaec791c32a5d3333eac58603cf8ddbe57b','[[2, 2, 82, 0], [3, 6, 83, 0], [2, 3, 83, 0], [6, 6, 83, 0], [4, 5, 83, 0], [5, 5, 83, 0], [1, 3, 83, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(38,1,38,200,4,'classic','called',2,7,'chance','4bba6a80312ebb21fecdb31944652b6536705510f2ea3ef895b56d989ff70f07','[[1, 4, 88, 0], [4, 6, 89, 0], [2, 1, 89, 0], [4, 4, 89, 0], [2, 6, 89, 0], [1, 2, 89, 0], [4, 1, 89, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(39,1,39,200,4,'classic','called',2,7,'chance','3771aacda8eb43d84358caaccfb83eb8c7f04bdd6d1cead13f32464d5e032e82','[[5, 5, 94, 0], [2, 6, 95, 0], [6, 2, 95, 0], [1, 4, 95, 0], [2, 1, 95, 0], [1, 5, 95, 0], [4, 1, 95, 0], [3, 1, 95, 0], [4, 1, 95, 0], [1, 3, 95, 0], [5, 4, 95, 0], [4, 6, 95, 0]]',1767268800.0,'2026-01-01',1);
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
    priority INTEGER NOT NULL,  -- those few are the lowest
    PRIMARY KEY (server, kind, number, player)
) STRICT, WITHOUT ROWID;
INSERT INTO "scores" VALUES(1,'game',1,1,2,'2026-01-01',1,'day:2026-01-01',11);
INSERT INTO "scores" VALUES(1,'game',1,2,0,'2026-01-01',1,'day:2026-01-01',11);
INSERT INTO "scores" VALUES(1,'game',1,3,0,'2026-01-01',1,'day:2026-01-01',11);
INSERT INTO "scores" VALUES(1,'game',2,1,1,'2026-01-01',1,'day:2026-01-01',22);
INSERT INTO "scores" VALUES(1,'game',2,2,2,'2026-01-01',1,'day:2026-01-01',22);
INSERT INTO "scores" VALUES(1,'game',2,3,0,'2026-01-01',1,'day:2026-01-01',22);
INSERT INTO "scores" VALUES(1,'night',1,1,2,'2026-01-01',1,'week:2025-12-29 season:1',-2);
INSERT INTO "scores" VALUES(1,'night',1,2,3,'2026-01-01',1,'week:2025-12-29 season:1',-3);
INSERT INTO "scores" VALUES(1,'night',1,3,0,'2026-01-01',1,'week:2025-12-29 season:1',0);
INSERT INTO "scores" VALUES(1,'night',1,5,1,'2026-01-01',1,'week:2025-12-29 season:1',-1);
CREATE TABLE servers (
    server INTEGER PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}',
    season INTEGER NOT NULL DEFAULT 1,
    rounds INTEGER NOT NULL DEFAULT 0,  -- the last round number given out
    leader INTEGER,                     -- of the season's winnings, as last announced
    removed_at REAL,                    -- when the server removed the bot
    purging INTEGER NOT NULL DEFAULT 0
, mark_key BLOB, may_have_copies INTEGER NOT NULL DEFAULT 0, first_season_of_points INTEGER NOT NULL DEFAULT 1) STRICT;
INSERT INTO "servers" VALUES(1,'{}',1,39,1,NULL,0,NULL,0,1);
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
CREATE TABLE side_tallies (
    player INTEGER NOT NULL,
    amount INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    won INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    PRIMARY KEY (player, amount, wins)
) STRICT, WITHOUT ROWID;
CREATE TABLE stays (
    server INTEGER NOT NULL REFERENCES servers,
    game INTEGER NOT NULL,
    player INTEGER NOT NULL,
    first INTEGER,
    last INTEGER,
    PRIMARY KEY (server, game, player)
) STRICT, WITHOUT ROWID;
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
INSERT INTO "tallies" VALUES(1,0,'classic',7,25,1,-134,40);
INSERT INTO "tallies" VALUES(1,1,'classic',7,10,10,20,2);
INSERT INTO "tallies" VALUES(2,0,'classic',7,20,1,-5,14);
INSERT INTO "tallies" VALUES(2,1,'classic',7,15,15,585,125);
INSERT INTO "tallies" VALUES(3,0,'classic',7,16,1,-257,65);
INSERT INTO "tallies" VALUES(3,1,'classic',7,9,9,18,2);
INSERT INTO "tallies" VALUES(5,0,'classic',7,5,0,-108,0);
INSERT INTO "tallies" VALUES(5,1,'classic',7,1,0,-119,0);
CREATE TABLE thrown (
    player INTEGER NOT NULL,
    total INTEGER NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (player, total)
) STRICT, WITHOUT ROWID;
INSERT INTO "thrown" VALUES(1,7,10);
INSERT INTO "thrown" VALUES(2,3,3);
INSERT INTO "thrown" VALUES(2,4,4);
INSERT INTO "thrown" VALUES(2,5,8);
INSERT INTO "thrown" VALUES(2,6,1);
INSERT INTO "thrown" VALUES(2,7,10);
INSERT INTO "thrown" VALUES(2,8,5);
INSERT INTO "thrown" VALUES(2,9,3);
INSERT INTO "thrown" VALUES(2,10,4);
INSERT INTO "thrown" VALUES(2,11,1);
INSERT INTO "thrown" VALUES(2,12,1);
INSERT INTO "thrown" VALUES(3,7,9);
INSERT INTO "thrown" VALUES(5,4,2);
INSERT INTO "thrown" VALUES(5,6,1);
INSERT INTO "thrown" VALUES(5,7,1);
INSERT INTO "thrown" VALUES(5,9,1);
CREATE TABLE titles (
    server INTEGER NOT NULL REFERENCES servers,
    kind TEXT NOT NULL,       -- season or night
    number INTEGER NOT NULL,  -- of that season or night
    player INTEGER NOT NULL,
    day TEXT NOT NULL,
    season INTEGER NOT NULL,
    PRIMARY KEY (server, kind, number, player)
) STRICT, WITHOUT ROWID;
INSERT INTO "titles" VALUES(1,'night',1,2,'2026-01-01',1);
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
INSERT INTO "totals" VALUES(1,'all',1,29,1,1,10,10,10,-114,10,10,35,1,10,5,3,0);
INSERT INTO "totals" VALUES(1,'all',2,29,-9,1,10,10,10,580,15,15,35,12,39,5,3,1);
INSERT INTO "totals" VALUES(1,'all',3,19,8,1,9,9,9,-239,9,9,25,24,32,0,3,0);
INSERT INTO "totals" VALUES(1,'all',5,0,0,0,0,0,0,-227,0,0,6,34,34,1,1,0);
INSERT INTO "totals" VALUES(1,'day:2026-01-01',1,29,1,1,10,10,10,-114,10,10,35,1,10,5,3,0);
INSERT INTO "totals" VALUES(1,'day:2026-01-01',2,29,-9,1,10,10,10,580,15,15,35,12,39,5,3,1);
INSERT INTO "totals" VALUES(1,'day:2026-01-01',3,19,8,1,9,9,9,-239,9,9,25,24,32,0,3,0);
INSERT INTO "totals" VALUES(1,'day:2026-01-01',5,0,0,0,0,0,0,-227,0,0,6,34,34,1,1,0);
INSERT INTO "totals" VALUES(1,'month:2026-01',1,29,1,1,10,10,10,-114,10,10,35,1,10,5,3,0);
INSERT INTO "totals" VALUES(1,'month:2026-01',2,29,-9,1,10,10,10,580,15,15,35,12,39,5,3,1);
INSERT INTO "totals" VALUES(1,'month:2026-01',3,19,8,1,9,9,9,-239,9,9,25,24,32,0,3,0);
INSERT INTO "totals" VALUES(1,'month:2026-01',5,0,0,0,0,0,0,-227,0,0,6,34,34,1,1,0);
INSERT INTO "totals" VALUES(1,'season:1',1,29,1,1,10,10,10,-114,10,10,35,1,10,5,3,0);
INSERT INTO "totals" VALUES(1,'season:1',2,29,-9,1,10,10,10,580,15,15,35,12,39,5,3,1);
INSERT INTO "totals" VALUES(1,'season:1',3,19,8,1,9,9,9,-239,9,9,25,24,32,0,3,0);
INSERT INTO "totals" VALUES(1,'season:1',5,0,0,0,0,0,0,-227,0,0,6,34,34,1,1,0);
INSERT INTO "totals" VALUES(1,'week:2025-12-29',1,29,1,1,10,10,10,-114,10,10,35,1,10,5,3,0);
INSERT INTO "totals" VALUES(1,'week:2025-12-29',2,29,-9,1,10,10,10,580,15,15,35,12,39,5,3,1);
INSERT INTO "totals" VALUES(1,'week:2025-12-29',3,19,8,1,9,9,9,-239,9,9,25,24,32,0,3,0);
INSERT INTO "totals" VALUES(1,'week:2025-12-29',5,0,0,0,0,0,0,-227,0,0,6,34,34,1,1,0);
CREATE TABLE winners (
    game INTEGER NOT NULL,
    player INTEGER NOT NULL,
    server INTEGER NOT NULL REFERENCES servers,
    PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;
INSERT INTO "winners" VALUES(1,1,1);
INSERT INTO "winners" VALUES(2,2,1);
INSERT INTO "winners" VALUES(3,3,1);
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
CREATE INDEX outboxes_by_server ON outboxes (server);
CREATE INDEX outboxes_by_game ON outboxes (game);
CREATE INDEX winners_by_server ON winners (server);
CREATE INDEX previews_by_server ON previews (server);
CREATE INDEX totals_by_points ON totals (server, period, points DESC, scored) WHERE points > 0;
CREATE INDEX scores_by_span ON scores (player, span, priority, number);
CREATE INDEX titles_by_player ON titles (player, kind, number);
CREATE INDEX side_bets_by_player ON side_bets (player, round);
CREATE UNIQUE INDEX nights_one_per_channel ON nights (server, channel) WHERE day IS NULL;
CREATE INDEX nights_by_channel ON nights (server, channel, number);
CREATE INDEX errands_by_channel ON errands (server, channel);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',4);
INSERT INTO "sqlite_sequence" VALUES('log',3);
INSERT INTO "sqlite_sequence" VALUES('errands',11);
COMMIT;
PRAGMA user_version = 2;
