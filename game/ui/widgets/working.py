"""Three hopping dots, which say that long work is going on."""

import math

from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.widgets.buttons import row


def draw_working(canvas: Canvas) -> None:
    centre = canvas.area.centerx, 128
    canvas.panel(box(centre, 128, 56), radius=28, opacity=1)
    for index, place in enumerate(row(centre, 3, 32)):
        hop = 0 if canvas.calm else max(0.0, math.sin(6 * canvas.time_s - index))
        canvas.picture(svg.dot(palette.INK), place + (0, 3 - 10 * hop), 22)
