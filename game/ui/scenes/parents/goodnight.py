"""The screen that ends the day."""

import time
from random import Random

from pygame import Vector2

from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scene import Scene
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.animation import ease, wave

_NIGHT_TOP, _NIGHT_BOTTOM = "#232052", "#7562ad"
_STARS = 26
_DUSK_S = 1.5
_SLEEPERS = (  # picture, from the middle, width, flipped
    ("stardust", (-390, 130), 270, False),
    ("glitterluck", (390, 130), 270, True),
    ("foal", (0, 160), 210, False),
)


class GoodnightScene(Scene):
    music = "lullaby"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._shown_s = 0.0

    def words(self) -> str:
        return say("goodnight.words")

    def back(self) -> None:
        """Only the gate and the morning leave it."""

    def update(self, dt: float) -> None:
        self._shown_s += dt
        if not self.stage.settings.is_bedtime(time.time()):
            self.stage.go_home()

    def draw(self, canvas: Canvas) -> None:
        middle = Vector2(canvas.area.center)
        canvas.backdrop("night", _draw_night)
        risen = ease(self._shown_s / _DUSK_S)
        moon = middle - (0, 215)
        canvas.picture(svg.halo(palette.YELLOW), moon, 400, alpha=0.16 * risen)
        canvas.picture("scenery/moon", moon, 230, alpha=risen)
        for index, (name, offset, width, flip) in enumerate(_SLEEPERS):
            breath = 4 * wave(canvas.time_s + 1.5 * index, 5.0)
            bed = middle + offset + (0, breath)
            canvas.picture(f"scenery/asleep-{name}", bed - (0, width * 0.16), width, flip=flip)
            canvas.picture(f"scenery/cloud-{index + 1}", bed + (0, width * 0.19), width * 1.45)
        widgets.caption(canvas, self.words(), middle + (0, 316), 1100, size=32)
        widgets.button(canvas, "parents", (52, 50), self.stage.call_a_parent)


def _draw_night(canvas: Canvas) -> None:
    scatter, (width, height) = Random(4), canvas.area.size
    canvas.fade(_NIGHT_TOP, _NIGHT_BOTTOM, height)
    for index in range(_STARS):
        size = scatter.choice((18, 26, 38))
        place = (index + 0.5) / _STARS * width, scatter.uniform(0.04, 0.5) * height
        canvas.picture("scenery/sparkle", place, size)
