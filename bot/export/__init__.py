"""Rounds as files: the JSON export, its verification, and the spreadsheet."""
