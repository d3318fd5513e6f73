-- A move is saved by one UPDATE, so its state and its log entry are written together or not at all.
CREATE TRIGGER uno_log_move AFTER UPDATE OF last_move ON uno_tables WHEN NEW.last_move IS NOT NULL
BEGIN
    INSERT OR REPLACE INTO uno_moves (table_id, number, action) VALUES (NEW.id, NEW.moves, NEW.last_move);
END;
