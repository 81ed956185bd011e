"""A page of pictures to choose from."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scene import Overlay
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.pager import Pager
from cloudcastle.game.ui.widgets.sky import draw_sky

FRAME = Vector2(270, 250)

_COLUMNS, _ROWS = 4, 2
_STEP = FRAME + (26, 30)


class Exhibit(NamedTuple):
    key: Hashable
    label: str  # a text id
    draw: Callable[[Canvas, FRect], None]
    pick: Callable[[], object]
    chosen: bool = False
    winners: Sequence[str] = ()  # the characters who have its sticker


class Gallery(Overlay):
    def __init__(
        self, stage: Stage, title: str, exhibits: Sequence[Exhibit], picks_several: bool = False
    ) -> None:
        super().__init__(stage)
        self.title, self.exhibits = title, exhibits
        self.pager, self._picks_several = Pager(_COLUMNS * _ROWS), picks_several

    def words(self) -> str:
        return say(self.title)

    def draw(self, canvas: Canvas) -> None:
        middle = Vector2(canvas.area.center)
        draw_sky(canvas, canvas.area.bottom - 125)
        widgets.button(canvas, "back", (52, 50), self.back, cue=not self.exhibits)
        widgets.caption(canvas, self.words(), middle - (0, 378), 800, size=30)
        shown = self.pager.shown(self.exhibits)
        lines = [shown[start : start + _COLUMNS] for start in range(0, len(shown), _COLUMNS)]
        for number, line in enumerate(lines):
            centre = middle + (0, (number - (len(lines) - 1) / 2) * _STEP.y - 16)
            for exhibit, place in zip(line, widgets.row(centre, len(line), _STEP.x), strict=True):
                draw_exhibit(canvas, exhibit, box(place, *FRAME))
        arrows = widgets.row(middle + (0, 330), 2, 280 if self._picks_several else 120)
        self.pager.draw(canvas, arrows, len(self.exhibits))
        if self._picks_several:
            widgets.button(canvas, "yes", middle + (0, 330), self.back, size=104, cue=True)


def draw_exhibit(canvas: Canvas, exhibit: Exhibit, frame: FRect) -> None:
    lit = exhibit.chosen or canvas.pointed == exhibit.key
    canvas.panel(frame, 32, palette.BLUE, palette.GOLD if lit else palette.WHITE, opacity=1)
    exhibit.draw(canvas, frame.inflate(-24, -24))
    corner = Vector2(frame.topleft) + (26, 26)
    for index, winner in enumerate(exhibit.winners):
        canvas.picture(f"characters/{winner}", corner + (52 + 42 * index, 4), 46)
    if exhibit.winners:
        canvas.picture("scenery/star", corner, 76, degrees=12)
    if exhibit.chosen:
        canvas.picture("buttons/yes", Vector2(frame.topright) + (-16, 16), 56)
    canvas.target(exhibit.key, frame, exhibit.pick, exhibit.label)
