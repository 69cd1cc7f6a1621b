-- Run inside one transaction, with foreign keys off; see formats.py.

ALTER TABLE records RENAME TO tallies;

-- What a snapshot said before its game was ended as unreadable, for someone to look into.
ALTER TABLE games ADD COLUMN unreadable TEXT;
