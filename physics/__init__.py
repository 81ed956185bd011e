"""Rigid wooden pieces, seen from the side."""
