"""The cards that open over the lab, to choose a ground, a friction or a stack."""

import math
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from cloudcastle.game.lab import stack_files
from cloudcastle.game.lab.build import Build
from cloudcastle.game.lab.sandbox import Sandbox
from cloudcastle.game.lab.supplies import drawn_grounds, ground_kind, grounds
from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.render.sprites import natural_size
from cloudcastle.game.ui.stacks import crayon_art
from cloudcastle.game.ui.stacks.ground import draw_ground, fit_camera
from cloudcastle.game.ui.stacks.pieces import draw_pieces
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.pager import Pager
from cloudcastle.game.userdata.drawings import Drawing
from cloudcastle.physics.files.drawn import DrawnCastle
from cloudcastle.physics.files.stacks import GroundEntry

_CHOICE, _CHOICE_STEP = 150, 190
_CHOICES_IN_A_ROW, _CHOICE_ROW = 5, 236
_CHOICES_ON_A_PAGE = 2 * _CHOICES_IN_A_ROW
_PHOTO = Vector2(256, 160)
_COLUMNS, _ROWS = 4, 2
_PHOTO_STEP = Vector2(284, 238)
_LONGEST_NAME = 20


class Choice(NamedTuple):
    key: str  # also its text id
    picture: str
    figure: str
    chosen: bool
    pick: Callable[[], object]
    number: int = 0  # tells apart those that share a text


def ground_picture(ground: GroundEntry) -> str:
    if isinstance(castle := ground.castle, DrawnCastle):
        return crayon_art.centred_picture(castle.outline, castle.colour, True, "")
    kind = ground_kind(ground)
    return f"lab/ground-{kind}" if kind in ("floor", "table") else f"pieces/{kind}"


def draw_choice_picture(
    canvas: Canvas, picture: str, centre: Vector2, size: float, scale: float
) -> None:
    if picture.startswith("pieces/"):  # a castle stands on the middle of its picture
        width, height = natural_size(picture)
        centre = centre + (0, size * scale * height / width / 4)
    else:
        size = crayon_art.width_to_fit(picture, size, size)
    canvas.picture(picture, centre, size, scale=scale)


class Card:
    def __init__(self, title: str, close: Callable[[], None]) -> None:
        self.title, self._close = title, close

    @property
    def moving(self) -> bool:
        return False

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def _draw_sheet(self, canvas: Canvas, width: float, height: float) -> FRect:
        sheet = box(canvas.area.center, width, height)
        canvas.veil()
        canvas.panel(sheet, radius=52, opacity=1)
        canvas.text(say(self.title), (sheet.centerx, sheet.top + 50), 32, width - 200, lines=1)
        widgets.button(canvas, "back", Vector2(sheet.topleft) + (54, 52), self._close)
        return sheet


class ChoiceCard(Card):
    def __init__(self, title: str, choices: Sequence[Choice], close: Callable[[], None]) -> None:
        super().__init__(title, close)
        self._choices, self._pager = choices, Pager(_CHOICES_ON_A_PAGE)

    def draw(self, canvas: Canvas) -> None:
        count = min(_CHOICES_ON_A_PAGE, len(self._choices))
        rows = math.ceil(count / _CHOICES_IN_A_ROW)
        across = math.ceil(count / rows)
        sheet = self._draw_sheet(canvas, across * _CHOICE_STEP + 60, 124 + rows * _CHOICE_ROW)
        places = []
        for row in range(rows):
            centre = sheet.centerx, sheet.top + 184 + row * _CHOICE_ROW
            places += widgets.row(centre, min(across, count - row * across), _CHOICE_STEP)
        self._pager.draw(canvas, widgets.row(sheet.center, 2, sheet.width + 96), len(self._choices))
        for choice, place in zip(self._pager.shown(self._choices), places, strict=False):
            key = (choice.key, choice.number) if choice.number else choice.key
            edge = palette.GOLD if choice.chosen else palette.WHITE
            canvas.panel(box(place, _CHOICE + 16), fill=palette.LILAC, edge=edge, opacity=1)
            scale = widgets.liveliness(canvas, key, False)
            draw_choice_picture(canvas, choice.picture, place, _CHOICE - 16, scale)
            canvas.target(key, box(place, _CHOICE), partial(self._pick, choice), choice.key)
            if choice.chosen:
                canvas.picture("buttons/yes", place + (68, -68), 52)
            words = f"{say(choice.key)} {choice.figure}".strip()
            canvas.text(words, place + (0, 118), 24, _CHOICE_STEP - 12, lines=1)

    def _pick(self, choice: Choice) -> None:
        self._close()
        choice.pick()


