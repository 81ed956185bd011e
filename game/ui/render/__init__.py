"""Turns what a scene draws into pixels."""
