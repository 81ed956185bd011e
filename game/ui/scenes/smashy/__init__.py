"""Smashy on screen."""
