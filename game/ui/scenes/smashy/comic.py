"""Smashy's page of rules."""

from pygame import Vector2
from pygame.typing import Point

from cloudcastle.game.rules.smashy.state import Face, Kind, Setup
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.scenes.smashy.cards import draw_card
from cloudcastle.game.ui.scenes.smashy.castle import BLOCKS, draw_blocks
from cloudcastle.game.ui.widgets.comic import Panel, Sketch

_TILE = 76
_CUBE = 40


def _tiles(sketch: Sketch, centre: Point, *kinds: Kind | None) -> list[Vector2]:
    places = widgets.row(centre, len(kinds), _TILE + 6)
    for kind, place in zip(kinds, places, strict=True):
        draw_card(sketch.canvas, kind, sketch.middle + place, _TILE)
    return places


def _roll(sketch: Sketch) -> None:
    die = Vector2(-130, -20)
    for layer in ("die-blue", "face-2"):
        sketch.put(f"smashy/{layer}", die, 76, degrees=10)
    sketch.finger(die + (8, 30))
    tiles = _tiles(sketch, (54, 54), None, None, None)
    sketch.put("smashy/smashy-stomp", tiles[0] - (0, 48), 96)
    for place in tiles[:-1]:
        sketch.arrow(place + (30, -84), place + (_TILE + 16, -76), rise=28)


def _flip(sketch: Sketch) -> None:
    tiles = _tiles(sketch, (0, -4), None, Kind.RAIN_BOW, None, Kind.CLOUDY)
    for place in tiles[1::2]:
        sketch.arrow(place + (-28, -50), place + (28, -50), rise=22)
        sketch.finger(place + (0, 40))


def _miss(sketch: Sketch) -> None:
    _tiles(sketch, (-92, 30), Kind.RAIN_BOW, Kind.CLOUDY)
    sketch.cross((-92, -40))
    _tiles(sketch, (96, 54), None, None)
    sketch.arrow((-40, 78), (6, 78), rise=-8)
    sketch.put("white-unicorn/thought", (96, -42), 146)
    for kind, place in zip(("rain-bow", "cloudy"), widgets.row((102, -52), 2, 48), strict=True):
        sketch.put(f"smashy/motif-{kind}", place, 46)


def _match(sketch: Sketch) -> None:
    _tiles(sketch, (96, 36), Kind.UNICORN_HORN, Kind.UNICORN_HORN)
    sketch.tick((96, -36))
    smashy = Vector2(-66, 26)
    sketch.put("smashy/smashy-ouch", smashy, 116, degrees=12)
    sketch.put("smashy/symbol-pushback", smashy + (-84, 16), 54)
    for offset, degrees in (((-34, -90), 25), ((22, -96), -20)):
        sketch.put("smashy/cube-dark", smashy + offset, _CUBE, degrees)


def _lose(sketch: Sketch) -> None:
    sketch.put("smashy/smashy-stomp", (-120, 26), 116)
    sketch.put("smashy/gate", (84, 10), 170)
    sketch.arrow((-56, 50), (84, 50))
    sketch.cross((-24, 4))


def _win(sketch: Sketch) -> None:
    for place in widgets.row((-64, -66), 4, _CUBE + 4):
        sketch.put("smashy/cube-gone", place, _CUBE)
    sketch.put("smashy/smashy-asleep", (-64, 30), 130)
    sketch.put("stacking/trophy-rainbow", (108, -46), 140)
    sketch.tick((108, 44))


def _rock(sketch: Sketch) -> None:
    sketch.put("smashy/smashy-throw", (-128, 34), 100)
    (blocked,) = _tiles(sketch, (-38, 48), None)
    sketch.arrow((-116, -30), (-52, -2), rise=24)
    sketch.put("smashy/rock", blocked, 64)
    sketch.cross(blocked + (30, -44))
    _tiles(sketch, (96, 48), Kind.GLITTER_HOLE, Kind.GLITTER_HOLE)
    sketch.put("smashy/rock", (60, -44), 44, degrees=30)
    sketch.put("smashy/motif-glitter-hole", (140, -52), 70)
    sketch.arrow((84, -44), (132, -50))


