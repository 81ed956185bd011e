"""Draw your own piece or castle."""
