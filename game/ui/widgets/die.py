"""A die that tumbles."""

from collections.abc import Callable, Sequence

from pygame import Vector2
from pygame.typing import Point

from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.widgets.animation import Script, Timeline, hump
from cloudcastle.game.ui.widgets.buttons import glow, liveliness

_TUMBLE_S = 0.7
_FACES_SEEN = 6
_FIRST_BOUNCE = 0.6  # its share of the tumble


class Die:
    def __init__(self, pictures: Sequence[str], body: str | None = None) -> None:
        """With a `body`, the pictures are only the marks on it."""
        self._body = body
        self._pictures = pictures
        self.face = pictures[0]
        self._share = 1.0

    def tumble(self, timeline: Timeline, result: str, rest: bool = True) -> Script:
        for self._share in timeline.over(_TUMBLE_S):
            passing = int(self._share**0.7 * _FACES_SEEN)
            self.face = self._pictures[passing % len(self._pictures)]
            if passing >= _FACES_SEEN - 1:
                self.face = result
            yield
        yield from timeline.wait(0.35 * rest)

    def draw(
        self,
        canvas: Canvas,
        centre: Point,
        size: float,
        roll: Callable[[], object] | None = None,
        cue: bool = True,
        scale: float = 1.0,
    ) -> None:
        if roll and cue:
            glow(canvas, centre, size * 1.6)
        if roll:
            canvas.target("die", box(centre, size), roll, "thing.die", cue)
        share = 1.0 if canvas.calm else self._share
        if share < _FIRST_BOUNCE:
            height = 0.6 * hump(share / _FIRST_BOUNCE)
        else:
            height = 0.15 * hump((share - _FIRST_BOUNCE) / (1 - _FIRST_BOUNCE))
        spin = 720 * (1 - share) ** 2
        scale *= liveliness(canvas, "die", cue) if roll else 1.0
        for picture in filter(None, (self._body, self.face)):
            place = Vector2(centre) - (0, size * height)
            canvas.picture(picture, place, size, scale=scale, degrees=spin)
