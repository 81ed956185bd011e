"""Pictures, sounds and the font, with the scripts that make them."""
