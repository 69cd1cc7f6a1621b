"""A night's card, bracket and notices, and what its tables say."""
