"""Cloud Stacking's page of rules."""

from pygame import Vector2

from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.stacks.camera import Camera
from cloudcastle.game.ui.stacks.pieces import draw_piece
from cloudcastle.game.ui.widgets.comic import PICTURE, Panel, Sketch
from cloudcastle.physics.model import Pose

_TILE = 76
_FIRST_CLOUD = "white-cloud", Pose(-72, 112)
_HOLLOWS = widgets.row((0, -34), 3, 40)  # from the castle's foot


def _castle(sketch: Sketch, x: float, *pieces: tuple[str, Pose], zoom: float = 0.84) -> Vector2:
    """Returns where its foot is."""
    foot = Vector2(x, PICTURE.y / 2 - 6)
    camera = Camera(sketch.middle + foot, zoom)
    for name, pose in (("cloud-castle", Pose(0, 0)), *pieces):
        draw_piece(sketch.canvas, f"pieces/{name}", camera.sight(pose))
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


def _stack(sketch: Sketch) -> None:
    sketch.put("stacking/tile-white-cloud", (-134, -34), _TILE)
    sketch.put("stacking/tile-unicorn", (-134, 50), _TILE)
    foot = _castle(sketch, 66, _FIRST_CLOUD, ("stardust", Pose(58, 160, flip=True)))
    sketch.put("scenery/grab", foot + (50, -172), 44)
    sketch.arrow((-88, -46), (-32, -16), rise=12)


def _crystal(sketch: Sketch) -> None:
    sketch.put("stacking/tile-crystal", (-130, -10), _TILE + 12)
    foot = _castle(sketch, 66)
    first, *others = (foot + hollow for hollow in _HOLLOWS)
    for place in (first, *others):
        sketch.put("stacking/hollow", place, 42)
    sketch.put("stacking/crystal", others[-1], 34)
    sketch.put("stacking/crystal", (18, -56), 60)
    sketch.arrow((-84, -34), (-20, -58), rise=8)
    sketch.arrow((20, -20), first - (0, 26))


def _fall(sketch: Sketch) -> None:
    _castle(sketch, -106, _FIRST_CLOUD, zoom=0.58)
    sketch.put("pieces/glitterluck", (-22, 52), 72, degrees=-60)
    sketch.arrow((-96, -4), (-32, 6), rise=34)
    sketch.cross((-24, -58))
    tile = Vector2(102, -54)
    sketch.put("stacking/tile-blue-cloud", tile, _TILE)
    sketch.finger(tile + (32, 0))
    sketch.arrow((14, -54), tile - (48, 0))
    for back, side in (("sun", -1), ("storm", 1)):
        sketch.put(f"stacking/tile-{back}", tile + (40 * side, 112), _TILE)
        sketch.arrow(tile + (14 * side, 46), tile + (30 * side, 70))


def _lose(sketch: Sketch) -> None:
    for place in widgets.row((0, -52), 3, _TILE + 10):
        sketch.put("stacking/tile-storm", place, _TILE)
        sketch.put("scenery/raindrop", place + (0, 56), 16)
    sketch.put("stacking/umbrella", (-46, 44), 96)
    sketch.put("pieces/foal", (-36, 70), 58)
    sketch.cross((70, 56))


def _win(sketch: Sketch) -> None:
    unicorns = ("glitterluck", Pose(-66, 154)), ("stardust", Pose(58, 136, flip=True))
    foot = _castle(sketch, -62, _FIRST_CLOUD, *unicorns)
    for hollow in _HOLLOWS:
        sketch.put("stacking/crystal", foot + hollow, 34)
    sketch.put("stacking/trophy-rainbow", (108, -46), 140)
    sketch.tick((118, 44))


PANELS = (
    Panel("rules.stacking.roll", _roll, palette.BLUE),
    Panel("rules.stacking.stack", _stack, palette.BLUE),
    Panel("rules.stacking.crystal", _crystal, palette.BLUE),
    Panel("rules.stacking.fall", _fall, palette.BLUE),
    Panel("rules.stacking.lose", _lose, palette.STORM_TINT),
    Panel("rules.stacking.win", _win, palette.YELLOW),
)
