"""Games and their rounds."""
