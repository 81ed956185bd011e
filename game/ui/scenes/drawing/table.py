"""A drawing wakes up and drops onto a little table. From there one button takes it into a game."""

import hashlib
import math
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from pygame import FRect, Vector2

from cloudcastle.game.puzzles.from_drawing import drawing_puzzle_text
from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.input.intents import Intent, Press
from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.render.canvas import LEAST_HEIGHT, LEAST_WIDTH, Canvas, box
from cloudcastle.game.ui.render.sprites import natural_size
from cloudcastle.game.ui.scene import Overlay
from cloudcastle.game.ui.scenes.drawing.playground import Playground
from cloudcastle.game.ui.stacks import crayon_art
from cloudcastle.game.ui.stacks.camera import Sighting
from cloudcastle.game.ui.stacks.pieces import draw_piece, piece_picture
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets import particles
from cloudcastle.game.ui.widgets.animation import Script, Timeline, awaited, hump
from cloudcastle.game.ui.widgets.buttons import switch
from cloudcastle.game.ui.widgets.sky import draw_sky
from cloudcastle.game.userdata.drawings import Drawing
from cloudcastle.game.userdata.files import write_whole
from cloudcastle.game.userdata.own_levels import levels_folder
from cloudcastle.physics.errors import InputError

_SITE = Vector2(820, 520)
_CARD = Vector2(250, 190)
_WAKING_SIZE, _HOP, _WIGGLE = 440, 40, 0.12
_PAUSE_S = 1.0  # the cards come where the heart was, and she may still be pressing that


def _site(area: FRect) -> FRect:
    return box((area.centerx - 60, area.bottom - 170 - _SITE.y / 2), *_SITE)


def _write_puzzle(drawing: Drawing, home: Path) -> Path:
    """It is named by its content, so that asking twice makes one."""
    text = drawing_puzzle_text(drawing.shape)
    path = levels_folder(home) / f"drawing-{hashlib.sha256(text.encode()).hexdigest()[:8]}.yaml"
    if not path.exists():
        write_whole(path, text)
    return path


class TableScene(Overlay):
    music = "menu"
    corner_buttons = 1
    lets_focus_rest = True

    def __init__(self, stage: Stage, drawing: Drawing, draw_another: Callable[[], object]) -> None:
        super().__init__(stage)
        self.drawing, self._draw_another = drawing, draw_another
        site = _site(FRect(0, 0, LEAST_WIDTH, LEAST_HEIGHT))
        self.playground = Playground(drawing, stage, site)
        self._timeline = Timeline()
        self._timeline.add(self._waking())
        self._woken = self._flown = self._pressing_s = 0.0
        self._puzzle: Future[Path] | None = None

    @property
    def moving(self) -> bool:
        return self._timeline.playing or self.playground.controller.moving

    def words(self) -> str:
        return say("drawing.alive" if self._flown < 1 else "drawing.play")

    def handle(self, intent: Intent) -> bool:
        if isinstance(intent, Press) and (self._flown < 1 or self._pressing_s):
            self._pressing_s = _PAUSE_S
            self._timeline.hurry()
        return self._flown == 1 and self.playground.controller.handle(intent)

    def back(self) -> None:
        if self.playground.hand:
            self.playground.sandbox.put_away()
        else:
            super().back()

    def update(self, dt: float) -> None:
        self._timeline.pace = self.stage.settings.speed
        self._timeline.update(dt)
        self.playground.update(dt)
        self._pressing_s = max(0.0, self._pressing_s - dt)

    def _waking(self) -> Script:
        self.stage.sounds.play("crystal")
        for self._woken in self._timeline.over(1.3):
            yield
        self.stage.sounds.play("whoosh", 0.5)
        for self._flown in self._timeline.over(0.6):
            yield
        self.playground.drop_first()

    def _go_puzzling(self) -> None:
        if not self._puzzle:
            self._puzzle = self.stage.jobs.slow_file(
                partial(_write_puzzle, self.drawing, self.stage.home)
            )
            self._timeline.add(self._opening(self._puzzle))

    def _opening(self, puzzle: Future[Path]) -> Script:
        try:
            path = yield from awaited(puzzle)
        except InputError:
            self.stage.notices.now("drawing.no-puzzle")
        except OSError:
            self.stage.notices.now("notice.cannot-save")
        else:
            self.stage.go("puzzles", to_play=path)
        self._puzzle = None

    def draw(self, canvas: Canvas) -> None:
        area, playground = canvas.area, self.playground
        site = playground.site = _site(area)
        draw_sky(canvas, site.bottom + 50, site.centerx)
        if self._flown == 1 or not self.drawing.is_castle:
            playground.draw_table(canvas)
        widgets.button(canvas, "back", (52, 50), super().back)
        switch(canvas, self.stage.settings_store, "muted", (area.right - 52, 50))
        widgets.caption(canvas, self.words(), (site.centerx, 14), 760, size=30)
        if self._flown < 1:
            self._draw_waking(canvas, site)
            return
        another = site.left - 78, site.bottom + 96
        widgets.button(canvas, "draw", another, self._draw_another, size=104)
        ways: dict[str, Callable[[], None]] = {
            "stacking": partial(self.stage.go, "game-with-drawing", drawing=self.drawing),
            "lab": partial(self.stage.go, "lab", drawing=self.drawing),
            "puzzles": self._go_puzzling,
        }
        for index, (name, go) in enumerate(ways.items()):
            centre = site.right + _CARD.x / 2 + 16, site.top + 104 + index * (_CARD.y + 26)
            self._draw_way(canvas, name, box(centre, *_CARD), go)
        playground.draw(canvas)

    def _draw_waking(self, canvas: Canvas, site: FRect) -> None:
        camera, share = self.playground.camera, self._woken
        if self.drawing.is_castle:
            picture = crayon_art.drawn_picture(self.drawing)
            height = max(y for _, y in self.drawing.shape.outline)
            goal = Sighting(camera.to_screen((0, height / 2)), camera.units_a_mm)
        else:
            first = self.playground.first
            picture, goal = piece_picture(first), camera.sight(first.pose)
        scale = _WAKING_SIZE / max(natural_size(picture))
        lively = 0 if canvas.calm else hump(share)
        centre = Vector2(site.center) - (0, 30 + _HOP * lively * abs(math.sin(math.tau * share)))
        start = Sighting(centre, scale, _WIGGLE * lively * math.sin(2 * math.tau * share))
        draw_piece(canvas, picture, start.flown(goal, self._flown))
        if share < 1:
            particles.sparkles(canvas, centre, _WAKING_SIZE / 2 + 20, share)

    def _draw_way(self, canvas: Canvas, name: str, card: FRect, go: Callable[[], None]) -> None:
        """The menu's picture of the place, with her drawing on its way there."""
        cue = name == "stacking" and not self.playground.hand
        lit = canvas.pointed == name or (name == "puzzles" and self._puzzle)
        canvas.panel(card, 36, edge=palette.GOLD if lit else palette.WHITE, opacity=1)
        self.stage.routes.cover(name)(canvas, card.inflate(-22, -22))
        badge, picture = (
            box(card.move(22, -26).bottomleft, 84),
            crayon_art.drawn_picture(self.drawing),
        )
        canvas.panel(badge, 26, opacity=1)
        canvas.picture(picture, badge.center, crayon_art.width_to_fit(picture, 72, 72))
        scale = widgets.liveliness(canvas, name, cue)
        canvas.picture("buttons/play", card.move(-30, -26).bottomright, 76, scale=scale)
        if not self._pressing_s:
            canvas.target(name, card, go, f"game.{name}", cue)
