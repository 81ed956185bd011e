"""The puzzle trail, and the screen on which a puzzle is played."""
