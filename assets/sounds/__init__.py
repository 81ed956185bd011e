"""Sound effects, and the script that synthesises them."""
