"""What the scenes share: drawing, input, animation, sound and widgets."""
