"""People who play on the stand-in."""
