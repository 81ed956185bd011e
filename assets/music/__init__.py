"""The music, and the script that composes it."""
