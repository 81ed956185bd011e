"""Makes every surface. One that does not state its pixel format takes the window's, and a Mac's
window has an alpha channel, which copying a picture onto it would set to zero."""

import pygame
from pygame import Surface
from pygame.typing import ColorLike, Point


def opaque(size_px: Point, colour: ColorLike = "black") -> Surface:
    sheet = Surface(size_px, 0, 32)
    sheet.fill(colour)
    return sheet


def transparent(size_px: Point) -> Surface:
    return Surface(size_px, pygame.SRCALPHA, 32)


def with_alpha(picture: Surface) -> Surface:
    """A copy in the format of `transparent`, which is the quickest to blend."""
    return picture.convert(transparent((1, 1)))
