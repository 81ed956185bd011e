"""The White Unicorn's page of rules."""

from pygame import Vector2
from pygame.typing import Point

from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.scenes.unicorn.landscape import MEADOW
from cloudcastle.game.ui.widgets.comic import Panel, Sketch

_SPACE = 60
_PATH = widgets.row((0, 66), 5, _SPACE + 10)


def _put(sketch: Sketch, name: str, at: Point, width: float, degrees: float = 0) -> None:
    sketch.put(f"white-unicorn/{name}", at, width, degrees)


def _princess(sketch: Sketch, on: Vector2) -> None:
    _put(sketch, "pawn-bunny", on - (0, 36), 64)


def _die_and_path(sketch: Sketch, face: int) -> None:
    die = Vector2(-108, -56)
    _put(sketch, f"die-{face}", die, 66, degrees=10)
    sketch.finger(die + (42, -2))
    for place in _PATH:
        _put(sketch, "space-plain", place, _SPACE)


def _hops(sketch: Sketch, start: int, end: int) -> None:
    way = 1 if end > start else -1
    for index in range(start, end, way):
        leaves, lands = _PATH[index] + (22 * way, -38), _PATH[index + way] + (0, -34)
        sketch.arrow(leaves, lands, rise=20)


def _roll(sketch: Sketch) -> None:
    _die_and_path(sketch, 2)
    _princess(sketch, _PATH[2])
    for end in (0, 4):
        _hops(sketch, 2, end)


def _fountains(sketch: Sketch) -> None:
    places = widgets.row((0, 56), 4, 86)
    for treasure, place in zip(("coin", "wings", "gem", "fireball"), places, strict=True):
        _put(sketch, "space-fountain", place, 70)
        sketch.arrow(place - (0, 42), place - (0, 68))
        _put(sketch, treasure, place - (0, 106), 62)


def _cards(sketch: Sketch) -> None:
    space = Vector2(-104, 44)
    _put(sketch, "space-unicorn", space, 92)
    _princess(sketch, space - (0, 42))
    sketch.arrow((-54, 10), (0, 0), rise=12)
    for card, place, lean in (("steps-2", (56, 4), 12), ("fountain", (124, 4), -12)):
        _put(sketch, f"card-{card}", place, 84, lean)


def _trolls(sketch: Sketch) -> None:
    _die_and_path(sketch, 0)
    for troll, space in enumerate((0, 2)):
        _put(sketch, f"troll-{1 - troll}", _PATH[space] - (0, 30), 60)
    _princess(sketch, _PATH[4] + (8, 0))
    sketch.arrow(_PATH[2] + (30, -46), _PATH[4] - (28, 46), rise=26)
    _put(sketch, "troll-card-back-to-start", (128, -58), 54, degrees=-8)


def _obstacles(sketch: Sketch) -> None:
    keys = ("coin", "toll-troll", 76), ("wings", "broken-bridge", 116), ("gem", "dragon", 104)
    places = widgets.row((0, 52), len(keys), 118)
    for (treasure, obstacle, width), place in zip(keys, places, strict=True):
        _put(sketch, treasure, place - (0, 118), 54)
        sketch.arrow(place - (0, 84), place - (0, 56))
        _put(sketch, obstacle, place, width)


def _win(sketch: Sketch) -> None:
    _princess(sketch, Vector2(-146, 84))
    _put(sketch, "volcano", (-46, 40), 124)
    sketch.arrow((-140, -6), (-82, -62), rise=14)
    _put(sketch, "fireball", (-46, -54), 54)
    _put(sketch, "unicorn-free", (98, -10), 160)
    sketch.tick((148, 66))


PANELS = (
    Panel("rules.unicorn.roll", _roll, MEADOW),
    Panel("rules.unicorn.fountains", _fountains, MEADOW),
    Panel("rules.unicorn.cards", _cards, MEADOW),
    Panel("rules.unicorn.trolls", _trolls, MEADOW),
    Panel("rules.unicorn.obstacles", _obstacles, MEADOW),
    Panel("rules.unicorn.win", _win, palette.YELLOW),
)
