"""The physical world on screen, for the game, the lab and the puzzles."""
