-- From 1; or 0 in a match without teams.
ALTER TABLE uno_finishers ADD COLUMN team INTEGER NOT NULL DEFAULT 0;
