"""The White Unicorn on screen."""
