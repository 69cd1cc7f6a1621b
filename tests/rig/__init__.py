"""What the tests play on: the bare rules, the manager, and the whole bot on simcord."""
