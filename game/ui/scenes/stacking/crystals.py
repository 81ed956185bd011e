"""The dish of crystals and the hollows in the board."""

import math

from pygame import Vector2

from cloudcastle.game.rules.stacking.moves import FillHollow
from cloudcastle.game.rules.stacking.state import Stacking
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.audio.sound import Sounds
from cloudcastle.game.ui.board import Sender
from cloudcastle.game.ui.input.intents import Intent
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scenes.stacking.dragging import Dragging
from cloudcastle.game.ui.scenes.stacking.layout import HOLLOW, Layout
from cloudcastle.game.ui.scenes.stacking.tabletop import lying
from cloudcastle.game.ui.widgets import particles
from cloudcastle.game.ui.widgets.animation import Script, Timeline, arc

_CRYSTAL = 54
_IN_HOLLOW = Vector2(0, -9)
_DISH = 100
_IN_DISH = 0.58  # their scale there
_HEAP = [  # where each lies in the dish, bottom layer first and from the middle out
    Vector2(0.84 * across, -17 - 8 * layer)
    for layer, row in enumerate(((-12, 12, -34, 34), (0, -24, 24), (-12, 12), (0,)))
    for across in row
]


class Crystals:
    def __init__(self, view: Stacking, timeline: Timeline, sounds: Sounds) -> None:
        self._timeline, self._sounds = timeline, sounds
        self.dragging = Dragging(reach=math.inf)
        self._dropped_at: Vector2 | None = None
        self._count = view.setup.crystals
        self._filled = set(view.hollows)
        self._flying: tuple[int, float] | None = None  # to or from which hollow, and how near it
        self._twinkling: tuple[int, float] | None = None

    @property
    def placed(self) -> int:
        return len(self._filled)

    def handle(self, intent: Intent, layout: Layout, sender: Sender) -> bool:
        """A click on the dish sends a crystal to the first free hollow."""
        picks = (
            (place, sender(FillHollow(at))) for at, place in enumerate(layout.hollows(self._count))
        )
        goals = [(place, pick) for place, pick in picks if pick]
        return bool(goals) and self.dragging.handle(
            intent, layout.dish - (0, 14), goals, goals[0][1]
        )

    def fill(self, hollow: int) -> Script:
        self._dropped_at = self.dragging.end()
        for share in self._timeline.over(0.3 if self._dropped_at else 0.6):
            self._flying = hollow, share
            yield
        self._flying = self._dropped_at = None
        self._filled.add(hollow)
        self._sounds.play(f"light-{math.ceil(10 * self.placed / self._count)}")
        for share in self._timeline.over(0.45):
            self._twinkling = hollow, share
            yield
        self._twinkling = None

    def take_back_to(self, view: Stacking) -> Script:
        for hollow in self._filled - set(view.hollows):
            self._filled.remove(hollow)
            self._sounds.play("whoosh")
            for share in self._timeline.over(0.5):
                self._flying = hollow, 1 - share
                yield
        self._flying = None

    def draw(
        self,
        canvas: Canvas,
        layout: Layout,
        sender: Sender,
    ) -> None:
        picture = lying("stacking/hollow", 0.72)
        for hollow, place in enumerate(layout.hollows(self._count)):
            if pick := sender(FillHollow(hollow)):
                area = box(place, HOLLOW)
                key = "hollow", hollow
                widgets.pickable(canvas, key, picture, area, pick, "thing.hollow", True)
            else:
                canvas.picture(picture, place, HOLLOW)
            if hollow in self._filled:
                canvas.picture("stacking/crystal", place + _IN_HOLLOW, _CRYSTAL)

    def draw_dish(self, canvas: Canvas, layout: Layout) -> None:
        canvas.picture("stacking/dish-inside", layout.dish, _DISH)
        for offset in reversed(_HEAP[: self._in_dish]):
            canvas.picture("stacking/crystal", layout.dish + offset, _CRYSTAL, scale=_IN_DISH)
        canvas.picture("stacking/dish", layout.dish, _DISH)

    def draw_flying(self, canvas: Canvas, layout: Layout) -> None:
        hollows = [place + _IN_HOLLOW for place in layout.hollows(self._count)]
        if self._flying:
            hollow, share = self._flying
            start = self._dropped_at or layout.dish + _HEAP[self._in_dish]
            place = arc(start, hollows[hollow], share, start.distance_to(hollows[hollow]) / 4)
            scale = 1.0 if self._dropped_at else _IN_DISH + (1 - _IN_DISH) * share
            canvas.picture("stacking/crystal", place, _CRYSTAL, scale=scale, degrees=360 * share)
        elif self.dragging.at:
            canvas.picture("stacking/crystal", self.dragging.at, _CRYSTAL)
        if self._twinkling:
            hollow, share = self._twinkling
            particles.sparkles(canvas, hollows[hollow], 52, share)

    @property
    def _in_dish(self) -> int:
        return self._count - len(self._filled) - bool(self._flying or self.dragging.at)
