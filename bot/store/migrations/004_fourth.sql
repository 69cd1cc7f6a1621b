-- Run inside one transaction, with foreign keys off; see formats.py.

-- A night's snapshot may have `active_at`, and be off as `away`. Neither needs any rewriting, but
-- an earlier release would take such a night for damaged, so it must refuse the file.

-- The last daily puzzle that a forgotten person played, which does not count for them again.
ALTER TABLE tombstones ADD COLUMN puzzle_day TEXT;

-- Calls. `call_time` is the time of day around which someone may be called, in seconds past
-- midnight UTC, or null for any. `unbegun_call_at` is when they last let pass a call whose game
-- never began, of those that counted against them.
ALTER TABLE players ADD COLUMN call_time INTEGER CHECK (call_time BETWEEN 0 AND 86399);
ALTER TABLE players ADD COLUMN unbegun_call_at REAL;
