BEGIN TRANSACTION;
CREATE TABLE balances (
    server INTEGER NOT NULL REFERENCES servers,
    player INTEGER NOT NULL,
    game INTEGER NOT NULL,
    counters INTEGER NOT NULL CHECK (game = 0 OR counters >= 0),
    PRIMARY KEY (server, player, game)
) STRICT, WITHOUT ROWID;
INSERT INTO "balances" VALUES(1,0,0,-20537);
INSERT INTO "balances" VALUES(1,1,0,4047);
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
INSERT INTO "balances" VALUES(1,2,0,3490);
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
INSERT INTO "balances" VALUES(1,4,0,3500);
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
INSERT INTO "balances" VALUES(1,5,0,3500);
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
INSERT INTO "games" VALUES(1,1,100,1,'{"game":1,"host":1,"options":{"stack":100,"variant":"classic","main":"called","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":2,"target":null,"minutes":null},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":20,"rounds":2,"target":null,"minutes":null},"seats":[{"player":1,"stack":147,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":true},{"player":-1,"stack":63,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":18,"last_turn":0,"has_played":true},{"player":2,"stack":90,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":10,"last_turn":0,"has_played":true}],"phase":{"ending":"rounds","winners":[1],"ranked":true,"kind":"over"},"wait":6,"deadline":1767268860.0,"began":1767268800.0,"last_moved":1767268800.0,"played":2,"last_gains":{}}','2026-01-01',1,47);
INSERT INTO "games" VALUES(2,1,101,1,'{"game":2,"host":1,"options":{"stack":100,"variant":"classic","main":"royal","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":40,"rounds":1,"target":null,"minutes":null},"seats":[{"player":1,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false},{"player":2,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false},{"player":4,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false},{"player":5,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false}],"phase":{"kind":"lobby"},"wait":1,"deadline":1767269400.0,"began":0.0,"last_moved":1767268800.0,"played":0,"last_gains":{}}',NULL,NULL,NULL);
INSERT INTO "games" VALUES(3,1,102,1,'{"game":3,"host":1,"options":{"stack":100,"variant":"classic","main":"royal","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":13,"rounds":1,"target":null,"minutes":null},"seats":[{"player":1,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":false},{"player":2,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false},{"player":4,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false},{"player":5,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false}],"phase":{"round":{"number":3,"secret":"964fafebde46131dac31c982fca8e2496c3cf0df9d48be541f68ce0bfb74f5c8","caster":1,"main":null,"throws":[],"bets":[],"rejected":[],"nominated":false,"sitting_out":null},"kind":"calling"},"wait":2,"deadline":1767268860.0,"began":1767268800.0,"last_moved":1767268800.0,"played":0,"last_gains":{}}',NULL,NULL,NULL);
INSERT INTO "games" VALUES(4,1,103,1,'{"game":4,"host":1,"options":{"stack":100,"variant":"classic","main":"royal","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":13,"rounds":1,"target":null,"minutes":null},"seats":[{"player":1,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":false},{"player":2,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false},{"player":4,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false},{"player":5,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false}],"phase":{"round":{"number":4,"secret":"65a3f6486ac06f282bd2cfc9a145db9ab242e23757bf2ac80c073709196eed33","caster":1,"main":null,"throws":[],"bets":[],"rejected":[],"nominated":false,"sitting_out":[]},"main":7,"votes":{"2":null,"4":null,"5":null},"kind":"voting"},"wait":3,"deadline":1767268820.0,"began":1767268800.0,"last_moved":1767268800.0,"played":0,"last_gains":{}}',NULL,NULL,NULL);
INSERT INTO "games" VALUES(5,1,104,1,'{"game":5,"host":1,"options":{"stack":100,"variant":"classic","main":"royal","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":13,"rounds":1,"target":null,"minutes":null},"seats":[{"player":1,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":false},{"player":2,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false},{"player":4,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false},{"player":5,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false}],"phase":{"round":{"number":5,"secret":"1c1bc6dac0d8ee68a3904c46488de55e11e31fd85dd4563ba86d3db5c5241a2f","caster":1,"main":7,"throws":[],"bets":[],"rejected":[],"nominated":false,"sitting_out":[]},"main":7,"limits":{"2":13,"4":13,"5":13},"undecided":[2,4,5],"window_ends":1767268820.0,"bets_in":false,"kind":"betting"},"wait":4,"deadline":1767268860.0,"began":1767268800.0,"last_moved":1767268800.0,"played":0,"last_gains":{}}',NULL,NULL,NULL);
INSERT INTO "games" VALUES(6,1,105,1,'{"game":6,"host":1,"options":{"stack":100,"variant":"classic","main":"royal","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":13,"rounds":1,"target":null,"minutes":null},"seats":[{"player":1,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":false},{"player":2,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false},{"player":4,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false},{"player":5,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false}],"phase":{"round":{"number":6,"secret":"9a1da8b687c67280238b0e2eb1f1e9059545d392e724fe1d8175e8d4b130b9c4","caster":1,"main":7,"throws":[{"dice":[2,2],"salt":48,"for_main":false}],"bets":[{"player":2,"amount":2,"void":false},{"player":4,"amount":7,"void":false},{"player":5,"amount":4,"void":false}],"rejected":[],"nominated":false,"sitting_out":[]},"main":7,"limits":{"2":13,"4":13,"5":13},"chance":4,"kind":"throwing"},"wait":5,"deadline":1767268860.0,"began":1767268800.0,"last_moved":1767268800.0,"played":0,"last_gains":{}}',NULL,NULL,NULL);
INSERT INTO "games" VALUES(7,1,106,1,'{"game":7,"host":1,"options":{"stack":100,"variant":"teams","main":"royal","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":40,"rounds":1,"target":300,"minutes":null},"seats":[{"player":1,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false},{"player":2,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false},{"player":4,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false},{"player":5,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false}],"phase":{"kind":"lobby"},"wait":1,"deadline":1767269400.0,"began":0.0,"last_moved":1767268800.0,"played":0,"last_gains":{}}',NULL,NULL,NULL);
INSERT INTO "games" VALUES(8,1,107,1,'{"game":8,"host":1,"options":{"stack":100,"variant":"teams","main":"royal","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":20,"rounds":1,"target":300,"minutes":null},"seats":[{"player":1,"stack":100,"team":"red","parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":false},{"player":2,"stack":100,"team":"blue","parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false},{"player":4,"stack":100,"team":"red","parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false},{"player":5,"stack":100,"team":"blue","parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false}],"phase":{"round":{"number":7,"secret":"be4dafe4ae6b9bc335a15d4e97c53401727da6dde833e6f7f6e30566a89528eb","caster":1,"main":null,"throws":[],"bets":[],"rejected":[],"nominated":false,"sitting_out":null},"kind":"calling"},"wait":2,"deadline":1767268860.0,"began":1767268800.0,"last_moved":1767268800.0,"played":0,"last_gains":{}}',NULL,NULL,NULL);
INSERT INTO "games" VALUES(9,1,108,1,'{"game":9,"host":1,"options":{"stack":100,"variant":"teams","main":"royal","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":20,"rounds":1,"target":300,"minutes":null},"seats":[{"player":1,"stack":100,"team":"red","parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":false},{"player":2,"stack":100,"team":"blue","parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false},{"player":4,"stack":100,"team":"red","parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false},{"player":5,"stack":100,"team":"blue","parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false}],"phase":{"round":{"number":8,"secret":"baf4e0549fa09cdc41489782abc094a083dd31164cccc1d06daf9d343f58f11c","caster":1,"main":null,"throws":[],"bets":[],"rejected":[],"nominated":false,"sitting_out":[]},"main":7,"votes":{"2":null,"5":null},"kind":"voting"},"wait":3,"deadline":1767268820.0,"began":1767268800.0,"last_moved":1767268800.0,"played":0,"last_gains":{}}',NULL,NULL,NULL);
INSERT INTO "games" VALUES(10,1,109,1,'{"game":10,"host":1,"options":{"stack":100,"variant":"teams","main":"royal","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":20,"rounds":1,"target":300,"minutes":null},"seats":[{"player":1,"stack":100,"team":"red","parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":false},{"player":2,"stack":100,"team":"blue","parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false},{"player":4,"stack":100,"team":"red","parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false},{"player":5,"stack":100,"team":"blue","parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false}],"phase":{"round":{"number":9,"secret":"ef129f92e16ffe0e50e0c2ece780e92a197db54ca077df36a2c7cbbef8370e1c","caster":1,"main":7,"throws":[],"bets":[],"rejected":[],"nominated":false,"sitting_out":[]},"main":7,"limits":{"2":20,"5":20},"undecided":[2,5],"window_ends":1767268820.0,"bets_in":false,"kind":"betting"},"wait":4,"deadline":1767268860.0,"began":1767268800.0,"last_moved":1767268800.0,"played":0,"last_gains":{}}',NULL,NULL,NULL);
INSERT INTO "games" VALUES(11,1,110,1,'{"game":11,"host":1,"options":{"stack":100,"variant":"teams","main":"royal","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":20,"rounds":1,"target":300,"minutes":null},"seats":[{"player":1,"stack":100,"team":"red","parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":false},{"player":2,"stack":100,"team":"blue","parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false},{"player":4,"stack":100,"team":"red","parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false},{"player":5,"stack":100,"team":"blue","parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false}],"phase":{"round":{"number":10,"secret":"4e6707d113804a65fbdba22eb34058d3e7999647136be0c354584700630d8617","caster":1,"main":7,"throws":[{"dice":[2,2],"salt":80,"for_main":false}],"bets":[{"player":2,"amount":4,"void":false},{"player":5,"amount":7,"void":false}],"rejected":[],"nominated":false,"sitting_out":[]},"main":7,"limits":{"2":20,"5":20},"chance":4,"kind":"throwing"},"wait":5,"deadline":1767268860.0,"began":1767268800.0,"last_moved":1767268800.0,"played":0,"last_gains":{}}',NULL,NULL,NULL);
INSERT INTO "games" VALUES(12,1,111,1,'{"game":12,"host":1,"options":{"stack":100,"variant":"last-man-standing","main":"royal","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":40,"rounds":1,"target":null,"minutes":null},"seats":[{"player":1,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false},{"player":2,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false},{"player":4,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false},{"player":5,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false}],"phase":{"kind":"lobby"},"wait":1,"deadline":1767269400.0,"began":0.0,"last_moved":1767268800.0,"played":0,"last_gains":{}}',NULL,NULL,NULL);
INSERT INTO "games" VALUES(13,1,112,1,'{"game":13,"host":1,"options":{"stack":100,"variant":"last-man-standing","main":"royal","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":13,"rounds":1,"target":null,"minutes":null},"seats":[{"player":1,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":false},{"player":2,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false},{"player":4,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false},{"player":5,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false}],"phase":{"round":{"number":11,"secret":"34c7beccd4a093bc0da464e83ec71723349ac5454a2b9d8e7768af7965b69556","caster":1,"main":null,"throws":[],"bets":[],"rejected":[],"nominated":false,"sitting_out":null},"kind":"calling"},"wait":2,"deadline":1767268860.0,"began":1767268800.0,"last_moved":1767268800.0,"played":0,"last_gains":{}}',NULL,NULL,NULL);
INSERT INTO "games" VALUES(14,1,113,1,'{"game":14,"host":1,"options":{"stack":100,"variant":"last-man-standing","main":"royal","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":13,"rounds":1,"target":null,"minutes":null},"seats":[{"player":1,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":false},{"player":2,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false},{"player":4,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false},{"player":5,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false}],"phase":{"round":{"number":12,"secret":"89c3ea92825ec9c7928c2b7a9bbe65775d2f4c6ee1a36aa4412c5a8e1a05a58d","caster":1,"main":null,"throws":[],"bets":[],"rejected":[],"nominated":false,"sitting_out":[]},"main":7,"votes":{"2":null,"4":null,"5":null},"kind":"voting"},"wait":3,"deadline":1767268820.0,"began":1767268800.0,"last_moved":1767268800.0,"played":0,"last_gains":{}}',NULL,NULL,NULL);
INSERT INTO "games" VALUES(15,1,114,1,'{"game":15,"host":1,"options":{"stack":100,"variant":"last-man-standing","main":"royal","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":13,"rounds":1,"target":null,"minutes":null},"seats":[{"player":1,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":false},{"player":2,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false},{"player":4,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false},{"player":5,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false}],"phase":{"round":{"number":13,"secret":"5186ced22035b3ade0ee95ad04453bcd1583ac8ce1da8c103f5be3680e77432f","caster":1,"main":7,"throws":[],"bets":[{"player":2,"amount":6,"void":false},{"player":4,"amount":6,"void":false},{"player":5,"amount":6,"void":false}],"rejected":[],"nominated":false,"sitting_out":[]},"main":7,"limits":{"2":13,"4":13,"5":13},"undecided":[2,4,5],"window_ends":1767268820.0,"bets_in":false,"kind":"betting"},"wait":4,"deadline":1767268860.0,"began":1767268800.0,"last_moved":1767268800.0,"played":0,"last_gains":{}}',NULL,NULL,NULL);
INSERT INTO "games" VALUES(16,1,115,1,'{"game":16,"host":1,"options":{"stack":100,"variant":"last-man-standing","main":"royal","nicks":"classic","fixed_bet":null,"max_bet":null,"rounds":1,"target":null,"minutes":null},"clocks":{"bet_seconds":20,"turn_seconds":60},"terms":{"cap":13,"rounds":1,"target":null,"minutes":null},"seats":[{"player":1,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":1,"has_played":false},{"player":2,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false},{"player":4,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false},{"player":5,"stack":100,"team":null,"parting":null,"gone":false,"misses":0,"lapsed":false,"was_benched":false,"sits_out_next":false,"last_bet":0,"last_turn":0,"has_played":false}],"phase":{"round":{"number":14,"secret":"4f1b37be66330bbcd015dde2c43b58cb0c62ed492e6965d5a4e0232ffd003f05","caster":1,"main":7,"throws":[{"dice":[2,2],"salt":115,"for_main":false}],"bets":[{"player":2,"amount":6,"void":false},{"player":4,"amount":8,"void":false},{"player":5,"amount":6,"void":false}],"rejected":[],"nominated":false,"sitting_out":[]},"main":7,"limits":{"2":13,"4":13,"5":13},"chance":4,"kind":"throwing"},"wait":5,"deadline":1767268860.0,"began":1767268800.0,"last_moved":1767268800.0,"played":0,"last_gains":{}}',NULL,NULL,NULL);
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
INSERT INTO "log" VALUES(1,1,1767268800.0,'void',3,2,1,'cocked dice','{"changes":[{"player":1,"purse":-10},{"player":2,"purse":10}]}',NULL,NULL,NULL);
INSERT INTO "log" VALUES(2,1,1767268800.0,'dispute',2,NULL,2,'too lucky','{}',NULL,NULL,NULL);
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
INSERT INTO "players" VALUES(1,1,1,'player 1',NULL,1767268800.0,1767312000.0);
INSERT INTO "players" VALUES(2,1,2,'player 2',NULL,NULL,NULL);
INSERT INTO "players" VALUES(3,1,99,'player 99',NULL,NULL,NULL);
INSERT INTO "players" VALUES(4,1,3,'player 3',NULL,NULL,NULL);
INSERT INTO "players" VALUES(5,1,4,'player 4',NULL,NULL,NULL);
CREATE TABLE previews (
    id INTEGER PRIMARY KEY,  -- of the interaction that asked
    server INTEGER NOT NULL REFERENCES servers,
    actor INTEGER NOT NULL,
    subject INTEGER,
    round INTEGER NOT NULL,
    reason TEXT NOT NULL
) STRICT;
INSERT INTO "previews" VALUES(10,1,3,2,1,'cocked dice');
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
INSERT INTO "records" VALUES(1,1,'classic',7,2,2,47,28);
INSERT INTO "records" VALUES(2,0,'classic',7,1,0,-10,0);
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
INSERT INTO "rounds" VALUES(2,1,2,100,1,'classic','called',1,7,'nick','f36aa8a4a76b0b74241f985f5291c7db527d94507481c709d0dcd35a9b1b93a0','[[3, 4, 9, 0]]',1767268800.0,'2026-01-01',1);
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
INSERT INTO "screens" VALUES(100,1,1,NULL,12,12,'[]','[]');
INSERT INTO "screens" VALUES(101,1,2,4,4,4,'[["TableOpened",{}]]','[]');
INSERT INTO "screens" VALUES(102,1,3,5,5,5,'[["RolledOff",{"heats":[{"1":6,"2":1,"4":1,"5":1}],"winner":1}],["RoundOpened",{"number":3,"caster":1,"seal":"33473ef74e8f5a84cae4d8d837c673d2118cf0065e6268f6ac5ffc5d6bd52d29"}]]','[]');
INSERT INTO "screens" VALUES(103,1,4,6,6,6,'[["MainProposed",{"caster":1,"main":7}]]','[]');
INSERT INTO "screens" VALUES(104,1,5,8,8,8,'[["MainSet",{"caster":1,"main":7}]]','[]');
INSERT INTO "screens" VALUES(105,1,6,12,12,12,'[["Thrown",{"number":6,"caster":1,"throws":[{"dice":[2,2],"salt":48,"for_main":false}],"main":7,"chance":4,"outcome":null,"by_bot":false}]]','[]');
INSERT INTO "screens" VALUES(106,1,7,4,4,4,'[["TableOpened",{}]]','[]');
INSERT INTO "screens" VALUES(107,1,8,5,5,5,'[["RolledOff",{"heats":[{"1":6,"2":1,"4":1,"5":1}],"winner":1}],["RoundOpened",{"number":7,"caster":1,"seal":"388e014f3d5aad877093db1382d05db66250e8a93c0854b0860b38fcb1f3323c"}]]','[]');
INSERT INTO "screens" VALUES(108,1,9,6,6,6,'[["MainProposed",{"caster":1,"main":7}]]','[]');
INSERT INTO "screens" VALUES(109,1,10,7,7,7,'[["MainSet",{"caster":1,"main":7}]]','[]');
INSERT INTO "screens" VALUES(110,1,11,10,10,10,'[["Thrown",{"number":10,"caster":1,"throws":[{"dice":[2,2],"salt":80,"for_main":false}],"main":7,"chance":4,"outcome":null,"by_bot":false}]]','[]');
INSERT INTO "screens" VALUES(111,1,12,4,4,4,'[["TableOpened",{}]]','[]');
INSERT INTO "screens" VALUES(112,1,13,5,5,5,'[["RolledOff",{"heats":[{"1":6,"2":1,"4":1,"5":1}],"winner":1}],["RoundOpened",{"number":11,"caster":1,"seal":"2b4f4ce137e774d9655b4d8bbe2855c368e447dc13caa96ddd04f4b02c53bece"}]]','[]');
INSERT INTO "screens" VALUES(113,1,14,6,6,6,'[["MainProposed",{"caster":1,"main":7}]]','[]');
INSERT INTO "screens" VALUES(114,1,15,8,8,8,'[["MainSet",{"caster":1,"main":7}]]','[]');
INSERT INTO "screens" VALUES(115,1,16,12,12,12,'[["Thrown",{"number":14,"caster":1,"throws":[{"dice":[2,2],"salt":115,"for_main":false}],"main":7,"chance":4,"outcome":null,"by_bot":false}]]','[]');
CREATE TABLE servers (
    server INTEGER PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}',
    season INTEGER NOT NULL DEFAULT 1,
    rounds INTEGER NOT NULL DEFAULT 0,  -- the last round number given out
    leader INTEGER,                     -- of the season's winnings, as last announced
    removed_at REAL,                    -- when the server removed the bot
    purging INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO "servers" VALUES(1,'{}',1,14,1,NULL,0);
