"""The sky, which darkens as Smashy nears, the road, and the meadow of cloud in front."""

from functools import lru_cache, partial
from random import Random

from pygame import Color

from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.smashy.layout import Layout
from cloudcastle.game.ui.scenes.smashy.road import draw_road

_SKY_TOP, _SKY_BOTTOM = "#8fcbfb", "#e9f0ff"
_STORM, _GLOOM_STEPS = "#7d73b4", 8
_BANKS = (  # how far its top is above the ground, the size of its puffs, its colour and its edge
    (128, 74, "#d9cdf6", "#f3eeff"),
    (78, 56, "#f6dcee", "#fff4fa"),
    (20, 30, palette.WHITE, "#cdbfee"),
)


def draw_scenery(canvas: Canvas, layout: Layout, gloom: float) -> None:
    gloom = round(gloom * _GLOOM_STEPS) / _GLOOM_STEPS
    canvas.backdrop((layout, gloom), partial(_draw, layout, gloom))


def _draw(layout: Layout, gloom: float, canvas: Canvas) -> None:
    if canvas.stark:
        canvas.flood(palette.STARK_SKY)
        canvas.flood(palette.WHITE, layout.ground_y - 10)
    else:
        canvas.fade(_SKY_TOP, _SKY_BOTTOM, canvas.area.height, bend=1.2)
        for rise, *look in _BANKS:
            width = canvas.area.width
            top = layout.ground_y - rise
            height = canvas.area.height - top + 4
            canvas.picture(_bank(width, height, *look), (width / 2, top + height / 2), width + 2)
    canvas.tint(Color(palette.WHITE).lerp(_STORM, gloom))
    left, right = layout.places.caption.left + 40, layout.places.caption.right - 50
    canvas.picture("scenery/sun" if gloom < 0.4 else "scenery/storm-cloud", (left, 60), 110)
    canvas.picture("scenery/storm-cloud", (right, 60), 110, alpha=gloom > 0.7)
    draw_road(canvas, layout)


@lru_cache(8)
def _bank(width: float, height: float, puff: int, colour: str, edge: str) -> str:
    whim, x = Random(puff), -width / 2 - puff
    outline = f"M{x:.0f} {height} V{puff * 0.6 - height / 2:.0f}"
    while x < width / 2:
        across = puff * whim.uniform(1.4, 2.6)
        outline += f" a{across * 0.56:.0f} {puff * whim.uniform(0.6, 1):.0f} 0 0 1 {across:.0f} 0"
        x += across
    shape = f'<path d="{outline} V{height}Z" fill="{colour}" stroke="{edge}" stroke-width="3"/>'
    return svg.document(width, height, shape)
