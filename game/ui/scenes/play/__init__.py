"""The screen of a game in play, whichever the game."""
