"""The translations, and the script that merges and compiles them."""
