"""Smashy."""
