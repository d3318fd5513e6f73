-- If it is not 0, the table's messages are up to date and it has nothing to do until then, so it need not be loaded.
ALTER TABLE uno_tables ADD COLUMN due DOUBLE PRECISION NOT NULL DEFAULT 0;
