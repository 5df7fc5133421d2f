"""A writer for each language."""
