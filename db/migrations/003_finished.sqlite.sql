-- A finished table keeps its row, but its state and its moves go into a pack.
ALTER TABLE uno_tables ADD COLUMN packed INTEGER NOT NULL DEFAULT 0;

CREATE TABLE uno_packs (
    table_id TEXT PRIMARY KEY,
    pack BLOB NOT NULL
);

-- Neither index names a column that a save changes, so neither adds to its cost.
CREATE INDEX uno_tables_unfinished ON uno_tables (id) WHERE status <> 'done';

CREATE INDEX uno_tables_to_pack ON uno_tables (id) WHERE status = 'done' AND packed = 0;

CREATE TABLE uno_seats (
    table_id TEXT NOT NULL,
    player BIGINT NOT NULL,
    number BIGINT NOT NULL,
    PRIMARY KEY (table_id, player)
) WITHOUT ROWID;

CREATE INDEX uno_seats_player ON uno_seats (player, number);
