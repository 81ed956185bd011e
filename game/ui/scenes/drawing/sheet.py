"""The sheet of paper, on which strokes close and come alive. Places are from its middle."""

from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

import numpy as np
from pygame import FRect, Vector2

from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.render.sprites import natural_size
from cloudcastle.game.ui.scenes.drawing.ink import Ink
from cloudcastle.game.ui.stacks import crayon_art
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets import particles
from cloudcastle.game.ui.widgets.animation import Script, Timeline, awaited, hump
from cloudcastle.physics.files.drawn import COLOURS, DrawnCastle, DrawnPiece, from_strokes
from cloudcastle.physics.model import Point

SIZE = Vector2(860, 540)
PAUSE_S = 0.8  # in which another stroke may follow
PATIENCE_S = 2.5  # for the rest of a shape that is none yet

_MARGIN = 22
_LEAST_SPAN = 50
_SHOWN_AGAIN = 440
_HOP = 26


class Figure(NamedTuple):
    """A shape, where it is on the sheet."""

    shape: DrawnPiece | DrawnCastle
    centre: Vector2
    units_a_mm: float

    @classmethod
    def fitted(cls, shape: DrawnPiece | DrawnCastle, centre: Vector2, width: float) -> "Figure":
        size, room = Vector2(*np.ptp(shape.outline, axis=0)), SIZE - Vector2(_MARGIN)
        scale = min(width / size.x, room.x / size.x, room.y / size.y)
        area = FRect(centre - size * scale / 2, size * scale).clamp(FRect(-room / 2, room))
        return cls(shape, Vector2(area.center), scale)

    def picture(self, mood: str = "") -> str:
        castle = isinstance(self.shape, DrawnCastle)
        return crayon_art.centred_picture(self.shape.outline, self.shape.colour, castle, mood)

    @property
    def width(self) -> float:
        return natural_size(self.picture())[0] * self.units_a_mm

    def traced(self) -> Ink:
        corners = np.array(self.shape.outline) * (self.units_a_mm, -self.units_a_mm)
        corners -= (corners.min(axis=0) + corners.max(axis=0)) / 2
        return Ink.along(self.centre + (x, y) for x, y in [*corners, corners[0]])


def _figure(strokes: list[list[Point]], castle: bool, colour: str) -> Figure | None:
    upright = [[(x, -y) for x, y in stroke] for stroke in strokes]
    if not (made := from_strokes(upright, castle, colour, _LEAST_SPAN)):
        return None
    shape, (_, (x, y), width) = made
    figure = Figure.fitted(shape, Vector2(x, -y), width)
    for mood in ("", "asleep"):  # here, off the frame loop
        figure.picture(mood)
    return figure


class Sheet:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.castle, self.colour = False, COLOURS[0]
        self.wipe()

    def wipe(self) -> None:
        self.ink = Ink()
        self._interrupt()

    def _interrupt(self) -> None:
        self.figure: Figure | None = None
        self.pen_down = self.refused = False
        self._timeline, self._outline = Timeline(), Ink()
        self._closed = self._filled = self._woken = self._faded = 0.0

    @property
    def moving(self) -> bool:
        return self.pen_down or self._timeline.playing

    @property
    def is_new(self) -> bool:
        """Whether it shows a living shape that is not on the shelf."""
        return bool(self.figure and self.ink.strokes and self._filled == 1)

    def press(self, at: Vector2) -> None:
        if self._faded or self.ink.is_used_up:
            self.ink = Ink()
        self._interrupt()
        self.pen_down = True
        self.ink.begin(_on_paper(at))

    def move(self, to: Vector2) -> None:
        if self.pen_down:
            self.ink.extend(_on_paper(to))
            if self.ink.is_used_up:
                self.lift()

    def lift(self) -> None:
        if self.pen_down:
            self._shape(PAUSE_S)

    def choose_kind(self, castle: bool) -> None:
        self.castle = castle
        if self.ink.strokes:
            self._shape(0)
        else:
            self.wipe()

    def choose_colour(self, colour: str) -> None:
        self.colour = colour
        if self.figure and self.ink.strokes:
            shape = self.figure.shape.model_copy(update={"colour": colour})
            self.figure = self.figure._replace(shape=shape)

    def show(self, shape: DrawnPiece | DrawnCastle) -> None:
        self.wipe()
        self.figure = Figure.fitted(shape, Vector2(), _SHOWN_AGAIN)
        self._timeline.add(self._waking())

    def update(self, dt: float) -> None:
        self._timeline.pace = self._stage.settings.speed
        self._timeline.update(dt)

    def draw(self, canvas: Canvas, middle: Vector2) -> None:
        crayon = palette.mixed(crayon_art.PAINTS[self.colour], palette.INK, 0.3)
        tip = self.ink.draw(canvas, middle, crayon, 1 - max(self._filled, self._faded))
        if figure := self.figure:
            if self._outline.strokes and self._filled < 1:
                tip = self._outline.draw(
                    canvas, middle, palette.GOLD, 1 - self._filled, self._closed
                )
                canvas.picture("scenery/sparkle", tip, 64, alpha=1 - self._filled)
            place = middle + figure.centre - (0, 0 if canvas.calm else _HOP * hump(self._woken))
            picture = figure.picture("" if self._filled == 1 else "asleep")
            canvas.picture(picture, place, figure.width, alpha=self._filled)
            if 0 < self._woken < 1:
                particles.sparkles(canvas, place, figure.width / 2 + 20, self._woken)
        elif self.pen_down:
            canvas.picture(crayon_art.crayon(self.colour), tip + (39, -39), 120, degrees=225)

    def _shape(self, pause_s: float) -> None:
        self._interrupt()
        strokes = [list(stroke) for stroke in self.ink.strokes]
        shaping = self._stage.jobs.compute(partial(_figure, strokes, self.castle, self.colour))
        self._timeline.add(self._closing(shaping, pause_s))

    def _closing(self, shaping: Future[Figure | None], pause_s: float) -> Script:
        yield from self._timeline.wait(pause_s, hurried=False)
        figure = yield from awaited(shaping)
        if not figure:
            yield from self._refusing()
            return
        self.figure, self._outline = figure, figure.traced()
        self.choose_colour(self.colour)
        self._stage.sounds.play("hint")
        for self._closed in self._timeline.over(0.8):
            yield
        yield from self._waking()

    def _waking(self) -> Script:
        for self._filled in self._timeline.over(0.5):
            yield
        self._stage.sounds.play("safe")
        for self._woken in self._timeline.over(0.5):
            yield

    def _refusing(self) -> Script:
        yield from self._timeline.wait(PATIENCE_S, hurried=False)
        self.refused = True
        self._stage.sounds.play("whoosh", 0.5)
        for self._faded in self._timeline.over(0.6):
            yield
        self.ink, self._faded = Ink(), 0.0


def _on_paper(at: Vector2) -> Vector2:
    x, y = SIZE / 2 - Vector2(_MARGIN)
    return Vector2(min(x, max(-x, at.x)), min(y, max(-y, at.y)))