def ground_card(sandbox: Sandbox, drawings: list[Drawing], close: Callable[[], None]) -> Card:
    now = sandbox.build.file.ground

    def choice(ground: GroundEntry, number: int = 0) -> Choice:
        kind, lay = ground_kind(ground), partial(sandbox.set_ground, ground)
        chosen = (kind, ground.castle) == (ground_kind(now), now.castle)
        return Choice(f"ground.{kind}", ground_picture(ground), "", chosen, lay, number)

    own = (choice(ground, number) for number, ground in enumerate(drawn_grounds(drawings), 1))
    return ChoiceCard("lab.ground", [*map(choice, grounds().values()), *own], close)


class StacksCard(Card):
    def __init__(
        self, stage: Stage, open_stack: Callable[[str | Path], object], close: Callable[[], None]
    ) -> None:
        super().__init__("lab.album", close)
        stage.flush()
        self._stage, self._open = stage, open_stack
        self._sources = stack_files.stacks_to_open(stage.home)
        self._builds: dict[str | Path, Future[Build]] = {}
        self._has_more_to_read = True
        self._pager = Pager(_COLUMNS * _ROWS)

    @property
    def moving(self) -> bool:
        return self._has_more_to_read or self._is_reading

    @property
    def _is_reading(self) -> bool:
        return not all(reading.done() for reading in self._builds.values())

    def draw(self, canvas: Canvas) -> None:
        sheet = self._draw_sheet(canvas, _COLUMNS * _PHOTO_STEP.x + 48, _ROWS * _PHOTO_STEP.y + 190)
        tops = (sheet.top + 196 + _PHOTO_STEP.y * index for index in range(_ROWS))
        places = [
            at for y in tops for at in widgets.row((sheet.centerx, y), _COLUMNS, _PHOTO_STEP.x)
        ]
        self._has_more_to_read = False
        for source, place in zip(self._pager.shown(self._sources), places, strict=False):
            self._draw_photo(canvas, source, place)
        canvas.art.studio.missing |= self.moving
        arrows = widgets.row((sheet.centerx, sheet.bottom - 52), 2, 110)
        self._pager.draw(canvas, arrows, len(self._sources), always=True)

    def _draw_photo(self, canvas: Canvas, source: str | Path, centre: Vector2) -> None:
        # One at a time, as reading holds Python's lock and slows any frame that it runs into.
        if source not in self._builds and not (self._is_reading or canvas.art.studio.missing):
            self._builds[source] = self._stage.compute(partial(stack_files.read_ahead, source))
        reading, key = self._builds.get(source), ("stack", source)
        self._has_more_to_read |= reading is None
        frame = box(centre, *(_PHOTO + (10, 20)))
        edge = palette.GOLD if canvas.pointed == key else palette.WHITE
        canvas.panel(frame, radius=24, fill=palette.LILAC, edge=edge, opacity=1)
        if reading and reading.done() and reading.exception():
            canvas.picture("scenery/plaster", centre, 100)
        elif reading and reading.done():
            paint = partial(_photo, reading.result(), canvas.unit)
            canvas.surface(canvas.art.kept(("photo", reading), paint, may_be_late=True), centre)
        name = say(f"example.{source}") if isinstance(source, str) else source.stem
        short = name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 3]}..."
        canvas.text(widgets.legible(short), (centre.x, frame.bottom + 22), 21, frame.width, lines=1)
        canvas.target(key, frame, partial(self._open, source), "lab.album")


def _photo(build: Build, unit: float) -> Surface:
    """Drawn twice as large and shrunk, which keeps thin lines."""
    canvas = Canvas(Surface(_PHOTO * unit * 2, pygame.SRCALPHA))
    camera = fit_camera(build.stack, canvas.area.inflate(-200, -170).move(0, -40))
    draw_ground(canvas, build.stack.ground, camera)
    draw_pieces(canvas, build.stack.pieces, camera)
    canvas.finish()
    return pygame.transform.smoothscale(canvas.screen, _PHOTO * unit)
