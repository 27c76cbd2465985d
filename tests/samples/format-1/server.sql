BEGIN TRANSACTION;
CREATE TABLE records (
    code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    match INTEGER NOT NULL,
    lines TEXT NOT NULL
);
INSERT INTO "records" VALUES('apple river violin',1,'{"type": "match", "format": 1, "players": ["Sam", "Kim", "Alice"], "tokens_to_win": 5, "level": "standard"}
{"type": "round", "first": 0, "deck": [7, 1, 2, 3, 4, 1, 1, 1, 1, 2, 3, 4, 5, 5, 6, 8]}
');
INSERT INTO "records" VALUES('apple river violin',1,'{"type": "play", "seat": 0, "card": 1, "target": 1, "guess": 6}
');
CREATE TABLE tables (code TEXT PRIMARY KEY, state TEXT NOT NULL, touched REAL NOT NULL);
INSERT INTO "tables" VALUES('apple river violin','{"players":3,"tokens":5,"level":"standard","members":[{"id":1,"name":"Sam","key":"8fcfe31f62de4486917c941a088a25bac9f6d0d0f06da192be7ae8f18302e056","watching":false,"muted":false,"stood_in":false},{"id":2,"name":"Kim","key":"70327f964728eb9a46a67d51ac9ed2971417106a0a67da6c0203c53d5c3594ca","watching":false,"muted":false,"stood_in":false}],"admitted":2,"notices":[{"kind":"joined","about":1,"name":"Sam","words":""},{"kind":"joined","about":2,"name":"Kim","words":""},{"kind":"away","about":2,"name":"Kim","words":""},{"kind":"chat","about":1,"name":"Sam","words":"hello"},{"kind":"away","about":1,"name":"Sam","words":""}],"noticed":5,"seats":{"1":[1,2,null]}}',1.79822887880742645263e+09);
CREATE INDEX records_by_table ON records (code, match);
COMMIT;
PRAGMA user_version = 1;
