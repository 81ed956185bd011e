"""The marks of statics: centres of mass, force arrows and the weakest contact."""

import math
import statistics
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple, Self

from pygame import FRect, Vector2
from pygame.typing import Point

from cloudcastle.game.text import say
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.stacks.camera import Camera
from cloudcastle.physics.figure import ALARM, BLUE, LOAD, SUPPORT, round_down
from cloudcastle.physics.model import Load, Piece
from cloudcastle.physics.tester.results import ContactForce, Lever

ARROW_COLOUR = BLUE

CENTRE_OF_MASS = svg.document(
    24,
    24,
    f'<circle r="11.5" fill="{palette.WHITE}"/>'
    f'<path d="M0 0 H9 A9 9 0 0 0 0 -9 Z M0 0 H-9 A9 9 0 0 0 0 9 Z" fill="{palette.INK}"/>'
    f'<circle r="9" fill="none" stroke="{palette.INK}" stroke-width="2"/>',
)
WEAK_SPOT = svg.document(
    48,
    48,
    "".join(
        '<path d="M0 -21 V-14 M0 21 V14 M-21 0 H-14 M21 0 H14 M14 0 A14 14 0 0 0 -14 0 '
        f'A14 14 0 0 0 14 0" fill="none" stroke="{stroke}" stroke-width="{width}" '
        'stroke-linecap="round" transform="rotate(45)"/>'
        for stroke, width in ((palette.WHITE, 8), (ALARM, 4))
    ),
)

JOINT_CENTRE = svg.document(
    24,
    24,
    f'<circle r="11.8" fill="{palette.WHITE}"/>'
    f'<path d="M0 0 H9 A9 9 0 0 0 0 -9 Z M0 0 H-9 A9 9 0 0 0 0 9 Z" fill="{ALARM}"/>'
    f'<circle r="9" fill="none" stroke="{ALARM}" stroke-width="2.4"/>',
)

_SHORTEST, _LONGEST = 18, 84  # limits on the arrow of the greatest force
_UNSEEN = 5
_LOAD_ARROW, _DOT_STEP, _MOST_DOTS = 60, 11, 120
_ASIDE = sorted(product(range(-240, 241, 30), range(-170, 1, 17)), key=lambda way: math.hypot(*way))
_ONE_PLACE = 12  # two pieces' forces that are nearer than this are drawn as their sum


class ArrowScale(NamedTuple):
    """An arrow's area shows its force, so light loads still show beside heavy ones."""

    newtons: float
    length: float

    @classmethod
    def to_suit(
        cls, forces: Iterable[ContactForce], pieces: Sequence[Piece], camera: Camera
    ) -> Self:
        greatest = max(math.hypot(force.x_newtons, force.y_newtons) for force in forces)
        usual = statistics.median(map(girth_mm, pieces)) * camera.units_a_mm
        return cls(greatest or 1.0, min(_LONGEST, max(_SHORTEST, 1.8 * usual)))

    def length_of(self, newtons: float) -> float:
        return self.length * math.sqrt(newtons / self.newtons)


def girth_mm(piece: Piece) -> float:
    """Roughly its narrow side."""
    return piece.outline.area / (2 * piece.outline.radius)


def draw_centre(canvas: Canvas, piece: Piece, camera: Camera) -> None:
    size = min(18, round(0.5 * girth_mm(piece) * camera.units_a_mm))
    canvas.picture(CENTRE_OF_MASS, camera.sight(piece.pose).centre, max(5, size))


class Arrow(NamedTuple):
    tail: Vector2
    reach: Vector2
    into: str  # the piece that it lies over
    out_of: str
    newtons: float


def arrows(
    forces: Iterable[ContactForce], scale: ArrowScale, camera: Camera, all_on: Collection[str] = ()
) -> Iterator[Arrow]:
    """Of each equal and opposite pair, the push that holds something up.

    Slight ones are left out, except on the pieces in `all_on`.
    """
    for force in _gathered(forces, camera):
        push = Vector2(force.x_newtons, force.y_newtons)
        length = scale.length_of(push.length())
        if push and (force.on in all_on or force.by in all_on):
            length = max(length, 2 * _UNSEEN)
        if length >= _UNSEEN:
            sign = 1 if push.y >= 0 else -1
            into, out_of = (force.on, force.by)[::sign]
            place = Vector2(force.x_mm, force.y_mm)
            tail = camera.to_screen(place)
            way = camera.to_screen(place + push * sign / push.length()) - tail
            yield Arrow(tail, way.normalize() * length, into, out_of, push.length())


def _gathered(forces: Iterable[ContactForce], camera: Camera) -> list[ContactForce]:
    """A rounded edge touches at several points that the eye cannot tell apart."""
    pairs: dict[tuple[str, str], list[ContactForce]] = {}
    for force in forces:
        others = pairs.setdefault((force.on, force.by), [])
        for index, other in enumerate(others):
            if math.dist(force[2:4], other[2:4]) * camera.units_a_mm < _ONE_PLACE:
                stronger = max(force, other, key=lambda one: math.hypot(*one[4:]))
                others[index] = stronger._replace(
                    x_newtons=force.x_newtons + other.x_newtons,
                    y_newtons=force.y_newtons + other.y_newtons,
                )
                break
        else:
            others.append(force)
    return [force for others in pairs.values() for force in others]


