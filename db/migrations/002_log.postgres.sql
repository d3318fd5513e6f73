-- A move is saved by one UPDATE, so its state and its log entry are written together or not at all.
CREATE FUNCTION uno_log_move() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO uno_moves (table_id, number, action) VALUES (NEW.id, NEW.moves, NEW.last_move)
    ON CONFLICT (table_id, number) DO UPDATE SET action = EXCLUDED.action;
    RETURN NULL;
END
$$;

CREATE TRIGGER uno_log_move AFTER UPDATE OF last_move ON uno_tables
FOR EACH ROW WHEN (NEW.last_move IS NOT NULL) EXECUTE FUNCTION uno_log_move();
