"""The copies in `backups/`: their names, making and deleting them, and putting one back."""
