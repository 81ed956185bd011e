"""One package a game: frozen state and pure functions."""
