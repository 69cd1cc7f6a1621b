"""Plain values that the layers above share."""
