"""The daily puzzle: a row for each server, person and date."""
