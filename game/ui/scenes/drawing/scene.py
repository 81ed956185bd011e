"""The sheet, with crayons to its left, buttons to its right and the shelf below."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import Vector2

from cloudcastle.game.table import CHARACTERS
from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.input.intents import Cancel, Intent, Point, Press, Release
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import LEAST_HEIGHT, LEAST_WIDTH, Canvas, Repeats, box
from cloudcastle.game.ui.scene import Gesture, Scene
from cloudcastle.game.ui.scenes.drawing.samples import SAMPLES, dotted, sample_picture
from cloudcastle.game.ui.scenes.drawing.sheet import SIZE, Sheet, Strokes, shape_of
from cloudcastle.game.ui.scenes.drawing.shelf import Shelf
from cloudcastle.game.ui.scenes.drawing.table import TableScene
from cloudcastle.game.ui.stacks import crayon_art
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.buttons import switch
from cloudcastle.game.ui.widgets.sky import draw_sky
from cloudcastle.game.userdata.drawings import Drawing
from cloudcastle.physics.ink import CRAYONS

_BESIDE = SIZE.x / 2 + 106
_KIND = Vector2(156, 112)
_CRAYON = Vector2(156, 65)
_SAMPLE_UNITS_A_MM = {"piece": 7.0, "castle": 3.0}
_PAUSE_S = 4.0  # after which the heart glows; sooner, the pointing hand would hurry her


class _Kept(NamedTuple):
    strokes: Strokes
    castle: bool


class DrawingScene(Scene):
    music = "menu"
    is_pastime = True
    corner_buttons = 1
    lets_focus_rest = True

    def __init__(self, stage: Stage, came_from: str = "menu", artist: str = "") -> None:
        super().__init__(stage)
        self._came_from = came_from
        self.artist = artist or stage.child
        self.sheet, self.shelf = Sheet(), Shelf(stage)
        self.middle = Vector2(LEAST_WIDTH, LEAST_HEIGHT) / 2  # of the sheet
        self._kept: dict[Path, _Kept] = {}
        self._draft_path = stage.drawings.new_path()
        self._drafted = _Kept((), self.sheet.castle)
        self._too_little, self._paused_s = False, 0.0

    @property
    def moving(self) -> bool:
        return self.sheet.pen_down

    @property
    def _kind(self) -> str:
        return "castle" if self.sheet.castle else "piece"

    def words(self) -> str:
        if self.sheet.is_full:
            return say("drawing.full")
        if self._too_little:
            return say("drawing.more")
        return say("drawing.go-on" if self.sheet.strokes else f"drawing.draw-{self._kind}")

    def gestures(self, canvas: Canvas) -> list[Gesture]:
        if self.sheet.strokes:
            return super().gestures(canvas)
        start, end = SAMPLES[self._kind].first_line(_SAMPLE_UNITS_A_MM[self._kind])
        return [Gesture(self.middle + start, self.middle + end)]

    def handle(self, intent: Intent) -> bool:
        match intent:
            case Press(at) if box(self.middle, *SIZE).collidepoint(at):
                self._too_little = False
                self.sheet.press(at - self.middle)
            case Point(at):
                self.sheet.move(at - self.middle)
            case Cancel(was_a_palm=True) if self.sheet.pen_down:
                self.sheet.undo()
            case Release() | Cancel():
                self.sheet.lift()
        return False

    def keep(self) -> None:
        """Leaving puts an unfinished drawing on the shelf too, so that none is lost."""
        self._shelve()

    def back(self) -> None:
        self.stage.go(self._came_from)

    def update(self, dt: float) -> None:
        self._paused_s = 0.0 if self.sheet.pen_down else self._paused_s + dt
        self._keep_draft()

    @property
    def _path(self) -> Path:
        """A drawing that she has only added to takes the place of its earlier self."""
        strokes, castle = self.sheet.strokes, self.sheet.castle
        for path, kept in self._kept.items():
            if kept == (strokes[: len(kept.strokes)], castle):
                return path
        return self._draft_path

    def _keep_draft(self) -> None:
        """The sheet is on the disk after each stroke, though not yet on the shelf."""
        sheet = self.sheet
        if not sheet.pen_down and (now := _Kept(sheet.strokes, sheet.castle)) != self._drafted:
            self._drafted, keep = now, self.stage.drawings.keep_draft
            keep(self._path, self.artist, partial(shape_of, *now))
            if self._path != self._draft_path:
                keep(self._draft_path, self.artist, lambda: None)

    def _shelve(self) -> Drawing | None:
        sheet, path = self.sheet, self._path
        if not (shape := shape_of(sheet.strokes, sheet.castle)):
            return None
        if path == self._draft_path:
            self._draft_path = self.stage.drawings.new_path()
        self._kept[path] = self._drafted = _Kept(sheet.strokes, sheet.castle)
        self.shelf.keep(drawing := Drawing.of(path, shape, self.artist))
        return drawing

    def _finish(self) -> None:
        if drawing := self._shelve():
            self._wake(drawing)
        else:
            self._too_little = True

    def _wake(self, drawing: Drawing) -> None:
        self.sheet.lift()
        self.stage.show(TableScene(self.stage, drawing, self._start_another))

    def _start_another(self) -> None:
        self.keep()
        self.sheet.wipe()
        self.stage.show(self)

    def _next_artist(self) -> None:
        self.artist = CHARACTERS[(CHARACTERS.index(self.artist) + 1) % len(CHARACTERS)]

    def draw(self, canvas: Canvas) -> None:
        area, sheet = canvas.area, self.sheet
        middle = self.middle = Vector2(area.center) - (0, 28)
        draw_sky(canvas, area.bottom - 125)
        edge = palette.WHITE if sheet.strokes else palette.GLOW
        canvas.panel(box(middle, *SIZE), edge=edge, opacity=1)
        if not sheet.strokes:
            picture, width = dotted(self._kind)
            canvas.picture(picture, middle, width * _SAMPLE_UNITS_A_MM[self._kind])
        widgets.button(canvas, "home" if self._came_from == "menu" else "back", (52, 50), self.back)
        face, label = f"characters/{self.artist}", f"character.{self.artist}"
        widgets.pickable(canvas, "artist", face, box((140, 50), 72), self._next_artist, label)
        switch(canvas, self.stage.settings_store, "muted", (area.right - 52, 50))
        widgets.caption(canvas, self.words(), middle - (0, SIZE.y / 2 + 76), SIZE.x, size=30)
        self._draw_crayons(canvas, middle - (_BESIDE, 0))
        self._draw_buttons(canvas, middle + (_BESIDE, 0))
        sheet.draw(canvas, middle)
        self.shelf.draw(canvas, middle + (0, SIZE.y / 2 + 80), self._wake)

    def _draw_crayons(self, canvas: Canvas, centre: Vector2) -> None:
        canvas.panel(box(centre, _CRAYON.x + 20, SIZE.y))
        for index, crayon in enumerate(CRAYONS):
            place = centre + (0, (index - (len(CRAYONS) - 1) / 2) * _CRAYON.y)
            key, pick = ("crayon", crayon), partial(setattr, self.sheet, "crayon", crayon)
            if chosen := crayon == self.sheet.crayon:
                ring = svg.ring(round(_CRAYON.x + 4), round(_CRAYON.y), palette.GOLD)
                canvas.picture(ring, place, _CRAYON.x + 16)
            scale = widgets.liveliness(canvas, key, False)
            canvas.picture(crayon_art.crayon(crayon), place, _CRAYON.x - 24, scale=scale)
            canvas.target(key, box(place, *_CRAYON), pick, f"crayon.{crayon}")
            if chosen:
                canvas.picture("buttons/yes", place + (66, -22), 36)

    def _draw_buttons(self, canvas: Canvas, centre: Vector2) -> None:
        sheet = self.sheet
        for index, kind in enumerate(SAMPLES):
            card = box(centre + (0, (_KIND.y - SIZE.y) / 2 + index * (_KIND.y + 14)), *_KIND)
            chosen, picture = kind == self._kind, sample_picture(kind)
            canvas.panel(card, 30, edge=palette.GOLD if chosen else palette.WHITE, opacity=1)
            width = crayon_art.width_to_fit(picture, *(_KIND - (24, 20)))
            canvas.picture(
                picture, card.center, width, scale=widgets.liveliness(canvas, kind, False)
            )
            choose = partial(setattr, sheet, "castle", kind == "castle")
            canvas.target(kind, card, choose, f"drawing.{kind}")
            if chosen:
                canvas.picture("buttons/yes", Vector2(card.topright) + (-12, 12), 44)
        undo = sheet.undo if sheet.can_undo else None
        wipe, finish = (self._start_another, self._finish) if sheet.strokes else (None, None)
        left, right = widgets.row(centre + (0, 44), 2, 86)
        widgets.button(canvas, "undo", left, undo, size=82, repeats=Repeats.ON_EACH_CLICK)
        widgets.button(canvas, "new-sheet", right, wipe, size=72)
        due = sheet.is_full or (self._paused_s >= _PAUSE_S and not self._too_little)
        widgets.button(canvas, "keep-drawing", centre + (0, 194), finish, size=136, cue=due)
