"""Smashy's pictures on the menu and on the ending's card."""

from pygame import FRect, Vector2

from cloudcastle.game.rules.smashy.state import Kind
from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.smashy.cards import draw_card
from cloudcastle.game.ui.scenes.smashy.castle import BLOCKS, draw_blocks


def draw_cover(canvas: Canvas, window: FRect) -> None:
    canvas.panel(window, radius=36, fill=palette.TURQUOISE, edge=palette.TURQUOISE, opacity=1)
    middle = Vector2(window.center)
    canvas.picture("smashy/mountain", middle + (-108, -62), 110)
    canvas.picture("smashy/gate", middle + (110, -62), 110)
    canvas.picture("smashy/smashy-stomp", middle + (0, -32), 168)
    for place, kind in ((-120, None), (-40, Kind.RAIN_BOW), (40, None), (120, Kind.RAIN_BOW)):
        draw_card(canvas, kind, middle + (place, 76), 74)


def draw_ending(canvas: Canvas, window: FRect, won: bool) -> None:
    """Smashy himself is in the scene beside the card."""
    over = ("stacking/trophy-rainbow", window.width) if won else ("scenery/storm-cloud", 170)
    canvas.picture(over[0], (window.centerx, window.top + (76 if won else 60)), over[1])
    draw_blocks(canvas, BLOCKS, Vector2(window.midbottom) - (0, 4), 0.52)
