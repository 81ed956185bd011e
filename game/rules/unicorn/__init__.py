"""The White Unicorn."""
