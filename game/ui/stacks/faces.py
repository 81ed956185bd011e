"""What the pieces feel, and the faces that show it. Each feeling has a cause in the physics."""

import math
import zlib
from collections import defaultdict
from collections.abc import Iterable
from concurrent.futures import Future
from enum import StrEnum
from functools import partial

from pygame import Vector2

from cloudcastle.game.referee.xray import Reading, examine
from cloudcastle.game.rules.stacking.friends import FRIENDS
from cloudcastle.game.ui.jobs import Jobs
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.render.sprites import natural_size, view_box
from cloudcastle.game.ui.stacks.camera import Sighting
from cloudcastle.game.ui.stacks.drawn_faces import Alive
from cloudcastle.game.ui.stacks.pieces import UNICORNS, draw_piece
from cloudcastle.physics.engine.margin import TOPPLED_RAD
from cloudcastle.physics.model import GRAVITY_MM_S2, Piece, Stack

NERVOUS_DEG = 4.0  # a piece that a smaller tilt of the table would bring down is nervous
HEAVY = 2.0  # a piece winces under so many times its own weight
MOST_PIECES = 24  # the statics of a larger stack would hold up the next move

_KINDS = dict.fromkeys(UNICORNS, "unicorn") | {
    name: name for name in ("foal", "white-cloud", "blue-cloud", *FRIENDS)
}
_FACED = {f"pieces/{look}": look for look in _KINDS}
_BLINK_S = 0.16
_NEIGHBOUR_MM = 15.0
_TUMBLING_MM_S = 120.0


class Mood(StrEnum):
    CALM = "calm"
    BLINK = "blink"
    WINCE = "wince"
    NERVOUS = "nervous"
    GASP = "gasp"
    GIGGLE = "giggle"
    DIZZY = "dizzy"
    AHEAD = "ahead"
    BEHIND = "behind"
    UP = "up"
    DOWN = "down"


def has_a_face(picture: str) -> bool:
    return picture in _FACED or isinstance(picture, Alive)


def is_upset(seen: Sighting) -> bool:
    """Whether it is on its nose, its tail or its back."""
    return abs(math.remainder(seen.angle, math.tau)) > TOPPLED_RAD + 0.01


def draw_with_mood(
    canvas: Canvas, picture: str, seen: Sighting, mood: Mood, alpha: float = 1.0
) -> None:
    """A block is drawn as it is."""
    if isinstance(picture, Alive):
        return draw_piece(canvas, picture.showing(mood), seen, alpha)
    if not (look := _FACED.get(picture)):
        return draw_piece(canvas, picture, seen, alpha)
    draw_piece(canvas, f"pieces/{look}-blank", seen, alpha)
    face = f"faces/{_KINDS[look]}-{mood}"
    offset = Vector2(view_box(face)[:2]) + Vector2(natural_size(face)) / 2
    offset.x *= -1 if seen.flip else 1
    centre = seen.centre + offset.rotate_rad(-seen.angle) * seen.units_a_mm
    draw_piece(canvas, face, seen._replace(centre=centre), alpha)


def strains(reading: Reading) -> dict[str, Mood]:
    """From the statics of a stack at rest."""
    loads_n: defaultdict[str, float] = defaultdict(float)
    for force in reading.forces:
        loads_n[force.by if force.y_newtons > 0 else force.on] += abs(force.y_newtons)
    weights_n = {piece.name: piece.mass_g * GRAVITY_MM_S2 / 1e6 for piece in reading.stack.pieces}
    moods = {name: Mood.WINCE for name in weights_n if loads_n[name] > HEAVY * weights_n[name]}
    near = (name for name, deg in reading.steadiness_deg.items() if (deg or 0) < NERVOUS_DEG)
    return moods | dict.fromkeys(near, Mood.NERVOUS)


class Feelings:
    def __init__(self, jobs: Jobs) -> None:
        self.watched: Vector2 | None = None  # where the held piece is on screen
        self.reading: Future[Reading] | None = None
        self._jobs = jobs
        self._stack: Stack | None = None
        self._strains: dict[str, Mood] = {}
        self._last: dict[str, Piece] = {}
        self._passing: dict[str, tuple[Mood, float]] = {}  # and for how much longer

    def react(self, names: Iterable[str], mood: Mood, seconds: float = 1.0) -> None:
        self._passing.update(dict.fromkeys(names, (mood, seconds)))

    def examine(self, stack: Stack) -> None:
        """For a stack at rest."""
        self._last = {}
        if stack != self._stack:
            small = 0 < len(stack.pieces) <= MOST_PIECES
            self._stack, self._strains = stack, self._strains if small else {}
            self.reading = self._jobs.compute(partial(examine, stack)) if small else None

    def notice(self, pieces: Iterable[Piece], dt: float) -> None:
        """For a stack in motion: what tumbles gasps, and so do its neighbours."""
        before, self._last = self._last, {piece.name: piece for piece in pieces}
        if not dt or len(self._last) > MOST_PIECES:
            return
        tumbling = [
            piece
            for name, piece in self._last.items()
            if name in before
            and math.dist(piece.pose[:2], before[name].pose[:2]) > _TUMBLING_MM_S * dt
        ]
        for piece in tumbling:
            self.react(
                (other.name for other in self._last.values() if _is_beside(piece, other)), Mood.GASP
            )

    def update(self, dt: float) -> None:
        self._passing = {
            name: (mood, left - dt) for name, (mood, left) in self._passing.items() if left > dt
        }
        if self.reading and self.reading.done():
            self._strains = {} if self.reading.exception() else strains(self.reading.result())
            self.reading = None

    def strain(self, name: str) -> Mood | None:
        return self._strains.get(name)

    def mood(self, canvas: Canvas, name: str, seen: Sighting) -> Mood:
        if name in self._passing:
            return self._passing[name][0]
        if is_upset(seen):
            return Mood.DIZZY
        if name in self._strains:
            return self._strains[name]
        return idle_mood(canvas, name, _gaze(seen, self.watched) if self.watched else Mood.CALM)


def idle_mood(canvas: Canvas, name: str, between_blinks: Mood = Mood.CALM) -> Mood:
    """Each name blinks at its own times."""
    if canvas.calm:
        return Mood.CALM
    whim = zlib.crc32(name.encode(errors="replace")) % 1000 / 1000
    blinks = (canvas.time_s + 9 * whim) % (3 + 2.5 * whim) < _BLINK_S
    return Mood.BLINK if blinks else between_blinks


def _is_beside(piece: Piece, other: Piece) -> bool:
    reach = piece.outline.radius + other.outline.radius + _NEIGHBOUR_MM
    return math.dist(piece.pose[:2], other.pose[:2]) < reach


def _gaze(seen: Sighting, at: Vector2) -> Mood:
    x, y = (at - seen.centre).rotate_rad(seen.angle)
    if abs(x) + abs(y) < 20:
        return Mood.CALM
    if abs(y) > abs(x):
        return Mood.UP if y < 0 else Mood.DOWN
    return Mood.AHEAD if (x > 0) != seen.flip else Mood.BEHIND
