"""The screen: `draw` turns state into messages, and `presenters` answer interactions."""
