"""Words on cards, and the players' portraits."""

from pygame import FRect, Vector2
from pygame.typing import Point

from cloudcastle.game.protocol import Seat
from cloudcastle.game.text import Line, say
from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.render.canvas import Canvas, Target, box
from cloudcastle.game.ui.render.fonts import can_draw
from cloudcastle.game.userdata.settings import LONGEST_NAME

CAPTION_LINES = 2

_NOTICE_END = 220  # characters kept at each end of a long notice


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
    """Names a button's picture, where that hides no words and, if it can, no other button."""
    words = say(target.label)
    extent = canvas.text_size(words, 17)
    above = box(target.area.midtop, extent.x + 24, 32).move(0, -24)
    below = above.move_to(top=target.area.bottom + 8)
    beside = above.move_to(midright=target.area.move(-6, 0).midleft)
    screen = canvas.area.inflate(-12, -8)
    wanted = above, below, beside, above.move(0, -36), above.move(0, -72)
    places = [it.clamp(screen) for it in wanted if screen.top <= it.top <= screen.bottom - 32]
    buttons = [
        one.area for one in canvas.targets if not one.area.colliderect(box(target.area.center, 1))
    ]

    def hidden(place: FRect) -> tuple[bool, bool]:
        return canvas.is_written_on(place), place.collidelist(buttons) >= 0

    area = min(places or [above], key=hidden)
    canvas.panel(area, radius=16)
    canvas.text(words, area.center, 17)


def legible(words: str) -> str:
    """A user's text, without the characters that every font lacks or obeys."""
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
