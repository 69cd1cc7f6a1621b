"""Getting people to the table: lists, calls and the home message."""
