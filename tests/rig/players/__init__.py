"""People who play on the stand-in. They read the database to learn whose turn it is."""
