"""The menu's title, between a foal and a sun that answer a poke."""

from pygame import Vector2

from cloudcastle.game.text import say
from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.animation import hump

_TEXT, _FIGURE, _REACH = 78, 140, 64
_HOP, _HOP_S = 16, 0.45


class Title:
    def __init__(self, stage: Stage) -> None:
        self._sounds = stage.sounds
        self.places: dict[str, Vector2] = {}
        self._hopped = {"foal": 1.0, "sun": 1.0}  # the share of each hop that is over

    @property
    def moving(self) -> bool:
        return min(self._hopped.values()) < 1

    def poke(self, at: Vector2) -> None:
        for name, place in self.places.items():
            if at.distance_to(place) < _REACH and self._hopped[name] == 1:
                self._hopped[name] = 0.0
                self._sounds.play("sun" if name == "sun" else "giggle")

    def update(self, dt: float) -> None:
        self._hopped = {name: min(1.0, done + dt / _HOP_S) for name, done in self._hopped.items()}

    def draw(self, canvas: Canvas, centre: Vector2) -> None:
        title = say("title")
        for turn in range(0, 360, 30):
            canvas.text(title, centre + Vector2(6, 0).rotate(turn), _TEXT, colour=palette.WHITE)
        canvas.text(title, centre, _TEXT)
        aside = canvas.text_size(title, _TEXT).x / 2 + 90, 0
        self.places = {"foal": centre - aside, "sun": centre + aside}
        foal, sun = (
            place - (0, 0 if canvas.calm else _HOP * hump(self._hopped[name]))
            for name, place in self.places.items()
        )
        canvas.picture("scenery/sun", sun, _FIGURE)
        canvas.picture("pieces/foal", foal, _FIGURE, degrees=10)