def draw_arrow(canvas: Canvas, tail: Point, reach: Vector2, colour: str = ARROW_COLOUR) -> None:
    length, degrees = reach.as_polar()
    # Few sizes and angles, as those of a moving stack keep changing.
    width, turn = 2 * round(0.6 * length), -2 * round(degrees / 2)
    raster = 2 ** math.ceil(math.log2(max(1, width)))
    canvas.picture(_arrow(colour), reach / 2 + tail, raster, scale=width / raster, degrees=turn)


@lru_cache(2)
def _arrow(colour: str) -> str:
    shape = 'd="M-50 -6.5 H14 V-20 L50 0 L14 20 V6.5 H-50 Z" stroke-linejoin="round"'
    return svg.document(
        120,
        60,
        f'<path {shape} fill="{palette.WHITE}" stroke="{palette.WHITE}" stroke-width="9"/>'
        f'<path {shape} fill="{colour}" stroke="{colour}" stroke-width="2"/>',
    )


def newtons_label(newtons: float) -> str:
    return say("figure.newtons", force=float(f"{newtons:.3g}"))


def grams_label(grams: float) -> str:
    return say("figure.grams", mass=float(f"{grams:.3g}"))


def draw_load(canvas: Canvas, piece: Piece, load: Load, camera: Camera) -> None:
    if force := Vector2(load.newtons[0], -load.newtons[1]):
        reach = force / math.hypot(*force) * _LOAD_ARROW
        tail = camera.to_screen(load.point(piece.pose)) - reach
        draw_arrow(canvas, tail, reach, LOAD)
        draw_tag(canvas, newtons_label(math.hypot(*load.newtons)), tail - reach / 3, LOAD)


def draw_lever(
    canvas: Canvas,
    lever: Lever,
    camera: Camera,
    clear_of: Sequence[FRect] = (),
    tag_mm: Point | None = None,
) -> None:
    """A plumb line from the joint centre of mass to its support, and the margin between them."""
    centre, edge = camera.to_screen(lever.centre), camera.to_screen(lever.edge)
    foot = camera.to_screen((lever.centre[0], lever.edge[1]))
    colour = SUPPORT if lever.margin_mm >= 0 else ALARM
    _draw_dots(canvas, camera.to_screen(lever.left), camera.to_screen(lever.right), SUPPORT, 7)
    _draw_dots(canvas, centre, foot, ALARM, _DOT_STEP)
    if lever.margin_mm < 0:
        _draw_dots(canvas, foot, edge, ALARM, _DOT_STEP)
    canvas.picture(JOINT_CENTRE, centre, 30)
    margin = say("figure.mm", length=round(lever.margin_mm, 1) + 0.0).replace("-", "\N{MINUS SIGN}")
    at = camera.to_screen(tag_mm) if tag_mm else (foot + edge) / 2 + (0, 34)
    draw_tag(canvas, margin, at, colour, clear_of)


def draw_ruler(canvas: Canvas, camera: Camera, left_end: Point) -> None:
    """Level with the screen, with a mark at each fifth or tenth."""
    length_mm = round_down(130 / camera.units_a_mm)
    width = round(length_mm * camera.units_a_mm)
    middle = Vector2(left_end) + (width / 2, 0)
    plate = max(width, 60) + 16
    canvas.picture(_ruler(width, plate), middle - (0, 11), plate)
    canvas.text(say("figure.mm", length=length_mm), middle - (0, 21), 16)


@lru_cache(64)
def _ruler(width: int, plate: int) -> str:
    marks = "".join(
        f"M{width * (step / 10 - 0.5):.1f} 15v{-6 if step % 5 else -11}" for step in range(11)
    )
    return svg.document(
        plate,
        46,
        f'<rect x="{-plate / 2}" y="-23" width="{plate}" height="46" rx="6" fill="#fff"/>'
        f'<path d="M{-width / 2} 15h{width}{marks}" stroke-linecap="round" '
        f'stroke="{palette.INK}" stroke-width="2"/>',
    )


def _draw_dots(
    canvas: Canvas, start: Vector2, end: Vector2, colour: str, step: float, size: float = 9
) -> None:
    """Dots need no picture of their own for each length and slant."""
    count = max(1, min(_MOST_DOTS, round(start.distance_to(end) / step)))
    for index in range(count + 1):
        canvas.picture(svg.dot(colour), start.lerp(end, index / count), size)


def bounds(pieces: Iterable[Piece], camera: Camera) -> list[FRect]:
    """Of each, on the screen."""
    corners = ((it.points.min(axis=0).tolist(), it.points.max(axis=0).tolist()) for it in pieces)
    ends = ((camera.to_screen(low), camera.to_screen(high)) for low, high in corners)
    return [FRect(low.x, high.y, high.x - low.x, low.y - high.y) for low, high in ends]


def draw_tag(
    canvas: Canvas, words: str, centre: Point, colour: str, clear_of: Sequence[FRect] = ()
) -> None:
    """It moves aside from these areas and from other words, and dots lead back to its place."""
    width = 8 * math.ceil(canvas.text_size(words, 18).x / 8) + 20
    wanted = box(centre, width, 30)

    def is_free(place: FRect) -> bool:
        hides = canvas.is_written_on(place.inflate(12, 4)) or place.collidelist(clear_of) >= 0
        return canvas.area.contains(place) and not hides

    area = next(filter(is_free, map(wanted.move, _ASIDE)), wanted)
    if not area.collidepoint(wanted.center):
        nearest = FRect(wanted.center, (0, 0)).clamp(area).topleft
        _draw_dots(canvas, Vector2(wanted.center), Vector2(nearest), colour, 7, size=5)
    canvas.panel(area, radius=15, fill=palette.WHITE, edge=colour)
    canvas.text(words, area.center, 18, colour=colour)
