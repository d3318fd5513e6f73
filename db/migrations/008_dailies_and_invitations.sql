-- `day` counts from 1970-01-01, in UTC.
CREATE TABLE uno_days (
    day BIGINT PRIMARY KEY,
    mode TEXT NOT NULL,
    seed TEXT NOT NULL,
    par INTEGER NOT NULL
);

CREATE TABLE uno_tries (
    player BIGINT NOT NULL,
    day INTEGER NOT NULL,
    table_id TEXT NOT NULL,
    outcome INTEGER NOT NULL,
    score INTEGER NOT NULL,
    PRIMARY KEY (player, day)
);

-- Which servers show a try.
CREATE TABLE uno_day_boards (
    guild BIGINT NOT NULL,
    day INTEGER NOT NULL,
    player BIGINT NOT NULL,
    name TEXT NOT NULL,
    shared INTEGER NOT NULL,
    PRIMARY KEY (guild, day, player)
);

CREATE INDEX uno_day_boards_player ON uno_day_boards (player);

CREATE TABLE uno_regulars (
    guild BIGINT NOT NULL,
    player BIGINT NOT NULL,
    signed_up INTEGER NOT NULL,
    declines INTEGER NOT NULL,
    pinged DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild, player)
);

CREATE INDEX uno_regulars_player ON uno_regulars (player);

CREATE TABLE uno_invitations (
    guild BIGINT NOT NULL,
    table_id TEXT NOT NULL,
    guest BIGINT NOT NULL,
    inviter BIGINT NOT NULL,
    sent DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild, table_id, guest)
);
