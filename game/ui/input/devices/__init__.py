"""Turns each device's events into intents."""
