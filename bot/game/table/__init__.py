"""A table between and around its rounds: its state, options, seats, clocks and end."""
