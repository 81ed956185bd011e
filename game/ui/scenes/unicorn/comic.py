"""The White Unicorn's page of rules."""

from pygame import Vector2
from pygame.typing import Point

from cloudcastle.game.rules.unicorn.kingdom import Kind
from cloudcastle.game.rules.unicorn.state import Card, Setup
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.scenes.unicorn.landscape import MEADOW
from cloudcastle.game.ui.scenes.unicorn.stones import draw_stone
from cloudcastle.game.ui.widgets.comic import Panel, Sketch

_SPACE = 60
_PATH = widgets.row((0, 66), 5, _SPACE + 10)


def _put(sketch: Sketch, name: str, at: Point, width: float, degrees: float = 0) -> None:
    sketch.put(f"white-unicorn/{name}", at, width, degrees)


def _stone(sketch: Sketch, kind: Kind, at: Point) -> None:
    draw_stone(sketch.canvas, kind, sketch.middle + at)


def _princess(sketch: Sketch, on: Vector2) -> None:
    _put(sketch, "pawn-bunny", on - (0, 36), 64)


def _die_and_path(sketch: Sketch, face: int) -> None:
    die = Vector2(-108, -56)
    _put(sketch, f"die-{face}", die, 66, degrees=10)
    sketch.finger(die + (42, -2))
    for place in _PATH:
        _stone(sketch, Kind.PLAIN, place)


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
        _stone(sketch, Kind.FOUNTAIN, place + (0, 6))
        sketch.arrow(place - (0, 42), place - (0, 68))
        _put(sketch, treasure, place - (0, 106), 62)


def _cards(sketch: Sketch) -> None:
    space = Vector2(-104, 44)
    _stone(sketch, Kind.UNICORN, space + (14, 10))
    _princess(sketch, space - (44, 10))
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


def _tunnels(sketch: Sketch) -> None:
    for x in (-70, 70):
        _stone(sketch, Kind.TUNNEL, (x, 50))
    _princess(sketch, Vector2(-146, 66))
    sketch.arrow((-66, 2), (66, 2), rise=56)
    _stone(sketch, Kind.PLAIN, (148, 56))
    _princess(sketch, Vector2(148, 50))


def _tries(sketch: Sketch) -> None:
    for place in widgets.row((-70, 0), 3, 72):
        _stone(sketch, Kind.FOUNTAIN, place + (0, 40))
        sketch.cross(place - (0, 44))
    sketch.arrow((46, 0), (84, 0))
    _put(sketch, "gem", (134, -6), 76)
    sketch.tick((150, 54))


def _card_and(sketch: Sketch, card: str) -> None:
    _put(sketch, f"card-{card}", (-126, -4), 96, degrees=6)


def _step_cards(sketch: Sketch) -> None:
    _put(sketch, "card-steps-2", (-126, -44), 70, degrees=6)
    for place in _PATH[:3]:
        _stone(sketch, Kind.PLAIN, place)
    _hops(sketch, 0, 2)
    _put(sketch, "card-roll-again", (112, -44), 70, degrees=-6)
    _put(sketch, "die-4", (112, 58), 60, degrees=10)


def _fountain_card(sketch: Sketch) -> None:
    _card_and(sketch, "fountain")
    _princess(sketch, Vector2(-20, 76))
    sketch.arrow((0, -14), (112, -6), rise=44)
    _stone(sketch, Kind.FOUNTAIN, (124, 56))


def _exchange_card(sketch: Sketch) -> None:
    _card_and(sketch, "exchange")
    _princess(sketch, Vector2(-20, 40))
    _put(sketch, "pawn-fox", (134, 4), 64)
    sketch.arrow((10, -42), (104, -42), rise=26)
    sketch.arrow((104, 52), (10, 52), rise=-26)


def _safe_card(sketch: Sketch) -> None:
    _card_and(sketch, "safe")
    sketch.put(svg.ring(116, 116, palette.BLUE), (0, 4), 128)
    _princess(sketch, Vector2(0, 40))
    _put(sketch, "troll-0", (122, 0), 80)
    sketch.cross((140, 56))


PANELS = (
    Panel("rules.unicorn.roll", _roll, MEADOW),
    Panel("rules.unicorn.fountains", _fountains, MEADOW),
    Panel("rules.unicorn.cards", _cards, MEADOW),
    Panel("rules.unicorn.trolls", _trolls, MEADOW),
    Panel("rules.unicorn.obstacles", _obstacles, MEADOW),
    Panel("rules.unicorn.win", _win, palette.YELLOW),
    Panel("rules.unicorn.tunnels", _tunnels, MEADOW),
    Panel("rules.unicorn.tries", _tries, MEADOW),
    Panel("rules.unicorn.step-cards", _step_cards, MEADOW),
    Panel("rules.unicorn.fountain-card", _fountain_card, MEADOW),
    Panel("rules.unicorn.exchange-card", _exchange_card, MEADOW),
    Panel("rules.unicorn.safe-card", _safe_card, MEADOW),
)


def panels(setup: Setup) -> list[Panel]:
    """Without those of spaces and cards that the level lacks."""
    needed = {
        _tunnels: setup.kingdom.other_mouth,
        _fountain_card: Card.FOUNTAIN in setup.cards,
        _exchange_card: Card.EXCHANGE in setup.cards,
        _safe_card: Card.SAFE in setup.cards,
    }
    absent = [draw for draw, is_needed in needed.items() if not is_needed]
    return [panel for panel in PANELS if panel.draw not in absent]
