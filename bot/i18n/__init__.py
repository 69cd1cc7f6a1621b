"""Writing in the reader's language, and reading what they type."""
