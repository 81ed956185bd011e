"""What each pair does when it is matched. Each effect is a function of how far along it is."""

import math
from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect, Vector2

from cloudcastle.game.rules.smashy.state import Kind
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.widgets import particles
from cloudcastle.game.ui.widgets.animation import arc, ease, hump

MOTIF = 170


class Scenery(NamedTuple):
    castle: Vector2
    aim: Vector2  # the cubes that it takes, or else Smashy
    smashy: Vector2
    field: FRect
    rocks: list[Vector2]
    way: int  # that he is walking: -1 is left


Effect = Callable[[Canvas, Scenery, float], None]


def _motif(
    canvas: Canvas,
    kind: Kind,
    at: Vector2,
    scale: float = 1,
    degrees: float = 0,
    flip: bool = False,
) -> None:
    canvas.picture(f"smashy/motif-{kind}", at, MOTIF, scale=scale, degrees=degrees, flip=flip)


def _entrance(share: float) -> float:
    """A scale that pops in at the start and out at the end."""
    return ease(6 * min(share, 1 - share))


def _star(canvas: Canvas, start: Vector2, scene: Scenery, share: float) -> None:
    """The shot of a pair that has nothing else to throw. It leaves half-way through."""
    if (flown := 2 * share - 1) > 0:
        at = start.lerp(scene.aim, flown) - (0, 80 * hump(flown))
        canvas.picture("scenery/star", at, 80, scale=ease(4 * flown), degrees=360 * flown)


def _arrow(canvas: Canvas, scene: Scenery, share: float) -> None:
    aim = -(scene.aim - scene.castle).as_polar()[1]
    _motif(canvas, Kind.FEATHER_ARROW, scene.castle.lerp(scene.aim, share**2), degrees=aim)


def _cannon(canvas: Canvas, scene: Scenery, share: float) -> None:
    recoil = 30 * hump(min(1.0, 3 * share))
    _motif(canvas, Kind.CUMULUS_CANNON, scene.castle + (recoil, 0), _entrance(share), flip=True)
    ball = arc(scene.castle, scene.aim, share, 120)
    canvas.picture("smashy/fluff-face", ball, 110, degrees=720 * share)


def _bow(canvas: Canvas, scene: Scenery, share: float) -> None:
    _motif(canvas, Kind.RAIN_BOW, scene.castle, _entrance(share), flip=True)
    for step in range(max(0, int(70 * share) - 22), int(70 * share)):
        for band, colour in enumerate(palette.RAINBOW):
            at = arc(scene.castle, scene.aim, step / 70, 150) + (0, 13 * band - 26)
            canvas.picture(svg.dot(colour, colour), at, 24)


def _cloudy(canvas: Canvas, scene: Scenery, share: float) -> None:
    mouth = scene.aim + (170 * scene.way, 0)
    size = _entrance(share) * (0.85 + 0.15 * hump(share))
    _motif(canvas, Kind.CLOUDY, mouth, size, flip=scene.way > 0)
    for puff in range(6):
        blown = (3 * share + puff / 6) % 1
        at = mouth + (-scene.way * (50 + 110 * blown), (puff % 3 - 1) * 34 * blown)
        canvas.picture(svg.dot(palette.WHITE, palette.BLUE), at, 26, scale=_entrance(share))


def _horn(canvas: Canvas, scene: Scenery, share: float) -> None:
    at = scene.castle.lerp(scene.aim, ease(share))
    particles.sparkles(canvas, at, 70, 3 * share % 1)
    _motif(canvas, Kind.UNICORN_HORN, at, degrees=1080 * share)


def _tornado(canvas: Canvas, scene: Scenery, share: float) -> None:
    swirl = Vector2(110 * (1 - share), 0).rotate(1080 * share)
    at = scene.castle.lerp(scene.aim, ease(share)) + swirl
    _motif(canvas, Kind.RAINBOW_TORNADO, at, flip=int(share * 6) % 2 == 1)


def _royals(canvas: Canvas, scene: Scenery, share: float) -> None:
    for kind, side in ((Kind.KING, -1), (Kind.QUEEN, 1)):
        at = arc(
            scene.castle + (60 * side, 0), scene.aim + (90 + 60 * side, 0), share, 60 + 60 * side
        )
        _motif(canvas, kind, at)
        canvas.picture("scenery/heart", at - (0, 80), 40, scale=_entrance(share))


def _freeze(canvas: Canvas, scene: Scenery, share: float) -> None:
    _motif(canvas, Kind.FREEZE_WAND, scene.smashy + (120, -30), _entrance(share), 30 * hump(share))
    for flake in range(8):
        at = scene.smashy + Vector2(190 * (1 - ease(share)), 0).rotate(45 * flake + 200 * share)
        canvas.picture("smashy/symbol-freeze", at, 40)
    _star(canvas, scene.smashy, scene, share)


def _guard(canvas: Canvas, scene: Scenery, share: float) -> None:
    march = Vector2(scene.field.center).lerp(scene.castle, share)
    _motif(canvas, Kind.GLITTER_GUARD, march - (0, 24 * hump(5 * share % 1)), _entrance(share))
    _star(canvas, march, scene, share)


def _wall(canvas: Canvas, scene: Scenery, share: float) -> None:
    height = 420 * (1 - share) ** 2 * abs(math.cos(2.5 * math.pi * share))
    _motif(canvas, Kind.WALL_OF_FLUFF, scene.castle + (-110, 60 - height), _entrance(share))


def _wand(canvas: Canvas, scene: Scenery, share: float) -> None:
    def sweep(along: float) -> Vector2:
        wave = 0.3 * scene.field.height * math.sin(math.tau * along)
        return Vector2(scene.field.left + scene.field.width * along, scene.field.centery + wave)

    for step in range(1, min(9, int(share * 30))):
        canvas.picture("scenery/sparkle", sweep(share - step / 30), 56, scale=1 - step / 10)
    _motif(canvas, Kind.SPARKLE_WAND, sweep(share), _entrance(share))


def _hole(canvas: Canvas, scene: Scenery, share: float) -> None:
    middle = Vector2(scene.field.center)
    _motif(canvas, Kind.GLITTER_HOLE, middle, 1.6 * _entrance(share), 720 * share)
    for rock in scene.rocks:
        at = middle + (rock - middle).rotate(-240 * ease(share)) * (1 - ease(share))
        canvas.picture("smashy/rock", at, 68, scale=1 - share**3)
    _star(canvas, middle, scene, share)


EFFECTS: dict[Kind, Effect] = {
    Kind.FEATHER_ARROW: _arrow,
    Kind.CUMULUS_CANNON: _cannon,
    Kind.RAIN_BOW: _bow,
    Kind.CLOUDY: _cloudy,
    Kind.UNICORN_HORN: _horn,
    Kind.RAINBOW_TORNADO: _tornado,
    Kind.KING: _royals,
    Kind.QUEEN: _royals,
    Kind.FREEZE_WAND: _freeze,
    Kind.GLITTER_GUARD: _guard,
    Kind.WALL_OF_FLUFF: _wall,
    Kind.SPARKLE_WAND: _wand,
    Kind.GLITTER_HOLE: _hole,
}


def likeness(kind: Kind) -> str:
    """What a pair is called, and so its sound."""
    return "royals" if kind.partner is not kind else kind.value
