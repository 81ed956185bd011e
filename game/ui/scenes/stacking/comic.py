"""Cloud Stacking's rules in pictures, as the chosen level has them."""

from collections.abc import Callable
from functools import lru_cache, partial

from pygame import Vector2
from pygame.math import lerp

from cloudcastle.game.referee.stacking import castle_of
from cloudcastle.game.rules.stacking.state import STAR, UNICORNS, Drawn, Setup
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.stacks.camera import Camera
from cloudcastle.game.ui.stacks.castle import castle_picture
from cloudcastle.game.ui.stacks.pieces import draw_piece
from cloudcastle.game.ui.widgets.comic import PICTURE, Panel, Sketch
from cloudcastle.physics.engine.hand import Obstacles
from cloudcastle.physics.files.outlines import named_outlines
from cloudcastle.physics.model import Piece, Pose

_TILE = 76
_HOLLOWS = widgets.row((0, -34), 3, 40)  # from the castle's foot


@lru_cache(32)
def _stacked(castle: str | Drawn, looks: tuple[str, ...]) -> list[Piece]:
    """Each is lowered onto the last, to the left and the right in turn."""
    model, pieces = castle_of(castle), list[Piece]()
    left, right = model.top_span
    for index, look in enumerate(looks):
        outline = named_outlines()["unicorn" if look in UNICORNS else look]
        aim = Pose(lerp(left, right, (0.2, 0.76)[index % 2]), 0, flip=bool(index % 2))
        aim = aim.moved(dx=-14 * (index > 1))
        pieces.append(
            Piece(look, outline, Obstacles(model.ground, pieces).lowered_from_above(outline, aim))
        )
    return pieces


def _castle(sketch: Sketch, setup: Setup, x: float, *looks: str, zoom: float = 0.84) -> Vector2:
    """Returns where its foot is."""
    foot, pieces = Vector2(x, PICTURE.y / 2 - 6), _stacked(setup.castle, looks)
    top = max([*(piece.top for piece in pieces), *(y for _, y in castle_of(setup.castle).corners)])
    camera = Camera(sketch.middle + foot, min(zoom, (PICTURE.y - 12) / top))
    draw_piece(sketch.canvas, castle_picture(setup.castle), camera.sight(Pose(0, 0)))
    for piece in pieces:
        draw_piece(sketch.canvas, f"pieces/{piece.name}", camera.sight(piece.pose))
    return foot


def _roll(sketch: Sketch) -> None:
    die = Vector2(-128, -20)
    sketch.put("stacking/die-2", die, 76, degrees=10)
    sketch.finger(die + (8, 30))
    tiles = widgets.row((54, 52), 3, _TILE + 8)
    for face, place in zip(("blue-cloud", "crystal", "unicorn"), tiles, strict=True):
        sketch.put(f"stacking/tile-{face}", place, _TILE)
    for place in tiles[:-1]:
        sketch.arrow(place + (8, -78), place + (_TILE - 4, -78), rise=30)
    sketch.put("pieces/foal", tiles[0] - (0, 40), 66)


def _stack(setup: Setup, sketch: Sketch) -> None:
    sketch.put("stacking/tile-white-cloud", (-134, -34), _TILE)
    sketch.put("stacking/tile-unicorn", (-134, 50), _TILE)
    _castle(sketch, setup, 66, "white-cloud", "stardust")
    sketch.arrow((-88, -46), (-32, -16), rise=12)


def _crystal(setup: Setup, sketch: Sketch) -> None:
    sketch.put("stacking/tile-crystal", (-130, -10), _TILE + 12)
    foot = _castle(sketch, setup, 66)
    first, *others = (foot + hollow for hollow in _HOLLOWS)
    for place in (first, *others):
        sketch.put("stacking/hollow", place, 42)
    sketch.put("stacking/crystal", others[-1], 34)
    sketch.put("stacking/crystal", (18, -56), 60)
    sketch.arrow((-84, -34), (-20, -58), rise=8)
    sketch.arrow((20, -20), first - (0, 26))


