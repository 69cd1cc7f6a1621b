BEGIN TRANSACTION;
CREATE TABLE balances (
    server INTEGER NOT NULL REFERENCES servers,
    player INTEGER NOT NULL,
    game INTEGER NOT NULL,
    counters INTEGER NOT NULL CHECK (game = 0 OR counters >= 0),
    PRIMARY KEY (server, player, game)
) STRICT, WITHOUT ROWID;
INSERT INTO "balances" VALUES(1,0,0,-15000);
INSERT INTO "balances" VALUES(1,1,0,4920);
INSERT INTO "balances" VALUES(1,1,3,80);
INSERT INTO "balances" VALUES(1,2,0,4880);
INSERT INTO "balances" VALUES(1,2,3,120);
INSERT INTO "balances" VALUES(1,3,0,5000);
CREATE TABLE bets (
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    player INTEGER NOT NULL,
    amount INTEGER NOT NULL CHECK (amount > 0),
    void INTEGER NOT NULL,
    payment INTEGER,  -- the ledger row that settled it
    PRIMARY KEY (round, player)
) STRICT, WITHOUT ROWID;
INSERT INTO "bets" VALUES(1,2,5,1,5);
INSERT INTO "bets" VALUES(2,2,20,0,12);
INSERT INTO "bets" VALUES(3,2,20,0,18);
INSERT INTO "bets" VALUES(4,1,20,0,19);
INSERT INTO "bets" VALUES(5,1,20,0,20);
INSERT INTO "bets" VALUES(6,2,20,0,21);
INSERT INTO "bets" VALUES(7,2,20,0,22);
INSERT INTO "bets" VALUES(8,1,40,0,30);
INSERT INTO "bets" VALUES(8,3,55,0,28);
INSERT INTO "bets" VALUES(8,5,20,0,29);
CREATE TABLE casts (
    player INTEGER NOT NULL,
    ranked INTEGER NOT NULL,
    round INTEGER NOT NULL,
    won INTEGER NOT NULL,
    day TEXT NOT NULL,
    season INTEGER NOT NULL,
    PRIMARY KEY (player, ranked, round)
) STRICT, WITHOUT ROWID;
INSERT INTO "casts" VALUES(1,0,2,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(1,0,3,0,'2026-01-01',1);
INSERT INTO "casts" VALUES(1,0,6,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(1,0,7,0,'2026-01-01',1);
INSERT INTO "casts" VALUES(1,1,2,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(1,1,3,0,'2026-01-01',1);
INSERT INTO "casts" VALUES(1,1,6,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(1,1,7,0,'2026-01-01',1);
INSERT INTO "casts" VALUES(2,0,4,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(2,0,5,0,'2026-01-01',1);
INSERT INTO "casts" VALUES(2,0,8,0,'2026-01-01',1);
INSERT INTO "casts" VALUES(2,1,4,1,'2026-01-01',1);
INSERT INTO "casts" VALUES(2,1,5,0,'2026-01-01',1);
CREATE TABLE errands (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL REFERENCES servers,
    channel INTEGER NOT NULL,
    night INTEGER NOT NULL,
    task TEXT NOT NULL
) STRICT;
INSERT INTO "errands" VALUES(6,1,200,1,'{"sheet":"card","kind":"draw"}');
INSERT INTO "errands" VALUES(7,1,200,1,'{"players":[1,2,3,5],"kind":"summon"}');
INSERT INTO "errands" VALUES(18,1,201,2,'{"sheet":"card","kind":"draw"}');
INSERT INTO "errands" VALUES(20,1,201,2,'{"place":0,"message":888,"tries":0,"kind":"open-thread"}');
INSERT INTO "errands" VALUES(21,1,201,2,'{"place":1,"tries":0,"kind":"post-heat"}');
INSERT INTO "errands" VALUES(22,1,201,2,'{"sheet":"bracket","kind":"draw"}');
INSERT INTO "errands" VALUES(31,1,202,3,'{"sheet":"card","kind":"draw"}');
INSERT INTO "errands" VALUES(32,1,202,3,'{"sheet":"bracket","kind":"draw"}');
INSERT INTO "errands" VALUES(33,1,202,3,'{"word":"champion","player":3,"entry":null,"kind":"announce"}');
INSERT INTO "errands" VALUES(34,1,202,3,'{"role":777,"user":3,"give":true,"kind":"move-role"}');
CREATE TABLE gains (
    player INTEGER NOT NULL,
    casting INTEGER NOT NULL,
    nicks TEXT NOT NULL,
    main INTEGER NOT NULL,
    gain INTEGER NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (player, casting, nicks, main, gain)
) STRICT, WITHOUT ROWID;
INSERT INTO "gains" VALUES(1,0,'classic',7,20,1);
INSERT INTO "gains" VALUES(1,0,'classic',7,40,1);
INSERT INTO "gains" VALUES(1,1,'classic',7,20,2);
INSERT INTO "gains" VALUES(2,0,'classic',7,20,2);
INSERT INTO "gains" VALUES(2,1,'classic',7,20,1);
INSERT INTO "gains" VALUES(3,0,'classic',7,55,1);
INSERT INTO "gains" VALUES(5,0,'classic',7,20,1);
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
INSERT INTO "games" VALUES(1,1,100,2,'{"game":1,"host":1,"options":{"stack":100,"variant":"classic","main":"called","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null,"language":"en","inherited":["variant","language"]},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":40,"rounds":1,"target":null,"minutes":null,"closing":false},"seats":[{"player":1,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":false,"went_out":0},{"player":2,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":5,"last_turn":0,"has_played":false,"went_out":0}],"phase":{"ending":"rounds","winners":[],"ranked":false,"kind":"over"},"turn":4,"turn_began":0.0,"deadline":60.0,"began":0.0,"idle":0,"last_settled":0.0,"played":1,"rematch":null,"last_side_stakes":{},"rail_until":0,"fixture":null}','2026-01-01',1,NULL,NULL,1,NULL);
INSERT INTO "games" VALUES(2,1,100,2,'{"game":2,"host":1,"options":{"stack":100,"variant":"classic","main":"called","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null,"language":"en","inherited":["variant","language"]},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":20,"rounds":1,"target":null,"minutes":null,"closing":false},"seats":[{"player":1,"stack":120,"team":null,"parting":null,"gone":false,"misses":1,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":true,"went_out":0},{"player":2,"stack":80,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":20,"last_turn":0,"has_played":true,"went_out":0},{"player":3,"stack":100,"team":null,"parting":"left","gone":true,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false,"went_out":0}],"phase":{"ending":"rounds","winners":[1],"ranked":true,"kind":"over"},"turn":5,"turn_began":60.001000999999995,"deadline":120.001001,"began":0.0,"idle":60,"last_settled":60.001000999999995,"played":1,"rematch":null,"last_side_stakes":{},"rail_until":0,"fixture":null}','2026-01-01',1,20,NULL,1,NULL);
INSERT INTO "games" VALUES(3,1,101,2,'{"game":3,"host":1,"options":{"stack":100,"variant":"last-man-standing","main":"seven","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":null,"target":null,"minutes":null,"language":"en","inherited":["language"]},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":40,"rounds":null,"target":null,"minutes":null,"closing":false},"seats":[{"player":1,"stack":80,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":20,"last_turn":5,"has_played":true,"went_out":0},{"player":2,"stack":120,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":20,"last_turn":7,"has_played":true,"went_out":0}],"phase":{"round":{"number":8,"secret":"baf4e0549fa09cdc41489782abc094a083dd31164cccc1d06daf9d343f58f11c","caster":2,"main":7,"throws":[],"bets":[{"player":1,"amount":40,"void":false}],"rejected":[],"nominated":false,"sitting_out":[],"ordinal":6,"side_bets":[],"forced":false},"main":7,"limits":{"1":80},"undecided":[1],"window_ends":20.0,"bets_in":false,"kind":"betting"},"turn":7,"turn_began":0.0,"deadline":60.0,"began":0.0,"idle":0,"last_settled":0.0,"played":5,"rematch":null,"last_side_stakes":{},"rail_until":0,"fixture":null}',NULL,NULL,NULL,NULL,1,NULL);
INSERT INTO "games" VALUES(4,1,202,2,'{"game":4,"host":0,"options":{"stack":500,"variant":"classic","main":"called","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null,"language":"en","inherited":[]},"clocks":{"bet_seconds":15,"turn_seconds":30},"terms":{"cap":66,"rounds":1,"target":null,"minutes":null,"closing":false},"seats":[{"player":3,"stack":555,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":55,"last_turn":0,"has_played":true,"went_out":0},{"player":5,"stack":520,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":20,"last_turn":0,"has_played":true,"went_out":0},{"player":1,"stack":540,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":40,"last_turn":0,"has_played":true,"went_out":0},{"player":2,"stack":385,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"let_side_pass":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":true,"went_out":0}],"phase":{"ending":"rounds","winners":[3],"ranked":true,"kind":"over"},"turn":5,"turn_began":0.0,"deadline":30.0,"began":0.0,"idle":0,"last_settled":0.0,"played":1,"rematch":null,"last_side_stakes":{},"rail_until":0,"fixture":{"night":3,"heat":null,"places":1,"here":[3,5,1,2],"moved":[2,3,5,1]}}','2026-01-01',1,NULL,NULL,0,3);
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
INSERT INTO "ledger" VALUES(3,1,1767268800.0,0,0,2,0,5000,'welcome',NULL,NULL);
INSERT INTO "ledger" VALUES(4,1,1767268800.0,2,0,2,1,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(5,1,1767268800.0,2,1,1,1,5,'bet',1,NULL);
INSERT INTO "ledger" VALUES(6,1,1767268800.0,1,1,1,0,105,'stand-up',NULL,NULL);
INSERT INTO "ledger" VALUES(7,1,1767268800.0,2,1,2,0,95,'stand-up',NULL,NULL);
INSERT INTO "ledger" VALUES(8,1,1767268800.0,1,0,1,2,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(9,1,1767268800.0,2,0,2,2,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(10,1,1767268800.0,0,0,3,0,5000,'welcome',NULL,NULL);
INSERT INTO "ledger" VALUES(11,1,1767268800.0,3,0,3,2,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(12,1,1767268800.0,2,2,1,2,20,'bet',2,NULL);
INSERT INTO "ledger" VALUES(13,1,1767268800.0,3,2,3,0,100,'stand-up',NULL,NULL);
INSERT INTO "ledger" VALUES(14,1,1767268800.0,1,2,1,0,120,'stand-up',NULL,NULL);
INSERT INTO "ledger" VALUES(15,1,1767268800.0,2,2,2,0,80,'stand-up',NULL,NULL);
INSERT INTO "ledger" VALUES(16,1,1767268800.0,1,0,1,3,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(17,1,1767268800.0,2,0,2,3,100,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(18,1,1767268800.0,1,3,2,3,20,'bet',3,NULL);
INSERT INTO "ledger" VALUES(19,1,1767268800.0,1,3,2,3,20,'bet',4,NULL);
INSERT INTO "ledger" VALUES(20,1,1767268800.0,2,3,1,3,20,'bet',5,NULL);
INSERT INTO "ledger" VALUES(21,1,1767268800.0,2,3,1,3,20,'bet',6,NULL);
INSERT INTO "ledger" VALUES(22,1,1767268800.0,1,3,2,3,20,'bet',7,NULL);
INSERT INTO "ledger" VALUES(23,1,1767268800.0,1,0,2,0,5,'reversal',1,5);
INSERT INTO "ledger" VALUES(24,1,1767268800.0,0,0,3,4,500,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(25,1,1767268800.0,0,0,5,4,500,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(26,1,1767268800.0,0,0,1,4,500,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(27,1,1767268800.0,0,0,2,4,500,'sit-down',NULL,NULL);
INSERT INTO "ledger" VALUES(28,1,1767268800.0,2,4,3,4,55,'bet',9,NULL);
INSERT INTO "ledger" VALUES(29,1,1767268800.0,2,4,5,4,20,'bet',9,NULL);
INSERT INTO "ledger" VALUES(30,1,1767268800.0,2,4,1,4,40,'bet',9,NULL);
INSERT INTO "ledger" VALUES(31,1,1767268800.0,3,4,0,0,555,'stand-up',NULL,NULL);
INSERT INTO "ledger" VALUES(32,1,1767268800.0,5,4,0,0,520,'stand-up',NULL,NULL);
INSERT INTO "ledger" VALUES(33,1,1767268800.0,1,4,0,0,540,'stand-up',NULL,NULL);
INSERT INTO "ledger" VALUES(34,1,1767268800.0,2,4,0,0,385,'stand-up',NULL,NULL);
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
INSERT INTO "log" VALUES(1,1,1767268800.0,'void',4,NULL,1,'cocked dice','{"changes":[{"player":1,"purse":-5},{"player":2,"purse":5}]}',NULL,NULL,NULL,100);
INSERT INTO "log" VALUES(2,1,1767268800.0,'dispute',2,NULL,2,'hm','{}',NULL,100,999,100);
INSERT INTO "log" VALUES(3,1,1767268800.0,'begin-night',4,NULL,NULL,'','{"night":2}',NULL,NULL,NULL,201);
INSERT INTO "log" VALUES(4,1,1767268800.0,'begin-night',4,NULL,NULL,'','{"night":3}',NULL,NULL,NULL,202);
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
INSERT INTO "nights" VALUES(1,1,200,'{"number":1,"channel":200,"plan":{"opener":4,"variant":"gaming-house","rounds":10,"when":1767268800.0,"weekly":null,"role":null,"language":"en"},"state":"calling","entrants":[1,2,3,5],"ready":[],"withdrawn":[],"stages":[],"champion":null,"off":null,"called_off_before":0,"cue":5}',NULL,NULL,NULL,NULL);
INSERT INTO "nights" VALUES(1,2,201,'{"number":2,"channel":201,"plan":{"opener":4,"variant":"gaming-house","rounds":1,"when":null,"weekly":null,"role":null,"language":"en"},"state":"running","entrants":[6,7,8,9,10,11,12,13,14],"ready":[],"withdrawn":[],"stages":[[{"players":[12,6,10,7,13],"places":2,"game":null,"channel":null,"result":null,"through":[],"dice":{}},{"players":[14,8,9,11],"places":2,"game":null,"channel":null,"result":null,"through":[],"dice":{}}]],"champion":null,"off":null,"called_off_before":0,"cue":10}',NULL,NULL,NULL,NULL);
INSERT INTO "nights" VALUES(1,3,202,'{"number":3,"channel":202,"plan":{"opener":4,"variant":"classic","rounds":1,"when":null,"weekly":null,"role":777,"language":"en"},"state":"over","entrants":[1,2,3,5],"ready":[],"withdrawn":[],"stages":[[{"players":[3,5,1,2],"places":1,"game":4,"channel":202,"result":{"ending":"rounds","stacks":{"3":555,"5":520,"1":540,"2":385},"moved":[2,3,5,1]},"through":[3],"dice":{}}]],"champion":3,"off":null,"called_off_before":0,"cue":5}',NULL,NULL,'2026-01-01',1);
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
INSERT INTO "outboxes" VALUES(100,1,2,'[[17,2,"passed",18,[]],[19,2,"passed",null,[]],[23,2,"passed",null,[["Redrawn",{}],["WillLeave",{"player":3,"parting":"left"}],["Thrown",{"number":2,"caster":1,"throws":[{"dice":[2,2],"salt":0,"for_main":false}],"main":7,"chance":4,"outcome":"chance","by_bot":true}],["RoundClosed",{"round":{"number":2,"secret":"f36aa8a4a76b0b74241f985f5291c7db527d94507481c709d0dcd35a9b1b93a0","caster":1,"main":7,"throws":[{"dice":[2,2],"salt":14,"for_main":false},{"dice":[2,2],"salt":0,"for_main":false}],"bets":[{"player":2,"amount":20,"void":false}],"rejected":[],"nominated":false,"sitting_out":[],"ordinal":1,"side_bets":[],"forced":false},"outcome":"chance","cause":null}],["StoodUp",{"player":3,"stack":100,"parting":"left"}]]],[26,2,"result",null,[["GameOver",{}],["RecordGain",{"player":1,"gain":20}]]],[28,1,"result",null,[["Ruling",{"entry":1}]]]]',28,26,6.00010009999999951437e+01,0,0);
INSERT INTO "outboxes" VALUES(101,1,3,'[[2,3,"passed",null,[["TableOpened",{}],["RolledOff",{"heats":[{"1":6,"2":1}],"winner":1}]]],[5,3,"passed",null,[]],[8,3,"passed",null,[["Redrawn",{}],["RoundClosed",{"round":{"number":3,"secret":"964fafebde46131dac31c982fca8e2496c3cf0df9d48be541f68ce0bfb74f5c8","caster":1,"main":7,"throws":[{"dice":[1,1],"salt":20,"for_main":false}],"bets":[{"player":2,"amount":20,"void":false}],"rejected":[],"nominated":false,"sitting_out":[],"ordinal":1,"side_bets":[],"forced":false},"outcome":"out","cause":null}]]],[9,3,"passed",null,[]],[12,3,"passed",null,[["Redrawn",{}],["RoundClosed",{"round":{"number":4,"secret":"65a3f6486ac06f282bd2cfc9a145db9ab242e23757bf2ac80c073709196eed33","caster":2,"main":7,"throws":[{"dice":[3,4],"salt":22,"for_main":false}],"bets":[{"player":1,"amount":20,"void":false}],"rejected":[],"nominated":false,"sitting_out":[],"ordinal":2,"side_bets":[],"forced":false},"outcome":"nick","cause":null}]]],[13,3,"passed",null,[]],[16,3,"passed",null,[["Redrawn",{}],["RoundClosed",{"round":{"number":5,"secret":"1c1bc6dac0d8ee68a3904c46488de55e11e31fd85dd4563ba86d3db5c5241a2f","caster":2,"main":7,"throws":[{"dice":[1,1],"salt":24,"for_main":false}],"bets":[{"player":1,"amount":20,"void":false}],"rejected":[],"nominated":false,"sitting_out":[],"ordinal":3,"side_bets":[],"forced":false},"outcome":"out","cause":null}]]],[17,3,"passed",null,[]],[20,3,"passed",null,[["Redrawn",{}],["RoundClosed",{"round":{"number":6,"secret":"9a1da8b687c67280238b0e2eb1f1e9059545d392e724fe1d8175e8d4b130b9c4","caster":1,"main":7,"throws":[{"dice":[3,4],"salt":26,"for_main":false}],"bets":[{"player":2,"amount":20,"void":false}],"rejected":[],"nominated":false,"sitting_out":[],"ordinal":4,"side_bets":[],"forced":false},"outcome":"nick","cause":null}]]],[21,3,"passed",null,[]],[24,3,"passed",null,[["Redrawn",{}],["RoundClosed",{"round":{"number":7,"secret":"be4dafe4ae6b9bc335a15d4e97c53401727da6dde833e6f7f6e30566a89528eb","caster":1,"main":7,"throws":[{"dice":[1,1],"salt":28,"for_main":false}],"bets":[{"player":2,"amount":20,"void":false}],"rejected":[],"nominated":false,"sitting_out":[],"ordinal":5,"side_bets":[],"forced":false},"outcome":"out","cause":null}]]],[25,3,"live",null,[["CapRaised",{"cap":80,"played":5,"antes":{"1":40}}]]],[-25,3,"ping",null,[["Ping",{"players":[1]}]]]]',25,25,0.0,1,0);
INSERT INTO "outboxes" VALUES(202,1,4,'[]',17,17,0.0,0,0);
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
INSERT INTO "players" VALUES(6,1,5,'player 5',NULL,NULL,NULL,'');
INSERT INTO "players" VALUES(7,1,6,'player 6',NULL,NULL,NULL,'');
INSERT INTO "players" VALUES(8,1,7,'player 7',NULL,NULL,NULL,'');
INSERT INTO "players" VALUES(9,1,8,'player 8',NULL,NULL,NULL,'');
INSERT INTO "players" VALUES(10,1,9,'player 9',NULL,NULL,NULL,'');
INSERT INTO "players" VALUES(11,1,10,'player 10',NULL,NULL,NULL,'');
INSERT INTO "players" VALUES(12,1,11,'player 11',NULL,NULL,NULL,'');
INSERT INTO "players" VALUES(13,1,12,'player 12',NULL,NULL,NULL,'');
INSERT INTO "players" VALUES(14,1,13,'player 13',NULL,NULL,NULL,'');
CREATE TABLE previews (
    id INTEGER PRIMARY KEY,  -- of the interaction that asked
    server INTEGER NOT NULL REFERENCES servers,
    actor INTEGER NOT NULL,
    subject INTEGER,
    round INTEGER NOT NULL,
    reason TEXT NOT NULL
) STRICT;
INSERT INTO "previews" VALUES(29,1,4,NULL,1,'cocked dice');
CREATE TABLE role_holders (
    server INTEGER NOT NULL REFERENCES servers,
    role INTEGER NOT NULL,
    player INTEGER NOT NULL,
    night INTEGER NOT NULL,
    PRIMARY KEY (server, role, player)
) STRICT, WITHOUT ROWID;
INSERT INTO "role_holders" VALUES(1,777,3,3);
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
INSERT INTO "rounds" VALUES(1,1,1,100,1,'classic','called',1,7,'nick','05d9b208a359ff696b29dffe25a8189665fc7c4be636b56225665ae98a860330','[[3, 4, 6, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(2,1,2,100,2,'classic','called',1,7,'chance','f36aa8a4a76b0b74241f985f5291c7db527d94507481c709d0dcd35a9b1b93a0','[[2, 2, 14, 0], [2, 2, 0, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(3,1,3,101,3,'classic','seven',1,7,'out','964fafebde46131dac31c982fca8e2496c3cf0df9d48be541f68ce0bfb74f5c8','[[1, 1, 20, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(4,1,4,101,3,'classic','seven',2,7,'nick','65a3f6486ac06f282bd2cfc9a145db9ab242e23757bf2ac80c073709196eed33','[[3, 4, 22, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(5,1,5,101,3,'classic','seven',2,7,'out','1c1bc6dac0d8ee68a3904c46488de55e11e31fd85dd4563ba86d3db5c5241a2f','[[1, 1, 24, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(6,1,6,101,3,'classic','seven',1,7,'nick','9a1da8b687c67280238b0e2eb1f1e9059545d392e724fe1d8175e8d4b130b9c4','[[3, 4, 26, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(7,1,7,101,3,'classic','seven',1,7,'out','be4dafe4ae6b9bc335a15d4e97c53401727da6dde833e6f7f6e30566a89528eb','[[1, 1, 28, 0]]',1767268800.0,'2026-01-01',1);
INSERT INTO "rounds" VALUES(8,1,9,202,4,'classic','called',2,7,'main','ef129f92e16ffe0e50e0c2ece780e92a197db54ca077df36a2c7cbbef8370e1c','[[2, 6, 62, 0], [2, 4, 63, 0], [5, 5, 63, 0], [2, 2, 63, 0], [1, 3, 63, 0], [4, 3, 63, 0]]',1767268800.0,'2026-01-01',1);
CREATE TABLE runs (
    player INTEGER NOT NULL,
    period TEXT NOT NULL,
    ranked INTEGER NOT NULL,
    length INTEGER NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (player, period, ranked, length)
) STRICT, WITHOUT ROWID;
INSERT INTO "runs" VALUES(1,'all',0,1,2);
INSERT INTO "runs" VALUES(1,'all',1,1,2);
INSERT INTO "runs" VALUES(1,'day:2026-01-01',0,1,2);
INSERT INTO "runs" VALUES(1,'day:2026-01-01',1,1,2);
INSERT INTO "runs" VALUES(1,'month:2026-01',0,1,2);
INSERT INTO "runs" VALUES(1,'month:2026-01',1,1,2);
INSERT INTO "runs" VALUES(1,'season:1',0,1,2);
INSERT INTO "runs" VALUES(1,'season:1',1,1,2);
INSERT INTO "runs" VALUES(1,'week:2025-12-29',0,1,2);
INSERT INTO "runs" VALUES(1,'week:2025-12-29',1,1,2);
INSERT INTO "runs" VALUES(2,'all',0,1,1);
INSERT INTO "runs" VALUES(2,'all',1,1,1);
INSERT INTO "runs" VALUES(2,'day:2026-01-01',0,1,1);
INSERT INTO "runs" VALUES(2,'day:2026-01-01',1,1,1);
INSERT INTO "runs" VALUES(2,'month:2026-01',0,1,1);
INSERT INTO "runs" VALUES(2,'month:2026-01',1,1,1);
INSERT INTO "runs" VALUES(2,'season:1',0,1,1);
INSERT INTO "runs" VALUES(2,'season:1',1,1,1);
INSERT INTO "runs" VALUES(2,'week:2025-12-29',0,1,1);
INSERT INTO "runs" VALUES(2,'week:2025-12-29',1,1,1);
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
CREATE TABLE servers (
    server INTEGER PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}',
    season INTEGER NOT NULL DEFAULT 1,
    rounds INTEGER NOT NULL DEFAULT 0,  -- the last round number given out
    leader INTEGER,                     -- of the season's winnings, as last announced
    removed_at REAL,                    -- when the server removed the bot
    purging INTEGER NOT NULL DEFAULT 0
, mark_key BLOB, may_have_copies INTEGER NOT NULL DEFAULT 0, first_season_of_points INTEGER NOT NULL DEFAULT 1) STRICT;
INSERT INTO "servers" VALUES(1,'{}',1,9,1,NULL,0,NULL,0,1);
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
INSERT INTO "stays" VALUES(1,2,3,NULL,2);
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
INSERT INTO "tallies" VALUES(1,0,'classic',7,3,2,40,40);
INSERT INTO "tallies" VALUES(1,1,'classic',7,4,2,0,20);
INSERT INTO "tallies" VALUES(2,0,'classic',7,4,2,0,20);
INSERT INTO "tallies" VALUES(2,1,'classic',7,3,1,-115,20);
INSERT INTO "tallies" VALUES(3,0,'classic',7,1,1,55,55);
INSERT INTO "tallies" VALUES(5,0,'classic',7,1,1,20,20);
CREATE TABLE thrown (
    player INTEGER NOT NULL,
    total INTEGER NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (player, total)
) STRICT, WITHOUT ROWID;
INSERT INTO "thrown" VALUES(1,2,2);
INSERT INTO "thrown" VALUES(1,4,2);
INSERT INTO "thrown" VALUES(1,7,1);
INSERT INTO "thrown" VALUES(2,2,1);
INSERT INTO "thrown" VALUES(2,4,2);
INSERT INTO "thrown" VALUES(2,6,1);
INSERT INTO "thrown" VALUES(2,7,2);
INSERT INTO "thrown" VALUES(2,8,1);
INSERT INTO "thrown" VALUES(2,10,1);
CREATE TABLE titles (
    server INTEGER NOT NULL REFERENCES servers,
    kind TEXT NOT NULL,       -- season or night
    number INTEGER NOT NULL,  -- of that season or night
    player INTEGER NOT NULL,
    day TEXT NOT NULL,
    season INTEGER NOT NULL,
    PRIMARY KEY (server, kind, number, player)
) STRICT, WITHOUT ROWID;
INSERT INTO "titles" VALUES(1,'night',3,3,'2026-01-01',1);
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
INSERT INTO "totals" VALUES(1,'all',1,6,0,1,1,0,1,40,0,1,7,2,7,0,0,0);
INSERT INTO "totals" VALUES(1,'all',2,6,0,0,1,0,1,-115,0,1,7,4,8,0,0,0);
INSERT INTO "totals" VALUES(1,'all',3,0,0,0,0,0,0,55,0,0,1,NULL,NULL,0,0,1);
INSERT INTO "totals" VALUES(1,'all',5,0,0,0,0,0,0,20,0,0,1,NULL,NULL,0,0,0);
INSERT INTO "totals" VALUES(1,'day:2026-01-01',1,6,0,1,1,0,1,40,0,1,7,2,7,0,0,0);
INSERT INTO "totals" VALUES(1,'day:2026-01-01',2,6,0,0,1,0,1,-115,0,1,7,4,8,0,0,0);
INSERT INTO "totals" VALUES(1,'day:2026-01-01',3,0,0,0,0,0,0,55,0,0,1,NULL,NULL,0,0,1);
INSERT INTO "totals" VALUES(1,'day:2026-01-01',5,0,0,0,0,0,0,20,0,0,1,NULL,NULL,0,0,0);
INSERT INTO "totals" VALUES(1,'month:2026-01',1,6,0,1,1,0,1,40,0,1,7,2,7,0,0,0);
INSERT INTO "totals" VALUES(1,'month:2026-01',2,6,0,0,1,0,1,-115,0,1,7,4,8,0,0,0);
INSERT INTO "totals" VALUES(1,'month:2026-01',3,0,0,0,0,0,0,55,0,0,1,NULL,NULL,0,0,1);
INSERT INTO "totals" VALUES(1,'month:2026-01',5,0,0,0,0,0,0,20,0,0,1,NULL,NULL,0,0,0);
INSERT INTO "totals" VALUES(1,'season:1',1,6,0,1,1,0,1,40,0,1,7,2,7,0,0,0);
INSERT INTO "totals" VALUES(1,'season:1',2,6,0,0,1,0,1,-115,0,1,7,4,8,0,0,0);
INSERT INTO "totals" VALUES(1,'season:1',3,0,0,0,0,0,0,55,0,0,1,NULL,NULL,0,0,1);
INSERT INTO "totals" VALUES(1,'season:1',5,0,0,0,0,0,0,20,0,0,1,NULL,NULL,0,0,0);
INSERT INTO "totals" VALUES(1,'week:2025-12-29',1,6,0,1,1,0,1,40,0,1,7,2,7,0,0,0);
INSERT INTO "totals" VALUES(1,'week:2025-12-29',2,6,0,0,1,0,1,-115,0,1,7,4,8,0,0,0);
INSERT INTO "totals" VALUES(1,'week:2025-12-29',3,0,0,0,0,0,0,55,0,0,1,NULL,NULL,0,0,1);
INSERT INTO "totals" VALUES(1,'week:2025-12-29',5,0,0,0,0,0,0,20,0,0,1,NULL,NULL,0,0,0);
CREATE TABLE winners (
    game INTEGER NOT NULL,
    player INTEGER NOT NULL,
    server INTEGER NOT NULL REFERENCES servers,
    PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;
INSERT INTO "winners" VALUES(2,1,1);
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
INSERT INTO "sqlite_sequence" VALUES('log',4);
INSERT INTO "sqlite_sequence" VALUES('errands',34);
COMMIT;
PRAGMA user_version = 2;
