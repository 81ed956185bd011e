"""Level files: one schema a game."""
