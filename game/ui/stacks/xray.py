"""The X-ray: the forces in a stack, and how far the table can tilt under each piece."""

import math
from collections import defaultdict
from collections.abc import Collection, Sequence
from concurrent.futures import Future
from functools import lru_cache, partial
from typing import NamedTuple

import shapely
from pygame import Vector2
from pygame.typing import Point

from cloudcastle.game.referee.xray import Reading, examine
from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.stacks import forces
from cloudcastle.game.ui.stacks.camera import Camera
from cloudcastle.game.ui.stacks.pieces import draw_piece, on_screen
from cloudcastle.game.ui.stage import Stage
from cloudcastle.physics.engine.settle import Drop
from cloudcastle.physics.figure import LOAD
from cloudcastle.physics.model import Outline, Piece, Stack
from cloudcastle.physics.tester.results import Lever

LEGEND_SIZE = 560, 64

_NEAR_SIZES = 0.2  # a piece that has moved further has left its forces behind
_LARGEST_FACE, _SMALLEST_FACE = 28, 9
_FACE_PLACES = 16


class Mood(NamedTuple):
    name: str
    least_deg: float
    colour: str

    @property
    def face(self) -> str:
        return f"xray/{self.name}"


MOODS = (
    Mood("steady", 10, "#7fdba4"),
    Mood("careful", 3, "#ffe56b"),
    Mood("wobbly", 0, "#ffa85c"),
    Mood("falling", -math.inf, "#f2668b"),
)


def mood_of(steadiness_deg: float | None) -> Mood:
    if steadiness_deg is None:
        return MOODS[-1]
    return next(mood for mood in MOODS if steadiness_deg >= mood.least_deg)


class XRay:
    def __init__(self, stage: Stage) -> None:
        self.on = False  # for a scene that uses `draw_button`
        self.reading: Reading | None = None
        self._drawn: tuple[list[Piece], list[forces.Arrow], Lever | None] = [], [], None
        self._examine = stage.jobs.examine
        self._wanted: tuple[Stack, Drop | None] | None = None
        self._asked: tuple[Stack, Drop | None] | None = None
        self._work: Future[Reading] | None = None

    @property
    def busy(self) -> bool:
        return self._work is not None or self._wanted != self._asked

    def toggle(self) -> None:
        self.on = not self.on
        self.reading = self._wanted = self._asked = self._work = None

    def follow(self, stack: Stack, drop: Drop | None = None) -> None:
        """Call it each frame. Stacks that come and go while one is examined are skipped."""
        self._wanted = stack, drop
        if self._work and self._work.done():
            self.reading = None if self._work.exception() else self._work.result()
            self._work = None
        if self._asked and len(stack.pieces) < len(self._asked[0].pieces) / 2:
            self._work = None  # a small stack does not wait for a large one that is gone
        if self._work is None and self._wanted != self._asked:
            self._asked = self._wanted
            self._work = self._examine(partial(examine, stack, drop))

    def draw(self, canvas: Canvas, camera: Camera, figures_for: Collection[str] = ()) -> None:
        """Over pieces that are already drawn. A dropped piece shows where it would come to rest.

        On the pieces in `figures_for`, even the slightest force has an arrow.
        """
        self._drawn = [], [], None
        if self.reading is None or self._wanted is None:
            return
        reading, (stack, drop) = self.reading, self._wanted
        examined = {piece.name: piece for piece in reading.stack.pieces}
        pieces = [piece for piece in stack.pieces if piece.name in examined]
        if drop and drop.piece.name in examined:
            pieces.append(drop.piece.at(examined[drop.piece.name].pose))
        moods = [mood_of(reading.steadiness_deg[piece.name]) for piece in pieces]
        for piece, mood in zip(pieces, moods, strict=True):
            draw_piece(canvas, _tint(piece.outline, mood.colour), camera.sight(piece.pose))
        gone = examined.keys() - {p.name for p in pieces if _is_near(p, examined[p.name])}
        arrows = []
        if pushes := [f for f in reading.forces if f.on not in gone and f.by not in gone]:
            scale = forces.ArrowScale.to_suit(reading.forces, pieces, camera)
            arrows = list(forces.arrows(pushes, scale, camera, figures_for))
        covered: defaultdict[str, list[Vector2]] = defaultdict(list)
        for tail, reach, into, *_ in arrows:
            forces.draw_arrow(canvas, tail, reach)
            covered[into] += [tail + reach * 0.3, tail + reach * 0.8]
        for piece, mood in zip(pieces, moods, strict=True):
            _draw_face(canvas, piece, mood, camera, covered[piece.name])
            forces.draw_centre(canvas, piece, camera)
        if reading.weakest_contact and not gone:
            canvas.picture(forces.WEAK_SPOT, camera.to_screen(reading.weakest_contact), 44)
        self._drawn = pieces, arrows, None if gone else reading.lever

    def draw_figures(
        self, canvas: Canvas, camera: Camera, figures_for: Collection[str], held: Sequence[Piece]
    ) -> None:
        """After `draw`: the margin, and these pieces' masses and forces."""
        pieces, arrows, lever = self._drawn
        clear_of = forces.bounds([*pieces, *held], camera)
        if lever:
            forces.draw_lever(canvas, lever, camera, clear_of)
        for tail, reach, into, out_of, newtons in arrows:
            if into in figures_for or out_of in figures_for:
                colour = forces.ARROW_COLOUR if into in figures_for else LOAD
                place = tail + reach * (1 if into in figures_for else 0)
                forces.draw_tag(canvas, forces.newtons_label(newtons), place, colour, clear_of)
        for piece in (piece for piece in pieces if piece.name in figures_for):
            middle = camera.sight(piece.pose).centre
            forces.draw_tag(canvas, forces.grams_label(piece.mass_g), middle, palette.INK, clear_of)

    def draw_button(self, canvas: Canvas, centre: Point, size: float = widgets.BUTTON) -> None:
        widgets.button(canvas, "xray", centre, self.toggle, size=size)
        if self.on:
            canvas.picture("buttons/yes", Vector2(centre) + Vector2(size * 0.34), size * 0.44)

    def draw_legend(self, canvas: Canvas, centre: Point) -> None:
        canvas.panel(box(centre, *LEGEND_SIZE), radius=26)
        marks = [(mood.face, mood.name) for mood in MOODS]
        marks += [(forces.CENTRE_OF_MASS, "centre"), (forces.WEAK_SPOT, "weakest"), ("", "push")]
        step = (LEGEND_SIZE[0] - 16) / len(marks)
        places = widgets.row(centre, len(marks), step)
        for (picture, name), place in zip(marks, places, strict=True):
            if picture:
                canvas.picture(picture, place - (0, 11), 20 if name == "centre" else 32)
            else:
                forces.draw_arrow(canvas, place + (0, 4), Vector2(0, -30))
            canvas.text(say(f"xray.{name}"), place + (0, 17), 15, step - 2, lines=1)


