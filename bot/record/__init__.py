"""The record as files: the JSON export, its verification, and the spreadsheet."""
