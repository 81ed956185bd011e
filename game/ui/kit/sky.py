"""The backdrop of every scene."""

from functools import partial

import pygame
from pygame import Color, Surface

from cloudcastle.game.ui.kit import palette
from cloudcastle.game.ui.kit.canvas import Canvas, blank

GLOOM_STEPS = 12

_BANK_TOP = 20  # how far the bank's puffs rise above the line that things stand on
_FAR_CLOUDS = (  # picture, share of the width, share of the height, width
    ("scenery/cloud-1", 0.33, 0.20, 210),
    ("scenery/cloud-2", 0.68, 0.14, 170),
    ("scenery/cloud-3", 0.06, 0.13, 190),
    ("scenery/cloud-1", 0.95, 0.62, 150),
)


def draw_sky(
    canvas: Canvas, ground_y: float, rainbow_x: float | None = None, gloom: float = 0.0
) -> None:
    """`gloom` runs from 0, a fine day, to 1, the last storm."""
    key = "sky", round(ground_y), rainbow_x, canvas.stark
    sky = canvas.art.kept(key, partial(_paint, canvas, ground_y, rainbow_x))
    if (step := round(gloom * GLOOM_STEPS)) and not canvas.art.incomplete:
        sky = canvas.art.passing((key, step), partial(_darkened, sky, step / GLOOM_STEPS))
    canvas.surface(sky, canvas.area.center)


def _darkened(sky: Surface, gloom: float) -> Surface:
    dark = sky.copy()
    tint = Color(palette.WHITE).lerp(palette.STORM_TINT, gloom)
    dark.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    return dark


def _paint(canvas: Canvas, ground_y: float, rainbow_x: float | None) -> Surface:
    ground_px = canvas.px(ground_y)
    if canvas.stark:
        sky = blank(canvas.size_px, palette.STARK_SKY)
        sky.fill(palette.WHITE, (0, ground_px, sky.width, sky.height))
        return sky

    def picture(name: str, width: float) -> Surface:
        return canvas.art.picture(name, canvas.px(width))

    # The pictures come first, so that no painting is wasted if one is not ready.
    rainbow = None if rainbow_x is None else picture("scenery/rainbow", 860)
    hills, bank = picture("scenery/hills", 1300), picture("scenery/cloud-bank", 800)
    clouds = [(picture(name, width), across, down) for name, across, down, width in _FAR_CLOUDS]
    sky = Surface(canvas.size_px)
    top = Color(palette.SKY_TOP)
    for y in range(ground_px):
        sky.fill(top.lerp(palette.SKY_BOTTOM, (y / ground_px) ** 1.4), (0, y, sky.width, 1))
    for cloud, across, down in clouds:
        cloud.set_alpha(150)
        sky.blit(cloud, cloud.get_rect(center=(across * sky.width, down * ground_px)))
    if rainbow and rainbow_x is not None:
        rainbow.set_alpha(170)
        sky.blit(rainbow, rainbow.get_rect(midbottom=(canvas.px(rainbow_x), ground_px)))
    bank_top = ground_px - canvas.px(_BANK_TOP)
    sky.fill(bank.get_at((9, bank.height - 3)), (0, ground_px, sky.width, sky.height))
    for strip, y in ((hills, ground_px + canvas.px(14) - hills.height), (bank, bank_top)):
        for x in range(0, sky.width, strip.width - 1):
            sky.blit(strip, (x, y))
    return sky
