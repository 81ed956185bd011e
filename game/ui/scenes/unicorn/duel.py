"""A challenge: both throws side by side, and a crown for the winner."""

from collections.abc import Sequence

from pygame import Vector2

from cloudcastle.game.protocol import Seat
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.widgets.animation import Script, Timeline
from cloudcastle.game.ui.widgets.die import Die


class Duel:
    def __init__(self, rivals: Sequence[Seat], faces: Sequence[str]) -> None:
        """The challenger comes first."""
        self.rivals, self._faces = rivals, faces
        self.throws: list[int] = []
        self._dice: list[Die] = []

    @property
    def winner(self) -> int | None:
        """The defender wins a tie."""
        return int(self.throws[1] >= self.throws[0]) if len(self.throws) == 2 else None

    def throw(self, timeline: Timeline, face: int) -> Script:
        self._dice.append(Die(self._faces))
        yield from self._dice[-1].tumble(timeline, f"white-unicorn/die-{face}")
        self.throws.append(face)

    def draw(self, canvas: Canvas, centre: Vector2) -> None:
        canvas.panel(box(centre, 560, 420), radius=48, opacity=1)
        canvas.picture("scenery/bolt", centre, 64)
        for side, place in enumerate(widgets.row(centre - (0, 36), 2, 290)):
            if side == self.winner:
                canvas.picture(svg.halo(palette.GLOW), place, 250)
            scale = 1 if self.winner in (None, side) else 0.75
            widgets.portrait(canvas, self.rivals[side], place, 160, scale)
            if side == self.winner:
                canvas.picture("white-unicorn/crown", place - (0, 108), 104)
            if side < len(self._dice):
                self._dice[side].draw(canvas, place + (0, 166), 112)
