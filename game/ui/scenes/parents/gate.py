"""Two sums from the times tables, which need no language and which mashing does not solve."""

from collections.abc import Callable
from functools import partial
from itertools import combinations
from random import Random

from pygame import Vector2

from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.input.intents import Command, Intent, Typed
from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scene import Overlay
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.buttons import chip
from cloudcastle.game.ui.widgets.sky import draw_sky

PATIENCE_S = 30.0  # then a child who strayed here is taken back

_DIGIT_ROWS = ("12345", "67890")
_FACTORS = [(a, b) for a, b in combinations((9, 8, 7, 6, 4, 3), 2) if a * b > 20]
# With four different digits, neither a held key nor a double click matters.
_SUMS = [
    (first, second)
    for first in _FACTORS
    for second in _FACTORS
    if len(set(f"{first[0] * first[1]}{second[0] * second[1]}")) == 4
]


class GateScene(Overlay):
    """A wrong answer leads back, so each guess costs a new visit and gets new sums."""

    typing = True

    def __init__(self, stage: Stage, passed: Callable[[], object]) -> None:
        super().__init__(stage)
        self.sums = Random().choice(_SUMS)
        self._passed = passed
        self._entered = ""
        self._idle_s = 0.0

    def handle(self, intent: Intent) -> bool:
        self._idle_s = 0.0
        if intent is Command.REMOVE:
            self._erase()
        elif isinstance(intent, Typed) and intent.text.isdecimal():
            self._enter(intent.text)
        return False

    def update(self, dt: float) -> None:
        self._idle_s += dt
        if self._idle_s > PATIENCE_S:
            self.back()

    def draw(self, canvas: Canvas) -> None:
        middle = Vector2(canvas.area.center)
        draw_sky(canvas, canvas.area.bottom - 125)
        widgets.button(canvas, "back", (72, 70), self.back, size=104, cue=True)
        canvas.panel(box(middle, 700, 560), radius=56, opacity=1)
        canvas.picture("buttons/parents", middle - (0, 280), 112)
        canvas.text(say("parents.gate"), middle - (0, 186), 24, 660)
        for index, (a, b) in enumerate(self.sums):
            line = middle + (0, -100 + 88 * index)
            canvas.text(f"{a} \N{MULTIPLICATION SIGN} {b} =", line - (96, 0), 48)
            for place, at in enumerate(widgets.row(line + (96, 0), 2, 72), start=2 * index):
                edge = palette.INK if place == len(self._entered) else palette.LILAC
                canvas.panel(box(at, 62, 72), 16, palette.WHITE, edge, opacity=1)
                if place < len(self._entered):
                    canvas.text(self._entered[place], at, 48)
        for index, digits in enumerate(_DIGIT_ROWS):
            places = widgets.row(middle + (0, 104 + 96 * index), len(digits), 108)
            for digit, at in zip(digits, places, strict=True):
                enter = partial(self._enter, digit)
                chip(canvas, ("digit", digit), digit, box(at, 94, 82), enter, size=38)
        widgets.button(canvas, "erase", middle + (232, -12), self._erase if self._entered else None)

    def _erase(self) -> None:
        self._entered = self._entered[:-1]

    def _enter(self, digits: str) -> None:
        self._idle_s = 0.0
        self._entered += digits
        answer = "".join(str(a * b) for a, b in self.sums)
        if len(self._entered) >= len(answer):
            self.back()
            if self._entered == answer:
                self._passed()