def _is_near(piece: Piece, examined: Piece) -> bool:
    now, then, outline = piece.pose, examined.pose, piece.outline
    moved = math.dist(now[:2], then[:2]) + abs(now.angle - then.angle) * outline.radius
    return moved < _NEAR_SIZES * outline.size


def _draw_face(
    canvas: Canvas, piece: Piece, mood: Mood, camera: Camera, covered: list[Vector2]
) -> None:
    """At the first place that hides no arrow, or else the one that hides least."""
    places, room_mm = _face_places(piece.outline)
    size = min(_LARGEST_FACE, max(_SMALLEST_FACE, round(2 * room_mm * camera.units_a_mm)))
    pose = piece.pose
    turned = (Vector2(-x if pose.flip else x, y).rotate_rad(pose.angle) for x, y in places)
    seen = (camera.to_screen(offset + (pose.x, pose.y)) for offset in turned)
    best, most_room = Vector2(), -1.0
    for place in seen:
        if (room := min(map(place.distance_to, covered), default=size)) > most_room:
            best, most_room = place, room
        if room >= 0.7 * size:
            break
    canvas.picture(mood.face, best, size)


@lru_cache(1024)
def _face_places(outline: Outline) -> tuple[list[tuple[float, float]], float]:
    """Roomy places beside the centre of mass, the nearest first, and their radius."""
    beside = outline.region.difference(shapely.Point(0, 0).buffer(outline.size / 6))
    roomiest = shapely.maximum_inscribed_circle([beside], outline.size / 100)[0]
    room = min(0.85 * roomiest.length, outline.size / 5)
    rim = beside.buffer(-room).boundary
    shares = [step / _FACE_PLACES for step in range(_FACE_PLACES)]
    found = [] if rim.is_empty else [rim.interpolate(share, normalized=True) for share in shares]
    places = [(point.x, point.y) for point in found] or [(0.0, 0.0)]
    return sorted(places, key=lambda place: abs(place[0]) + 3 * abs(place[1])), 1.15 * room


@lru_cache(1024)
def _tint(outline: Outline, colour: str) -> str:
    shape = on_screen(outline)
    thickness = 2 * shape.area / shape.length
    inside = shape.buffer(-min(thickness / 12, max(0.7, thickness / 40)))
    return svg.regions(((shape, colour, 0.86), (shape.difference(inside), palette.INK, 0.9)))
