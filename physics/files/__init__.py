"""Reads stacks and outlines: from stack files, saved games, drawings and Python values."""
