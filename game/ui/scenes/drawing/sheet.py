"""The sheet of paper. Only undo and the clean sheet take ink off it. Places are from its middle."""

from pygame import Vector2

from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.drawing.ink import WIDTH, InkLayer, extended
from cloudcastle.game.ui.stacks import crayon_art
from cloudcastle.physics.files.drawn import DrawnCastle, DrawnPiece, from_strokes
from cloudcastle.physics.ink import CRAYONS
from cloudcastle.physics.sketch import Stroke

SIZE = Vector2(860, 540)

Strokes = tuple[Stroke, ...]

_MARGIN = 22
_LEAST_SPAN = 40
_MOST_STROKES, _MOST_POINTS = 300, 5000  # within what a file holds, and a frame can draw


def shape_of(strokes: Strokes, castle: bool) -> DrawnPiece | DrawnCastle | None:
    """None if there is too little to make a shape of."""
    upright = [Stroke(crayon, [(x, -y) for x, y in points]) for crayon, points in strokes]
    return from_strokes(upright, castle, _LEAST_SPAN, WIDTH)


class Sheet:
    def __init__(self) -> None:
        self.strokes: Strokes = ()
        self.castle, self.crayon = False, CRAYONS[0]
        self.pen_down = False
        self._layer = InkLayer(SIZE)
        self._history: list[Strokes] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    @property
    def is_full(self) -> bool:
        points = sum(len(stroke.points) for stroke in self.strokes)
        return len(self.strokes) >= _MOST_STROKES or points >= _MOST_POINTS

    def press(self, at: Vector2) -> None:
        if not self.is_full:
            x, y = _on_paper(at)
            self._change((*self.strokes, Stroke(self.crayon, ((x, y),))))
            self.pen_down = True

    def move(self, to: Vector2) -> None:
        if self.pen_down:
            self.strokes = (*self.strokes[:-1], extended(self.strokes[-1], _on_paper(to)))
            self.pen_down = not self.is_full

    def lift(self) -> None:
        self.pen_down = False

    def wipe(self) -> None:
        self._change(())

    def undo(self) -> None:
        self.strokes, self.pen_down = self._history.pop(), False

    def draw(self, canvas: Canvas, middle: Vector2) -> None:
        self._layer.draw(canvas, self.strokes, middle)
        if self.pen_down:
            tip = middle + self.strokes[-1].points[-1]
            canvas.picture(crayon_art.crayon(self.crayon), tip + (39, -39), 120, degrees=225)

    def _change(self, strokes: Strokes) -> None:
        self._history.append(self.strokes)
        self.strokes, self.pen_down = strokes, False


def _on_paper(at: Vector2) -> Vector2:
    x, y = SIZE / 2 - Vector2(_MARGIN)
    return Vector2(min(x, max(-x, at.x)), min(y, max(-y, at.y)))
