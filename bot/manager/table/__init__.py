"""A table's transactions and clocks."""
