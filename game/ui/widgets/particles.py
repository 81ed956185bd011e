"""Confetti, rain and sparkles. Each is a function of time, so it needs no state."""

import math
from functools import cache
from random import Random

from pygame import Vector2
from pygame.typing import Point

from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.widgets.animation import ease, hump

SHOWER_S = 9.0  # after this nothing of a shower is left on screen

_SPLASH = 0.8  # the share of a raindrop's time after which it lands
_RIPPLE = svg.document(
    48, 18, '<ellipse rx="22" ry="7" fill="none" stroke="#fff" stroke-width="3"/>'
)


@cache
def _scatter(count: int) -> list[tuple[float, float, float]]:
    scatter = Random(count)
    return [
        ((i + scatter.random()) / count, scatter.random(), scatter.random()) for i in range(count)
    ]


def confetti(canvas: Canvas, elapsed_s: float) -> None:
    if canvas.calm:
        return
    width, height = canvas.area.size
    for across, late, speed in _scatter(7):
        risen = (elapsed_s - 2 * late) / (7 - 2 * speed)
        if 0 < risen < 1:
            x = across * width + 20 * math.sin(2 * elapsed_s + 9 * late)
            canvas.picture("scenery/balloon", (x, height + 70 - risen * (height + 140)), 76)
    for index, (across, late, speed) in enumerate(_scatter(70)):
        fallen = (elapsed_s - 4 * late) / (5 - 2 * speed)
        if 0 < fallen < 1:
            at = across * width + 30 * math.sin(3 * elapsed_s + index), fallen * (height + 40) - 20
            spin = (elapsed_s * 200 * (speed + 0.5)) // 15 * 15
            colour = palette.RAINBOW[index % len(palette.RAINBOW)]
            picture = ("scenery/star", "scenery/heart")[index % 2]
            if index % 7:
                canvas.picture(svg.streamer(colour), at, 20, degrees=spin)
            else:
                canvas.picture(picture, at, 40, degrees=spin)


def rain(canvas: Canvas, elapsed_s: float, lasting_s: float = SHOWER_S - 2) -> None:
    if canvas.calm:
        return
    width, height = canvas.area.size
    for across, late, speed in _scatter(120):
        fall_s = 1.0 - 0.4 * speed
        rounds, fallen = divmod(elapsed_s / fall_s - late, 1)
        if rounds < 0 or (rounds + late) * fall_s >= lasting_s:
            continue
        lands = Vector2(across * width, height - 240 * (1 - speed))
        if fallen < _SPLASH:
            at = lands + Vector2(0.2, -1) * lands.y * (1 - fallen / _SPLASH)
            canvas.picture("scenery/raindrop", at, 11 + 3 * round(2 * speed), degrees=-11)
        else:
            spread = round((fallen - _SPLASH) / (1 - _SPLASH), 1)
            canvas.picture(_RIPPLE, lands, 48, scale=spread, alpha=1.4 - spread)


def sparkles(canvas: Canvas, centre: Point, radius: float, share: float) -> None:
    for ray in range(0 if canvas.calm else 7):
        at = Vector2(centre) + Vector2(radius * (0.5 + 0.6 * ease(share)), 0).rotate(ray * 360 / 7)
        canvas.picture("scenery/sparkle", at, 34, scale=round(hump(share), 1))
