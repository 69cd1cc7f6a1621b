"""A season's end, by the month or by the server's owner."""
