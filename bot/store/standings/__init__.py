"""The sums that boards and statistics read."""
