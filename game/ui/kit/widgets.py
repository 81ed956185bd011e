"""Buttons, portraits and words."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import FRect, Vector2
from pygame.typing import Point

from cloudcastle.game.protocol import Seat
from cloudcastle.game.text import Line, say
from cloudcastle.game.ui.kit import palette, shapes
from cloudcastle.game.ui.kit.canvas import Canvas, Repeats, Target, box
from cloudcastle.game.ui.kit.glyphs import can_draw
from cloudcastle.game.ui.kit.motion import wave
from cloudcastle.game.userdata.settings import LONGEST_NAME

BUTTON = 68
POINTED_SCALE = 1.1
CAPTION_LINES = 2

_NOTICE_END = 220  # characters kept at each end of a long notice


def row(centre: Point, count: int, step: float) -> list[Vector2]:
    return [Vector2(centre) + ((index - (count - 1) / 2) * step, 0) for index in range(count)]


def glow(canvas: Canvas, centre: Point, width: float) -> None:
    """Goes behind the thing to do next."""
    canvas.picture(
        shapes.halo(palette.GLOW), centre, width, scale=0.88 + 0.12 * wave(canvas.time_s)
    )


def liveliness(canvas: Canvas, key: Hashable, cue: bool) -> float:
    """The scale of a target: it swells under the pointer, and breathes if it is next."""
    if canvas.pointed == key:
        return POINTED_SCALE
    return 1 + 0.07 * wave(canvas.time_s) if cue else 1.0


def pickable(
    canvas: Canvas,
    key: Hashable,
    picture: str,
    area: FRect,
    pick: Callable[[], object],
    label: str,
    cue: bool = False,
    repeats: Repeats = Repeats.NEVER,
) -> None:
    if cue:
        glow(canvas, area.center, area.width * 1.6)
    canvas.picture(picture, area.center, area.width, scale=liveliness(canvas, key, cue))
    canvas.target(key, area, pick, label, cue, repeats)


def button(
    canvas: Canvas,
    name: str,
    centre: Point,
    pick: Callable[[], object] | None,
    *,
    size: float = BUTTON,
    cue: bool = False,
    key: Hashable = None,
    repeats: Repeats = Repeats.NEVER,
) -> None:
    """Without `pick` it is drawn faint."""
    if pick is None:
        canvas.picture(f"buttons/{name}", centre, size, alpha=0.3)
    else:
        area = box(centre, size)
        pickable(canvas, key or name, f"buttons/{name}", area, pick, f"button.{name}", cue, repeats)


def page_buttons(
    canvas: Canvas, places: list[Vector2], page: int, pages: int, go: Callable[[int], None]
) -> None:
    turns = ("previous-page", page - 1), ("next-page", page + 1)
    for (name, other), place in zip(turns, places, strict=True):
        button(canvas, name, place, partial(go, other) if 0 <= other < pages else None)


def portrait(canvas: Canvas, seat: Seat, centre: Point, size: float, scale: float = 1.0) -> None:
    canvas.picture(f"characters/{seat.character}", centre, size, scale=scale)
    if seat.bot:
        corner = Vector2(centre) + Vector2(size * 0.34) * scale
        canvas.picture("characters/robot-badge", corner, size * 0.42, scale=scale)


def player_name(seat: Seat) -> Line:
    character = say(f"character.{seat.character}")
    return Line(legible(seat.name[:LONGEST_NAME]), character.text_id) if seat.name else character


def caption(canvas: Canvas, words: str, top_centre: Point, wrap: float, size: float = 24) -> None:
    extent = canvas.text_size(words, size, wrap - 44, lines=CAPTION_LINES)
    area = FRect(0, top_centre[1], extent.x + 44, extent.y + 8)
    area.centerx = top_centre[0]
    canvas.panel(area, radius=24)
    canvas.text(words, area.center, size, wrap - 44, lines=CAPTION_LINES)


def name_tag(canvas: Canvas, target: Target) -> None:
    """Says in words what a button's picture shows."""
    words = say(target.label)
    extent = canvas.text_size(words, 17)
    area = box(target.area.midtop, extent.x + 24, 32).move(0, -24)
    below = area.move_to(top=target.area.bottom + 8)
    has_room = below.bottom < canvas.area.bottom and not canvas.is_written_on(below)
    if area.top < 4 or (has_room and canvas.is_written_on(area)):
        area = below
    area.clamp_ip(canvas.area.inflate(-12, -8))
    canvas.panel(area, radius=16)
    canvas.text(words, area.center, 17)


def glove(canvas: Canvas, fingertip: Point, scale: float = 1.0, alpha: float = 1.0) -> None:
    centre = Vector2(fingertip) + Vector2(8, 34) * scale
    canvas.picture("scenery/pointer", centre, 76, scale=scale, alpha=alpha)


def pointing_hand(canvas: Canvas, at: Point) -> None:
    glove(canvas, Vector2(at) + (0, 10 + 12 * wave(canvas.time_s, 0.9)))


def legible(words: str) -> str:
    """A user's text, without the characters that the font lacks or obeys."""
    return "".join(char if can_draw(char) else "?" for char in words)


def notice(canvas: Canvas, words: str) -> None:
    if len(words) > 2 * _NOTICE_END:
        words = f"{words[:_NOTICE_END]} ... {words[-_NOTICE_END:]}"
    words = legible(words)
    extent = canvas.text_size(words, 22, 620)
    area = box(canvas.area.center, extent.x + 130, max(92, extent.y + 28))
    area.top = 16
    canvas.panel(area, edge=palette.GOLD, opacity=1)
    canvas.picture("scenery/plaster", (area.left + 56, area.centery), 70)
    canvas.text(words, (area.centerx + 40, area.centery), 22, 620)
