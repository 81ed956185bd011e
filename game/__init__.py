"""The games, their window and the command line."""
