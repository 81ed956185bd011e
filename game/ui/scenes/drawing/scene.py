"""The sheet, with crayons to its left, buttons to its right and the shelf below."""

from collections.abc import Callable
from functools import partial

from pygame import Vector2

from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.input.intents import Intent, Point, Press, Release
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import LEAST_HEIGHT, LEAST_WIDTH, Canvas, box
from cloudcastle.game.ui.scene import Gesture, Scene
from cloudcastle.game.ui.scenes.drawing.samples import SAMPLES, dotted, draw_cover, sample_picture
from cloudcastle.game.ui.scenes.drawing.sheet import SIZE, Sheet
from cloudcastle.game.ui.scenes.drawing.shelf import Shelf
from cloudcastle.game.ui.stacks import crayon_art
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.buttons import switch
from cloudcastle.game.ui.widgets.sky import draw_sky
from cloudcastle.physics.files.drawn import COLOURS

_BESIDE = SIZE.x / 2 + 106
_KIND = Vector2(156, 128)
_CRAYON, _CRAYON_STEP = Vector2(156, 84), 100
_SAMPLE_UNITS_A_MM = {"piece": 7.0, "castle": 3.0}


class DrawingScene(Scene):
    music = "menu"
    draw_cover = staticmethod(draw_cover)
    corner_buttons = 1

    def __init__(self, stage: Stage, came_from: Callable[[Stage], Scene] | None = None) -> None:
        super().__init__(stage)
        self._came_from = came_from
        self.sheet, self.shelf = Sheet(stage), Shelf(stage)
        self.middle = Vector2(LEAST_WIDTH, LEAST_HEIGHT) / 2  # of the sheet
        self._just_kept = False

    @property
    def moving(self) -> bool:
        return self.sheet.moving or self.shelf.timeline.playing

    @property
    def _kind(self) -> str:
        return "castle" if self.sheet.castle else "piece"

    @property
    def _is_blank(self) -> bool:
        return not (self.sheet.ink.strokes or self.sheet.figure)

    def words(self) -> str:
        if self.sheet.refused:
            return say("drawing.try-again")
        if self.sheet.is_new:
            return say("drawing.alive")
        if self._just_kept or (self.sheet.figure and not self.sheet.ink.strokes):
            return say("drawing.kept")
        return say(f"drawing.draw-{self._kind}")

    def gestures(self, canvas: Canvas) -> list[Gesture]:
        if not self._is_blank:
            return super().gestures(canvas)
        start, end = SAMPLES[self._kind].first_line(_SAMPLE_UNITS_A_MM[self._kind])
        return [Gesture(self.middle + start, self.middle + end)]

    def handle(self, intent: Intent) -> bool:
        match intent:
            case Press(at) if box(self.middle, *SIZE).collidepoint(at):
                self._just_kept = False
                self.sheet.press(at - self.middle)
            case Point(at):
                self.sheet.move(at - self.middle)
            case Release():
                self.sheet.lift()
        return False

    def keep(self) -> None:
        """Puts a living shape on the shelf. Leaving does so too, so that none is lost."""
        if self.sheet.figure and self.sheet.ink.strokes:
            self.shelf.keep(self.sheet.figure)
            self.sheet.wipe()
            self._just_kept = True

    def back(self) -> None:
        self.keep()
        if self._came_from:
            self.stage.show(self._came_from(self.stage))
        else:
            self.stage.go_home()

    def update(self, dt: float) -> None:
        self.sheet.update(dt)
        self.shelf.timeline.update(dt)

    def draw(self, canvas: Canvas) -> None:
        area, sheet = canvas.area, self.sheet
        middle = self.middle = Vector2(area.center) - (0, 28)
        draw_sky(canvas, area.bottom - 125)
        edge = palette.GLOW if self._is_blank else palette.WHITE
        canvas.panel(box(middle, *SIZE), edge=edge, opacity=1)
        if self._is_blank:
            picture, width = dotted(self._kind)
            canvas.picture(picture, middle, width * _SAMPLE_UNITS_A_MM[self._kind])
        widgets.button(canvas, "back" if self._came_from else "home", (52, 50), self.back)
        switch(canvas, self.stage, "muted", (area.right - 52, 50))
        widgets.caption(canvas, self.words(), middle - (0, SIZE.y / 2 + 76), SIZE.x, size=30)
        self._draw_crayons(canvas, middle - (_BESIDE, 0))
        self._draw_buttons(canvas, middle + (_BESIDE, 0))
        sheet.draw(canvas, middle)
        below = middle + (0, SIZE.y / 2 + 80)
        self.shelf.draw(canvas, below, middle, lambda drawing: sheet.show(drawing.shape))

    def _draw_crayons(self, canvas: Canvas, centre: Vector2) -> None:
        canvas.panel(box(centre, _CRAYON.x + 20, SIZE.y))
        for index, colour in enumerate(COLOURS):
            place = centre + (0, (index - len(COLOURS) // 2) * _CRAYON_STEP)
            key, pick = ("crayon", colour), partial(self.sheet.choose_colour, colour)
            if chosen := colour == self.sheet.colour:
                ring = svg.ring(round(_CRAYON.x + 4), round(_CRAYON.y), palette.GOLD)
                canvas.picture(ring, place, _CRAYON.x + 16)
            scale = widgets.liveliness(canvas, key, False)
            canvas.picture(crayon_art.crayon(colour), place, _CRAYON.x - 16, scale=scale)
            canvas.target(key, box(place, *_CRAYON), pick, f"crayon.{colour}")
            if chosen:
                canvas.picture("buttons/yes", place + (62, -34), 40)

    def _draw_buttons(self, canvas: Canvas, centre: Vector2) -> None:
        sheet = self.sheet
        for index, kind in enumerate(SAMPLES):
            card = box(centre + (0, (_KIND.y - SIZE.y) / 2 + index * (_KIND.y + 16)), *_KIND)
            chosen, picture = kind == self._kind, sample_picture(kind, sheet.colour)
            canvas.panel(card, 30, edge=palette.GOLD if chosen else palette.WHITE, opacity=1)
            width = crayon_art.width_to_fit(picture, *(_KIND - (24, 36)))
            canvas.picture(
                picture, card.center, width, scale=widgets.liveliness(canvas, kind, False)
            )
            canvas.target(kind, card, partial(self._choose, kind), f"drawing.{kind}")
            if chosen:
                canvas.picture("buttons/yes", Vector2(card.topright) + (-12, 12), 44)
        wipe, keep = None if self._is_blank else sheet.wipe, self.keep if sheet.is_new else None
        widgets.button(canvas, "new-sheet", centre + (0, 70), wipe, size=88)
        widgets.button(canvas, "keep-drawing", centre + (0, 204), keep, size=128, cue=True)

    def _choose(self, kind: str) -> None:
        self._just_kept = False
        self.sheet.choose_kind(kind == "castle")
