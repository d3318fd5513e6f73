CREATE TABLE uno_facts (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE uno_tables (
    id TEXT PRIMARY KEY,
    guild BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    status TEXT NOT NULL,
    fence BIGINT NOT NULL DEFAULT 0,
    stamp BIGINT NOT NULL DEFAULT 0,
    counted INTEGER NOT NULL DEFAULT 0,
    updated DOUBLE PRECISION NOT NULL,
    moves INTEGER NOT NULL DEFAULT 0,
    last_move TEXT,
    state TEXT NOT NULL
);

CREATE TABLE uno_moves (
    table_id TEXT NOT NULL,
    number INTEGER NOT NULL,
    action TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
);

CREATE TABLE uno_stats (
    guild BIGINT NOT NULL,
    mode TEXT NOT NULL,
    player BIGINT NOT NULL,
    name TEXT NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    blasts INTEGER NOT NULL,
    best_slap INTEGER,
    rated_games INTEGER NOT NULL,
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild, mode, player)
);

CREATE INDEX uno_stats_player ON uno_stats (player);

CREATE TABLE uno_servers (
    guild BIGINT PRIMARY KEY,
    settings TEXT NOT NULL
);

CREATE TABLE uno_leases (
    fence BIGINT PRIMARY KEY,
    holder TEXT NOT NULL,
    shard_count INTEGER NOT NULL,
    shard_ids TEXT NOT NULL,
    online INTEGER NOT NULL,
    renewed DOUBLE PRECISION NOT NULL
);
