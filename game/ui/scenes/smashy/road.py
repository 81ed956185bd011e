"""The winding road under the tiles, from the Mountain to the Rainbow Gate."""

from functools import lru_cache
from itertools import pairwise

from pygame import Color

from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.smashy.layout import Layout

_AT_THE_MOUNTAIN, _AT_THE_GATE = "#e8c9a0", "#ffc4e0"


def draw_road(canvas: Canvas, layout: Layout) -> None:
    canvas.picture(_road(layout), layout.field.center, layout.field.width)
    last = layout.columns * layout.rows - 1
    for picture, space in (("smashy/mountain", 0), ("smashy/gate", last)):
        canvas.picture(picture, layout.space(space) - (0, 6), layout.tile * 1.62)


@lru_cache(2)
def _road(layout: Layout) -> str:
    spaces = [layout.space(n) - layout.field.center for n in range(layout.columns * layout.rows)]
    width = layout.tile * 0.62
    edge = svg.line(spaces, palette.WHITE, width + 10)
    stretches, arrows = [], []
    for number, (start, end) in enumerate(pairwise(spaces)):
        colour = Color(_AT_THE_MOUNTAIN).lerp(_AT_THE_GATE, number / len(spaces))
        stretches.append(svg.line([start, end], colour.hex[:7], width))
        way = (end - start).normalize() * layout.tile * 0.06
        middle, across = (start + end) / 2, way.rotate(90) * 2.2
        chevron = [middle - way + across, middle + way, middle - way - across]
        arrows.append(svg.line(chevron, palette.INK, layout.tile * 0.055))
    return svg.document(*layout.field.size, "".join([edge, *stretches, *arrows]))
