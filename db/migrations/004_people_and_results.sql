CREATE TABLE uno_people (
    player BIGINT PRIMARY KEY,
    wishes TEXT NOT NULL
);

CREATE TABLE uno_results (
    guild BIGINT NOT NULL,
    number INTEGER NOT NULL,
    table_id TEXT NOT NULL UNIQUE,
    mode TEXT NOT NULL,
    ended DOUBLE PRECISION NOT NULL,
    why TEXT NOT NULL,
    counts INTEGER NOT NULL,
    struck INTEGER NOT NULL,
    PRIMARY KEY (guild, number)
);

-- `earlier` is the player's totals before the match, from which later matches are counted again if one is struck out.
CREATE TABLE uno_finishers (
    guild BIGINT NOT NULL,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    player BIGINT NOT NULL,
    name TEXT NOT NULL,
    rank INTEGER NOT NULL,
    won INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    rated INTEGER NOT NULL,
    conceded INTEGER NOT NULL,
    score INTEGER NOT NULL,
    feats INTEGER NOT NULL,
    best_slap INTEGER,
    gain INTEGER NOT NULL,
    earlier TEXT NOT NULL,
    PRIMARY KEY (guild, number, seat)
);

CREATE INDEX uno_finishers_player ON uno_finishers (player, guild, number) WHERE player <> 0;

CREATE INDEX uno_results_ended ON uno_results (guild, ended);

-- A server's first season has no row.
CREATE TABLE uno_seasons (
    guild BIGINT NOT NULL,
    season INTEGER NOT NULL,
    began DOUBLE PRECISION NOT NULL,
    first_match INTEGER NOT NULL,
    PRIMARY KEY (guild, season)
);

CREATE TABLE uno_tournaments (
    id TEXT PRIMARY KEY,
    guild BIGINT NOT NULL,
    fence BIGINT NOT NULL DEFAULT 0,
    state TEXT NOT NULL
);
