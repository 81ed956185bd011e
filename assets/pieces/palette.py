"""The colours of the pieces."""

INK = "#5b4a7a"
PINK = "#f7a8c9"
YELLOW = "#ffe08a"
PURPLE = "#b9a0ec"
TURQUOISE = "#8fe0d5"
ROSE = "#ffc9cf"
CLOUD_BLUE = "#a9d2f7"
CREAM = "#fffaf0"
LILAC = "#e6dcfa"
GOLD = "#f6c453"

WHITE = "#ffffff"
BERRY = "#ec6fa6"
VIOLET = "#9277d9"
PEACH = "#ffb48f"
BLUSH = "#ff8fab"
AMBER = "#d9962e"
PUPIL = "#43345f"
RAINBOW = (PINK, YELLOW, TURQUOISE, CLOUD_BLUE, PURPLE)


def mix(colour: str, other: str, share: float) -> str:
    """`colour`, moved `share` of the way to `other`."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def tint(colour: str, share: float = 0.45) -> str:
    return mix(colour, WHITE, share)


def shade(colour: str, share: float = 0.2) -> str:
    """A shadow that leans to violet, since grey would muddy a pastel."""
    return mix(colour, "#a05fb4", share)
