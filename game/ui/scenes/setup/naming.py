"""Giving a character a name, on the screen's keyboard or a real one."""

import unicodedata
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Vector2

from cloudcastle.game.protocol import Seat
from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.input.intents import Command, Composing, Intent, Typed
from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.render.canvas import Canvas, Repeats, box
from cloudcastle.game.ui.render.fonts import is_text
from cloudcastle.game.ui.scene import Overlay
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.buttons import chip
from cloudcastle.game.ui.widgets.sky import draw_sky
from cloudcastle.game.userdata.settings import LONGEST_NAME

_MOST_ROWS = 4
_LEAST_COLUMNS = 9
_LONGEST_COMPOSING = 2 * LONGEST_NAME
_KEY_STEP = 86
_FIELD = Vector2(520, 104)


class NamingScene(Overlay):
    typing = True

    def __init__(self, stage: Stage, seat: Seat, done: Callable[[Seat], None]) -> None:
        super().__init__(stage)
        self.name, self._composing = seat.name, ""
        self._seat, self._done = seat, done

    def words(self) -> str:
        return say("setup.name")

    def handle(self, intent: Intent) -> bool:
        if intent is Command.REMOVE:
            self._erase()
        elif isinstance(intent, Typed):
            self._composing = ""
            self._type(intent.text)
        elif isinstance(intent, Composing):
            self._composing = intent.text[:_LONGEST_COMPOSING]
        return False

    def draw(self, canvas: Canvas) -> None:
        middle = Vector2(canvas.area.center)
        draw_sky(canvas, canvas.area.bottom - 125)
        widgets.button(canvas, "back", (52, 50), self.back)
        widgets.caption(canvas, self.words(), middle - (0, 378), 700, size=30)
        field = box(middle - (0, 232), *_FIELD)
        self.text_field = field
        canvas.panel(field, 40, palette.WHITE, palette.GOLD, opacity=1)
        widgets.portrait(canvas, self._seat, (field.left - 84, field.centery), 132)
        canvas.text(self._with_cursor(), field.center, 56, field.width - 40, lines=1)
        erase = self._erase if self.name else None
        beside = field.right + 72, field.centery
        widgets.button(canvas, "erase", beside, erase, size=92, repeats=Repeats.ON_EACH_CLICK)
        self._draw_keys(canvas, middle + (0, 40))
        widgets.button(canvas, "yes", middle + (0, 312), self._finish, size=120, cue=True)

    def _with_cursor(self) -> str:
        name = widgets.legible(self.name + self._composing)
        cursor = "_" if len(self.name) < LONGEST_NAME else ""
        grows_leftwards = name and unicodedata.bidirectional(name[0]) in ("R", "AL")
        return cursor + name if grows_leftwards else name + cursor

    def _draw_keys(self, canvas: Canvas, centre: Vector2) -> None:
        letters = say("parents.alphabet") + "-"
        columns = max(_LEAST_COLUMNS, -(-len(letters) // _MOST_ROWS))
        rows = [letters[start : start + columns] for start in range(0, len(letters), columns)]
        tray = box(centre, columns * _KEY_STEP + 36, len(rows) * _KEY_STEP + 36)
        canvas.panel(tray, radius=40)
        for index, row in enumerate(rows):
            line = centre + (0, (index - (len(rows) - 1) / 2) * _KEY_STEP)
            for letter, at in zip(row, widgets.row(line, len(row), _KEY_STEP), strict=True):
                press = partial(self._press, letter)
                chip(canvas, ("letter", letter), letter, box(at, _KEY_STEP - 10), press, size=38)

    def _press(self, letter: str) -> None:
        """The keys show capitals, which children learn first."""
        self._type(letter.lower() if self.name[-1:].isalpha() else letter)

    def _type(self, text: str) -> None:
        composed = unicodedata.normalize("NFC", self.name + text)
        self.name = "".join(filter(is_text, composed)).lstrip()[:LONGEST_NAME]

    def _erase(self) -> None:
        self.name = self.name[:-1]

    def _finish(self) -> None:
        self._type(self._composing)
        self._done(replace(self._seat, name=self.name.strip()))
        self.back()