CREATE TABLE thrown (
    player INTEGER NOT NULL,
    total INTEGER NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (player, total)
) STRICT, WITHOUT ROWID;
INSERT INTO "thrown" VALUES(1,7,2);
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
INSERT INTO "totals" VALUES(1,'all',1,1,10,1,1,1,1,47,2,2);
INSERT INTO "totals" VALUES(1,'all',2,1,-10,0,0,0,0,-10,0,0);
INSERT INTO "totals" VALUES(1,'day:2026-01-01',1,1,10,1,1,1,1,47,2,2);
INSERT INTO "totals" VALUES(1,'day:2026-01-01',2,1,-10,0,0,0,0,-10,0,0);
INSERT INTO "totals" VALUES(1,'month:2026-01',1,1,10,1,1,1,1,47,2,2);
INSERT INTO "totals" VALUES(1,'month:2026-01',2,1,-10,0,0,0,0,-10,0,0);
INSERT INTO "totals" VALUES(1,'season:1',1,1,10,1,1,1,1,47,2,2);
INSERT INTO "totals" VALUES(1,'season:1',2,1,-10,0,0,0,0,-10,0,0);
INSERT INTO "totals" VALUES(1,'week:2025-12-29',1,1,10,1,1,1,1,47,2,2);
INSERT INTO "totals" VALUES(1,'week:2025-12-29',2,1,-10,0,0,0,0,-10,0,0);
CREATE TABLE winners (
    game INTEGER NOT NULL,
    player INTEGER NOT NULL,
    server INTEGER NOT NULL REFERENCES servers,
    PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;
INSERT INTO "winners" VALUES(1,1,1);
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
CREATE INDEX screens_by_server ON screens (server);
CREATE INDEX rounds_by_game ON rounds (game);
CREATE INDEX rounds_by_caster ON rounds (caster);
CREATE INDEX rounds_thrown_by_channel ON rounds (channel) WHERE throws != '[]';
CREATE INDEX bets_by_player ON bets (player, round);
CREATE INDEX totals_by_player ON totals (player, period);
CREATE INDEX log_by_server ON log (server);
CREATE INDEX log_by_round ON log (server, round);
CREATE UNIQUE INDEX log_one_open_dispute ON log (actor, round)
    WHERE act = 'dispute' AND closed_by IS NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',16);
INSERT INTO "sqlite_sequence" VALUES('log',2);
COMMIT;
PRAGMA user_version = 1;
