"""A game is its log: keyed chance, undo and the save file."""
