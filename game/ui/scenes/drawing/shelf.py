"""The shelf of kept drawings, newest first."""

from collections.abc import Callable
from functools import partial

from pygame import Vector2

from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scenes.drawing.sheet import Figure
from cloudcastle.game.ui.stacks import crayon_art
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.animation import Script, Timeline, arc, ease
from cloudcastle.game.ui.widgets.pager import Pager
from cloudcastle.game.userdata.drawings import Drawing, new_drawing_path, read_drawings

_SLOTS, _SLOT = 7, Vector2(120, 96)
_FLYING_WIDTH = 300  # at which it is rasterised


class Shelf:
    def __init__(self, stage: Stage) -> None:
        stage.jobs.flush()
        self._stage = stage
        self.drawings, _ = read_drawings(stage.home)
        self.timeline = Timeline()
        self._pager = Pager(_SLOTS)
        self._flying: Figure | None = None
        self._flown = 1.0

    def keep(self, figure: Figure) -> None:
        path = new_drawing_path(self._stage.home, [drawing.path for drawing in self.drawings])
        self.drawings.insert(0, drawing := Drawing(path, figure.shape))
        self._stage.jobs.write(path, drawing.text)
        self._pager.page, self._flying, self._flown = 0, figure, 0.0
        self.timeline.add(self._flight())

    def _flight(self) -> Script:
        for self._flown in self.timeline.over(0.7):
            yield
        self._flying = None
        self._stage.sounds.play("crystal")

    def draw(
        self, canvas: Canvas, centre: Vector2, sheet: Vector2, show: Callable[[Drawing], object]
    ) -> None:
        area = box(centre, _SLOTS * _SLOT.x + 20, _SLOT.y + 16)
        canvas.panel(area)
        slots = widgets.row(centre, _SLOTS, _SLOT.x)
        making_room = Vector2(_SLOT.x * (1 - ease(self._flown)), 0)
        for drawing, slot in zip(self._pager.shown(self.drawings), slots, strict=False):
            picture, key = crayon_art.drawn_picture(drawing), ("drawing", drawing.path.name)
            width = crayon_art.width_to_fit(picture, *(_SLOT - (14, 6)))
            if self._flying and drawing is self.drawings[0]:
                width = self._flying.width + (width - self._flying.width) * ease(self._flown)
                place = arc(sheet + self._flying.centre, slot, self._flown, 80)
                canvas.picture(picture, place, _FLYING_WIDTH, scale=width / _FLYING_WIDTH)
            else:
                scale = widgets.liveliness(canvas, key, False)
                canvas.picture(picture, slot - making_room, width, scale=scale)
                canvas.target(key, box(slot, *_SLOT), partial(show, drawing), "thing.drawing")
        self._pager.draw(canvas, widgets.row(area.center, 2, area.width + 96), len(self.drawings))
