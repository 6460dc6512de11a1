BEGIN TRANSACTION;
CREATE TABLE accounts (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	listed BOOLEAN NOT NULL, 
	recovery_hash TEXT, 
	revision BIGINT NOT NULL, 
	stamps TEXT NOT NULL, 
	size BIGINT NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (recovery_hash)
);
INSERT INTO "accounts" VALUES('658213ff807f0772603869e5','Sample 河',1,'544c0e301fe3d983bf4a6ca26d571b0ab6bf0efb9139632794bd72fe8ba88a13',4845637,'{"seen":{"w1":3},"kept":["w1-1","w1-2","w1-3"],"revisions_before":[1]}',1498);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE codes (
	hash TEXT NOT NULL, 
	account TEXT NOT NULL, 
	device TEXT, 
	expires_at BIGINT NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(account) REFERENCES accounts (id) ON DELETE CASCADE, 
	FOREIGN KEY(device) REFERENCES devices (id) ON DELETE CASCADE
);
CREATE TABLE devices (
	id TEXT NOT NULL, 
	account TEXT NOT NULL, 
	token_hash TEXT NOT NULL, 
	name TEXT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(account) REFERENCES accounts (id) ON DELETE CASCADE, 
	UNIQUE (token_hash)
);
INSERT INTO "devices" VALUES('9513053a9782695a0e59581b','658213ff807f0772603869e5','644c6ad145c324acc7829d07c95534830b660f3c5cbc3579eb313f531f3b6c8d','A device',1798217312);
INSERT INTO "devices" VALUES('ba476d656b0860a69782c4f2','658213ff807f0772603869e5','47a48420166c1daa30336bea6fe4d3a336ced1a33b01f956fe14e2f200ce9ae8','A device 2',1798279070);
CREATE TABLE entries (
	id TEXT NOT NULL, 
	account TEXT NOT NULL, 
	ranking TEXT NOT NULL, 
	merit BIGINT NOT NULL, 
	score BIGINT NOT NULL, 
	pairs INTEGER NOT NULL, 
	ms BIGINT NOT NULL, 
	record TEXT, revision BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(account) REFERENCES accounts (id) ON DELETE CASCADE
);
INSERT INTO "entries" VALUES('a5051cd18232f16f3cecef0a','658213ff807f0772603869e5','yangtze-10@d7cc919a',6809999976000,68100,24,24000,'{"format":1,"mode":"timed","seconds":380,"rack":{"hint":3,"shuffle":1,"undo":3,"firecracker":1},"combo_target":3,"seed":2580781537,"grade":"gentle","layout":"yangtze-10","stage":"yangtze-10","elapsed_ms":24000,"board":".. .. .. .. WW .. .. .. .. .. .. ..\n.. .. .. C8 D4 B6 .. .. .. .. .. ..\n.. .. D3 B4 B2 RD B8 .. .. WW .. ..\n.. B8 D2 B2 D4 C5 B8 B4 WW B4 B8 ..\nNW C5 RD D2 C5 B6 C8 C5 B2 C8 D3 WW\n.. .. .. .. .. .. .. .. .. .. .. ..\nD2 NW D4 NW .. .. B6 D2 RD NW .. ..\n.. .. D3 C8 B4 D3 .. .. D4 B2 RD B6\n","actions":[{"ms":1000,"do":"match","a":[4,5],"b":[7,11]},{"ms":2000,"do":"match","a":[4,6],"b":[4,9]},{"ms":3000,"do":"match","a":[4,2],"b":[6,8]},{"ms":4000,"do":"match","a":[3,2],"b":[6,7]},{"ms":5000,"do":"match","a":[4,3],"b":[6,0]},{"ms":6000,"do":"match","a":[2,6],"b":[3,6]},{"ms":7000,"do":"match","a":[3,1],"b":[3,10]},{"ms":8000,"do":"match","a":[2,2],"b":[4,10]},{"ms":9000,"do":"match","a":[7,2],"b":[7,5]},{"ms":10000,"do":"match","a":[0,4],"b":[4,11]},{"ms":11000,"do":"match","a":[2,9],"b":[3,8]},{"ms":12000,"do":"match","a":[4,0],"b":[6,9]},{"ms":13000,"do":"match","a":[6,1],"b":[6,3]},{"ms":14000,"do":"match","a":[3,5],"b":[4,1]},{"ms":15000,"do":"match","a":[4,4],"b":[4,7]},{"ms":16000,"do":"match","a":[1,5],"b":[6,6]},{"ms":17000,"do":"match","a":[1,3],"b":[7,3]},{"ms":18000,"do":"match","a":[2,5],"b":[7,10]},{"ms":19000,"do":"match","a":[2,4],"b":[4,8]},{"ms":20000,"do":"match","a":[3,3],"b":[7,9]},{"ms":21000,"do":"match","a":[1,4],"b":[6,2]},{"ms":22000,"do":"match","a":[3,4],"b":[7,8]},{"ms":23000,"do":"match","a":[2,3],"b":[3,9]},{"ms":24000,"do":"match","a":[3,7],"b":[7,4]}]}',0);
INSERT INTO "entries" VALUES('2892bb538663b6142da4c031','658213ff807f0772603869e5','campaign@f12ad5fe',68100,68100,24,24000,NULL,0);
CREATE TABLE games (
	account TEXT NOT NULL, 
	stamp TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (account, stamp), 
	FOREIGN KEY(account) REFERENCES accounts (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES('658213ff807f0772603869e5','w1-1','{"slot":"torrent","record":{"format":1,"id":"w1-3","mode":"torrent","seconds":120,"rack":{"hint":0,"shuffle":0,"undo":0,"firecracker":0},"combo_target":8,"seed":448484325,"grade":"gentle","layout":"6x4","elapsed_ms":4100,"board":"B4 S4 B5 C3 B5 B5\nC9 B4 C3 C9 B5 C9\nS3 C3 C4 C4 S1 C4\nB4 C9 C3 C4 B4 S2\n","actions":[{"ms":300,"do":"match","a":[0,2],"b":[0,5]},{"ms":600,"do":"match","a":[0,4],"b":[1,4]},{"ms":900,"do":"match","a":[3,0],"b":[3,4]},{"ms":1200,"do":"match","a":[2,2],"b":[2,3]},{"ms":1500,"do":"match","a":[1,0],"b":[3,1]},{"ms":1800,"do":"match","a":[1,3],"b":[1,5]},{"ms":2100,"do":"match","a":[0,3],"b":[1,2]},{"ms":2400,"do":"match","a":[2,1],"b":[3,2]},{"ms":2700,"do":"match","a":[0,1],"b":[2,0]},{"ms":3000,"do":"match","a":[2,4],"b":[3,5]},{"ms":3300,"do":"match","a":[0,0],"b":[1,1]},{"ms":3600,"do":"match","a":[2,5],"b":[3,3]},{"ms":3600,"do":"table","board":"D6 D6 GD B5 GD B3 B5 B5\nC9 B3 B1 B2 B5 D6 B2 B1\nGD C6 C4 B1 WD C9 C4 C6\nB2 GD WD B3 C7 WD B3 D6\nC7 WD B6 B6 B6 B6 C4 B1\nC9 C7 B2 C6 C7 C6 C9 C4\n"},{"ms":4100,"do":"match","a":[0,0],"b":[0,1]}]}}');
INSERT INTO "games" VALUES('658213ff807f0772603869e5','w1-2','{"slot":"daily","record":{"format":1,"id":"w1-4","mode":"timed","seconds":720,"rack":{"hint":3,"shuffle":1,"undo":3,"firecracker":1},"combo_target":8,"seed":20812,"grade":"fair","layout":"12x12","day":20812,"elapsed_ms":500,"board":"C3 C6 SW C6 WD D5 C9 D9 D7 B3 SW B9\nD6 B3 D1 D2 B6 B4 S2 D8 S1 D7 NW GD\nD1 WD WD B8 B9 C9 C7 D4 B2 D5 F1 C1\nC4 EW B2 C8 C4 C7 C7 D2 B1 B2 B8 NW\nC3 B1 C2 F2 D8 NW C5 B7 C1 D5 F3 B5\nD9 B7 D6 B8 C9 B6 B3 B7 D5 C3 C8 D7\nC5 GD S4 D1 B1 C3 B5 SW C2 B5 WW C4\nD6 C1 D2 WD GD D8 C4 SW C1 B3 RD D1\nC6 D3 D9 C7 D3 C2 B1 WW GD RD C2 F4\nB5 B4 WW B9 D9 S3 D4 D2 EW B6 B9 D8\nC6 C9 RD D4 NW B4 EW C8 D6 D4 B6 C5\nD3 C8 D7 B7 C5 RD WW EW B2 D3 B4 B8\n","actions":[{"ms":500,"do":"match","a":[0,0],"b":[4,0]}]}}');
INSERT INTO "games" VALUES('658213ff807f0772603869e5','w1-3','{"slot":"zen","record":{"format":1,"id":"w1-5","mode":"zen","rack":{"hint":3,"shuffle":1,"undo":3,"firecracker":1},"combo_target":8,"seed":387582564,"grade":"fair","layout":"8x6","elapsed_ms":4200,"board":"C2 B6 C3 B6 B6 NW B7 D2\nC2 B7 C6 D7 D2 D7 D9 NW\nC1 C1 C4 B7 B3 B3 C4 C3\nNW NW C3 D9 B6 B7 C6 D7\nC1 D9 C2 D7 D9 C4 C1 C2\nD2 C4 C3 C6 B3 C6 D2 B3\n","actions":[{"ms":500,"do":"match","a":[0,0],"b":[1,0]},{"ms":1000,"do":"match","a":[0,1],"b":[0,3]},{"ms":1500,"do":"match","a":[0,6],"b":[1,1]},{"ms":1500,"do":"undo"}]}}');
CREATE TABLE parts (
	account TEXT NOT NULL, 
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	revision BIGINT NOT NULL, 
	turn BIGINT, format INTEGER DEFAULT '1' NOT NULL, 
	PRIMARY KEY (account, name), 
	FOREIGN KEY(account) REFERENCES accounts (id) ON DELETE CASCADE
);
INSERT INTO "parts" VALUES('658213ff807f0772603869e5','["stages","yangtze-01"]','{"medals":3,"score":1000,"ms":60000}',1,NULL,1);
INSERT INTO "parts" VALUES('658213ff807f0772603869e5','["stages","yangtze-02"]','{"medals":3,"score":1000,"ms":60000}',1,NULL,1);
INSERT INTO "parts" VALUES('658213ff807f0772603869e5','["stages","yangtze-03"]','{"medals":3,"score":1000,"ms":60000}',1,NULL,1);
INSERT INTO "parts" VALUES('658213ff807f0772603869e5','["stages","yangtze-04"]','{"medals":3,"score":1000,"ms":60000}',1,NULL,1);
INSERT INTO "parts" VALUES('658213ff807f0772603869e5','["stages","yangtze-05"]','{"medals":3,"score":1000,"ms":60000}',1,NULL,1);
INSERT INTO "parts" VALUES('658213ff807f0772603869e5','["stages","yangtze-06"]','{"medals":3,"score":1000,"ms":60000}',1,NULL,1);
INSERT INTO "parts" VALUES('658213ff807f0772603869e5','["stages","yangtze-07"]','{"medals":3,"score":1000,"ms":60000}',1,NULL,1);
INSERT INTO "parts" VALUES('658213ff807f0772603869e5','["stages","yangtze-08"]','{"medals":3,"score":1000,"ms":60000}',1,NULL,1);
INSERT INTO "parts" VALUES('658213ff807f0772603869e5','["stages","yangtze-09"]','{"medals":3,"score":1000,"ms":60000}',1,NULL,1);
INSERT INTO "parts" VALUES('658213ff807f0772603869e5','["stages","yangtze-10"]','{"medals":3,"score":68100,"ms":24000}',1,NULL,1);
INSERT INTO "parts" VALUES('658213ff807f0772603869e5','["bought",""]','["paper"]',1,NULL,1);
INSERT INTO "parts" VALUES('658213ff807f0772603869e5','["seen",""]','["amur-opens","medal-warning","pearl-opens","yangtze-opens","yellow-opens"]',1,NULL,1);
INSERT INTO "parts" VALUES('658213ff807f0772603869e5','["ledgers","earlier"]','{"played":0,"won":0,"pairs":0,"ms":0,"earned":400,"spent":0,"finished_games":[],"won_games":[]}',1,NULL,1);
INSERT INTO "parts" VALUES('658213ff807f0772603869e5','["ledgers","w1"]','{"played":2,"won":2,"pairs":48,"ms":426000,"earned":2,"spent":140,"finished_games":[[1,2]],"won_games":[[1,2]]}',1,NULL,1);
INSERT INTO "parts" VALUES('658213ff807f0772603869e5','["results","w1-2"]','{"turn":2,"id":"w1-2","day":20812,"mode":"timed","stage":"yangtze-10","ending":"won","expiries":1,"pairs":24,"ms":402000,"score":14225,"medals":1,"new_medals":0,"coins":2}',1,2,1);
INSERT INTO "parts" VALUES('658213ff807f0772603869e5','["results","w1-1"]','{"turn":1,"id":"w1-1","day":20812,"mode":"timed","stage":"yangtze-10","ending":"won","expiries":0,"pairs":24,"ms":24000,"score":68100,"medals":3,"new_medals":3,"coins":25}',1,1,1);
INSERT INTO "parts" VALUES('658213ff807f0772603869e5','["bests","yangtze-10@d7cc919a"]','[{"id":"w1-1","day":20812,"pairs":24,"ms":24000,"score":68100}]',1,NULL,1);
INSERT INTO "parts" VALUES('658213ff807f0772603869e5','["max_combo",""]','24',1,NULL,1);
INSERT INTO "parts" VALUES('658213ff807f0772603869e5','["days_begun",""]','[[20812,20812]]',1,NULL,1);
INSERT INTO "parts" VALUES('658213ff807f0772603869e5','["seals","first-ghost"]','{"stars":1}',4845637,NULL,1);
CREATE TABLE spent (
	caller_hash TEXT NOT NULL, 
	count INTEGER NOT NULL, 
	until BIGINT NOT NULL, 
	PRIMARY KEY (caller_hash)
);
INSERT INTO "spent" VALUES('66f7f587ea030a1676350f190a03933fbcad1c49b0882bb9e4c3c1bab80a9829',0,1798279670);
CREATE INDEX devices_of_account ON devices (account);
CREATE INDEX codes_of_account ON codes (account);
CREATE INDEX codes_of_device ON codes (device);
CREATE INDEX parts_by_revision ON parts (account, revision);
CREATE INDEX parts_by_turn ON parts (account, turn);
CREATE UNIQUE INDEX entries_of_account ON entries (account, ranking);
CREATE INDEX entries_by_merit ON entries (ranking, merit, id);
CREATE INDEX spent_until ON spent (until);
COMMIT;
