"""Who has asked to be called to a game."""
