"""The colours that code draws with. The pictures use the same ones."""

from pygame import Color

INK = "#4d3d6b"
BLACK = "#1a1226"
CREAM = "#fffaf0"
WHITE = "#ffffff"
LILAC = "#e6dcfa"
GOLD = "#f6c453"
GLOW = "#ffe14d"
PINK = "#f7a8c9"
DEEP_PINK = "#e0558f"
YELLOW = "#ffe08a"
GREEN = "#9fdf9c"
TURQUOISE = "#8fe0d5"
BLUE = "#a9d2f7"
PURPLE = "#b9a0ec"
SKY_TOP = "#a9d8ff"
SKY_BOTTOM = "#fdeef6"
STARK_SKY = "#6f9be0"  # dark enough for pale pieces, light enough for ink
STORM_TINT = "#a9a3d4"

RAINBOW = (PINK, YELLOW, GREEN, BLUE, PURPLE)


def mixed(colour: str, other: str, share: float) -> str:
    return Color(colour).lerp(other, share).hex[:7]
