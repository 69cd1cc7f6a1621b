-- Run inside one transaction, with foreign keys off; see formats.py.

-- A night's snapshot may have `active_at`, and be off as `away`. Neither needs any rewriting, but
-- an earlier release would take such a night for damaged, so it must refuse the file.

-- The last daily puzzle that a forgotten person played, which does not count for them again.
ALTER TABLE tombstones ADD COLUMN puzzle_day TEXT;
