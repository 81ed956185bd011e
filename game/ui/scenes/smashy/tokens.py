"""Smashy's HP cubes, and the castle with its shields and walls."""

from pygame import Vector2

from cloudcastle.game.rules.smashy.state import Smashy
from cloudcastle.game.ui.audio.sound import Sounds
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.smashy.layout import CASTLE, CUBE, Layout
from cloudcastle.game.ui.widgets.animation import Script, Timeline

_DARK_CUBES = 12  # any more are yellow
_SHIELD, _WALL = 56, 78
_MOST_SHIELDS_ABREAST = 5


class Tokens:
    """Each count may be fractional while its last token comes or goes."""

    def __init__(self, view: Smashy, timeline: Timeline, sounds: Sounds) -> None:
        self._timeline, self._sounds = timeline, sounds
        self._full = view.setup.hp
        self.match(view)

    def match(self, view: Smashy) -> None:
        self.counts = {
            "hp": float(view.hp),
            "shield": float(view.shields),
            "wall": float(view.walls),
        }

    def change(self, token: str, by: int) -> Script:
        """One at a time, so that a child can count along."""
        step = 1 if by > 0 else -1
        for _ in range(min(abs(by), round(self.counts[token])) if by < 0 else by):
            start = self.counts[token]
            self._sounds.play("pick" if by > 0 else "knock-1", 0.7)
            for share in self._timeline.over(0.3):
                self.counts[token] = start + step * share
                yield

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        health = layout.health
        canvas.panel(health)
        canvas.picture("smashy/smashy-grumpy", (health.left + 56, health.centery), 92)
        for index in range(self._full):
            place = layout.cube(index, self._full)
            canvas.picture("smashy/cube-gone", place, CUBE)
            picture = "smashy/cube-dark" if index < _DARK_CUBES else "smashy/cube-yellow"
            _draw_token(canvas, picture, place, CUBE, self.counts["hp"] - index)
        canvas.picture("pieces/cloud-castle", layout.castle, CASTLE)
        for index in range(int(self.counts["shield"]) + 1):
            line, place_in_line = divmod(index, _MOST_SHIELDS_ABREAST)
            place = layout.shield(place_in_line) + (0, 34 * line)
            _draw_token(canvas, "smashy/shield", place, _SHIELD, self.counts["shield"] - index)
        for index in range(int(self.counts["wall"]) + 1):
            _draw_token(
                canvas, "smashy/wall", layout.wall(index), _WALL, self.counts["wall"] - index
            )


def _draw_token(canvas: Canvas, picture: str, place: Vector2, size: float, there: float) -> None:
    away = 1 - min(1.0, max(0.0, there))
    canvas.picture(picture, place - (0, 60 * away), size, degrees=90 * away, alpha=1 - away**2)
