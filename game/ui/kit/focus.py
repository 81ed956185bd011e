"""Which target is pointed at, by the pointer or by the keys."""

from collections.abc import Hashable

from pygame import Vector2

from cloudcastle.game.ui.kit import palette, shapes
from cloudcastle.game.ui.kit.canvas import Canvas, Target


class Focus:
    def __init__(self) -> None:
        self.pointer: Vector2 | None = None
        self.by_keys = False
        self._key: Hashable = None
        self._cues: set[Hashable] = set()

    def point(self, at: Vector2) -> None:
        self.pointer, self.by_keys = at, False

    def target(self, canvas: Canvas) -> Target | None:
        if not self.by_keys:
            return None if self.pointer is None else canvas.target_at(self.pointer)
        cues = [target for target in canvas.targets if target.cue]
        if (keys := {cue.key for cue in cues}) != self._cues:
            self._cues = keys
            if cues and self._key not in keys:
                self._key = cues[0].key  # the keys go to whatever is next to do
        chosen = (target for target in canvas.targets if target.key == self._key)
        return next(chosen, cues[0] if cues else None)

    def move(self, canvas: Canvas, way: Vector2) -> None:
        """To the nearest target in that direction."""
        if here := self._take_keys(canvas):
            ahead = []
            for target in canvas.targets:
                offset = Vector2(target.area.center) - here.area.center
                if offset.dot(way) > 1:
                    ahead.append((offset.dot(way) + 2 * abs(offset.cross(way)), target))
            self._key = min(ahead, key=lambda entry: entry[0], default=(0, here))[1].key

    def next(self, canvas: Canvas) -> None:
        if here := self._take_keys(canvas):
            self._key = canvas.targets[(canvas.targets.index(here) + 1) % len(canvas.targets)].key

    def draw(self, canvas: Canvas) -> None:
        if self.by_keys and (target := self.target(canvas)):
            width, height = round(target.area.width + 6), round(target.area.height + 6)
            canvas.picture(shapes.ring(width, height, palette.INK), target.area.center, width + 12)

    def _take_keys(self, canvas: Canvas) -> Target | None:
        """The target to move on from. The first key only shows where the focus is."""
        here = self.target(canvas) if self.by_keys else None
        self.by_keys = True
        if here is None and self.target(canvas) is None and canvas.targets:
            self._key = canvas.targets[0].key
        return here
