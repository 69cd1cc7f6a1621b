"""An upgrade into a new folder: finding the old one, asking, and moving the owner's files in."""