def _fall(setup: Setup, sketch: Sketch) -> None:
    _castle(sketch, setup, -106, "white-cloud", zoom=0.58)
    sketch.put("pieces/glitterluck", (-22, 52), 72, degrees=-60)
    sketch.arrow((-96, -4), (-32, 6), rise=34)
    if setup.retry_falls:
        sketch.put("buttons/again", (30, -50), 64)
        _castle(sketch, setup, 106, "white-cloud", "glitterluck", zoom=0.58)
        return
    sketch.cross((-24, -58))
    tile = Vector2(102, -54)
    sketch.put("stacking/tile-blue-cloud", tile, _TILE)
    sketch.finger(tile + (32, 0))
    sketch.arrow((14, -54), tile - (48, 0))
    for back, side in (("sun", -1), ("storm", 1)):
        sketch.put(f"stacking/tile-{back}", tile + (40 * side, 112), _TILE)
        sketch.arrow(tile + (14 * side, 46), tile + (30 * side, 70))


def _star(sketch: Sketch) -> None:
    sketch.put("stacking/die-star", (-128, -34), 84, degrees=-10)
    sketch.put("pieces/foal", (-122, 56), 72)
    for face, place in (("unicorn", (60, -58)), ("crystal", (134, 0)), ("white-cloud", (60, 58))):
        sketch.put(f"stacking/tile-{face}", place, _TILE)
        sketch.arrow((-66, 20), Vector2(place).move_towards((-66, 20), 48))


def _skip(sketch: Sketch) -> None:
    tiles = widgets.row((0, 48), 3, _TILE + 40)
    for face, place in zip(("blue-cloud", "crystal", "unicorn"), tiles, strict=True):
        sketch.put(f"stacking/tile-{face}", place, _TILE)
    sketch.put("stacking/tile-asleep", tiles[1], _TILE)
    sketch.put("pieces/foal", tiles[0] - (0, 62), 66)
    sketch.arrow(tiles[0] + (34, -88), tiles[2] - (0, 50), rise=44)


def _lose(storms: int, sketch: Sketch) -> None:
    step = min(_TILE + 10, (PICTURE.x - 20) / storms)
    for place in widgets.row((0, -52), storms, step):
        sketch.put("stacking/tile-storm", place, step * _TILE / (_TILE + 10))
        sketch.put("scenery/raindrop", place + (0, 52), 14)
    sketch.put("stacking/room", (0, 56), 100)
    sketch.put("pieces/foal", (0, 68), 52)
    sketch.put("stacking/window", (0, 56), 100)


def _win(setup: Setup, sketch: Sketch) -> None:
    on_top = ["foal"] if setup.stack_rosalie else []
    foot = _castle(sketch, setup, -62, "glitterluck", "stardust", *on_top)
    for hollow in _HOLLOWS:
        sketch.put("stacking/crystal", foot + hollow, 34)
    sketch.put("stacking/trophy-rainbow", (108, -46), 140)
    sketch.tick((118, 44))


def panels(setup: Setup) -> list[Panel]:
    storms = setup.storms_to_lose if not setup.retry_falls else None
    every: list[tuple[object, str, Callable[[Sketch], None], str]] = [
        (True, "roll", _roll, palette.BLUE),
        (STAR in setup.die, "star", _star, palette.BLUE),
        (True, "stack", partial(_stack, setup), palette.BLUE),
        (True, "crystal", partial(_crystal, setup), palette.BLUE),
        (True, "retry" if setup.retry_falls else "fall", partial(_fall, setup), palette.BLUE),
        (
            True,
            "win-on-top" if setup.stack_rosalie else "win",
            partial(_win, setup),
            palette.YELLOW,
        ),
        (storms, "lose", partial(_lose, storms or 1), palette.STORM_TINT),
        (setup.skip_empty, "skip", _skip, palette.BLUE),
    ]
    return [
        Panel(f"rules.stacking.{name}", draw, colour)
        for holds, name, draw, colour in every
        if holds
    ]