def _thunder(sketch: Sketch) -> None:
    sketch.put("smashy/face-thunder", (-50, -48), 120)
    before, gap, _ = widgets.row((-50, 52), 3, _TILE + 6)
    _tiles(sketch, before, None)
    sketch.put("smashy/cube-gone", gap, _TILE)
    _tiles(sketch, gap + (_TILE + 6, 0), None)
    sketch.arrow(before + (14, 0), gap + (14, 0))
    sketch.put("smashy/gate", (128, 44), 104)


def _wall(sketch: Sketch) -> None:
    _tiles(sketch, (-134, -54), Kind.WALL_OF_FLUFF)
    sketch.put("smashy/smashy-ouch", (-56, 40), 108, degrees=14)
    sketch.arrow((-112, 56), (-166, 56))
    sketch.put("smashy/wall", (24, 58), 84)
    draw_blocks(sketch.canvas, BLOCKS, sketch.middle + (122, 90), 0.46)


def _guard(sketch: Sketch) -> None:
    _tiles(sketch, (-130, 0), Kind.GLITTER_GUARD)
    sketch.arrow((-84, 0), (-46, 0))
    for place in widgets.row((22, 0), 2, 56):
        sketch.put("smashy/shield", place, 62)
    (shown,) = _tiles(sketch, (128, 0), Kind.RAIN_BOW)
    sketch.put("smashy/shield", shown + (32, -32), 34)


def _wands(sketch: Sketch) -> None:
    for kind, down in ((Kind.FREEZE_WAND, -50), (Kind.SPARKLE_WAND, 50)):
        _tiles(sketch, (-130, down), kind)
        sketch.arrow((-84, down), (-46, down))
    sketch.put("smashy/smashy-frozen", (20, -50), 92)
    for place in _tiles(sketch, (50, 50), Kind.CLOUDY, Kind.RAIN_BOW):
        sketch.put("smashy/symbol-peek", place + (30, -32), 36)


def _royals(sketch: Sketch) -> None:
    _tiles(sketch, (0, 36), Kind.KING, Kind.QUEEN)
    sketch.tick((0, -42))
    for side in (-1, 1):
        sketch.put("scenery/heart", (116 * side, 0), 48, degrees=-14 * side)


PANELS = (
    Panel("rules.smashy.roll", _roll, palette.TURQUOISE),
    Panel("rules.smashy.flip", _flip, palette.TURQUOISE),
    Panel("rules.smashy.miss", _miss, palette.TURQUOISE),
    Panel("rules.smashy.match", _match, palette.TURQUOISE),
    Panel("rules.smashy.lose", _lose, palette.STORM_TINT),
    Panel("rules.smashy.win", _win, palette.YELLOW),
    Panel("rules.smashy.rock", _rock, palette.BLUE),
    Panel("rules.smashy.thunder", _thunder, palette.BLUE),
    Panel("rules.smashy.wall", _wall, palette.PINK),
    Panel("rules.smashy.guard", _guard, palette.PINK),
    Panel("rules.smashy.wands", _wands, palette.PINK),
    Panel("rules.smashy.royals", _royals, palette.PINK),
)


def panels(setup: Setup) -> list[Panel]:
    """Without those of faces and tiles that the level lacks."""
    kinds = set(setup.kinds)
    needed = {
        _rock: Face.ROCK in setup.die,
        _thunder: Face.THUNDER in setup.die,
        _wall: setup.walls or setup.shields or kinds & {Kind.WALL_OF_FLUFF, Kind.GLITTER_GUARD},
        _guard: Kind.GLITTER_GUARD in kinds,
        _wands: kinds & {Kind.FREEZE_WAND, Kind.SPARKLE_WAND},
        _royals: Kind.KING in kinds,
    }
    absent = [draw for draw, is_needed in needed.items() if not is_needed]
    return [panel for panel in PANELS if panel.draw not in absent]
