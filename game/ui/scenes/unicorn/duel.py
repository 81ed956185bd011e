"""Who throws highest, to start the game or in a challenge: the throws side by side."""

from collections.abc import Sequence

from pygame import Vector2

from cloudcastle.game.protocol import Seat
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.widgets.animation import Script, Timeline
from cloudcastle.game.ui.widgets.die import Die

_STEP = 210


def _picture(face: int) -> str:
    """Here a 0 moves no troll, and is only the lowest throw."""
    return f"white-unicorn/die-{face or 'blank'}"


class Duel:
    def __init__(
        self, rivals: Sequence[Seat], faces: Sequence[str], throws: Sequence[int] = ()
    ) -> None:
        """The rivals throw in this order."""
        self.rivals, self._faces = rivals, faces
        self.throws = list(throws)
        self.leaders: list[int] = []  # once all have thrown: the winner, or those who are tied
        self._dice = [Die([_picture(face)]) for face in throws]

    def throw(self, timeline: Timeline, face: int) -> Script:
        self._dice.append(Die(self._faces))
        yield from self._dice[-1].tumble(timeline, _picture(face))
        self.throws.append(face)
        if len(self.throws) == len(self.rivals):
            self.leaders = [n for n, one in enumerate(self.throws) if one == max(self.throws)]

    def draw(self, canvas: Canvas, centre: Vector2) -> None:
        """The winner gets a crown, and those who are tied an arrow that says "again"."""
        canvas.panel(box(centre, _STEP * len(self.rivals) + 60, 420), radius=48, opacity=1)
        for side, place in enumerate(widgets.row(centre - (0, 36), len(self.rivals), _STEP)):
            stands_out = side in (self.leaders or [len(self.throws)])
            if stands_out:
                canvas.picture(svg.halo(palette.GLOW), place, 230)
            widgets.portrait(canvas, self.rivals[side], place, 160, 1 if stands_out else 0.75)
            if side in self.leaders:
                mark = "white-unicorn/crown" if len(self.leaders) == 1 else "buttons/again"
                canvas.picture(mark, place - (0, 112), 92)
            if side < len(self._dice):
                self._dice[side].draw(canvas, place + (0, 166), 112)
            else:
                canvas.picture(svg.ring(96, 96, palette.LILAC), place + (0, 166), 108)
