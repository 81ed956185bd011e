"""Whole games without a window: many by bots, or a saved one again."""
