"""Turns every device's events into the same few intents."""
