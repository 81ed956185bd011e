"""The cards that open over the lab, to choose a ground, a friction or a stack."""

import math
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect, Vector2

from cloudcastle.game.lab import stack_files
from cloudcastle.game.lab.build import Build
from cloudcastle.game.lab.sandbox import Sandbox
from cloudcastle.game.lab.supplies import drawn_ground, ground_kind, grounds
from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.render.canvas import LEAST_WIDTH, Canvas, box
from cloudcastle.game.ui.render.offscreen import thumbnail
from cloudcastle.game.ui.render.sprites import natural_size
from cloudcastle.game.ui.stacks import crayon_art
from cloudcastle.game.ui.stacks.ground import draw_ground, fit_camera
from cloudcastle.game.ui.stacks.pieces import draw_pieces
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.pager import Pager
from cloudcastle.game.userdata.drawings import Drawing
from cloudcastle.physics.files.drawn import DrawnCastle
from cloudcastle.physics.files.stacks import EXAMPLES, GroundEntry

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
        return crayon_art.centred_picture(castle.outline, castle.colour, True, castle.ink)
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
    def ready(self) -> bool:
        return True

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
    def __init__(
        self, title: str, choices: Sequence[Callable[[], Choice]], close: Callable[[], None]
    ) -> None:
        """Only the choices of the page that is open are made."""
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
        for make, place in zip(self._pager.shown(self._choices), places, strict=False):
            choice = make()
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

    def drawn(castle: Drawing, number: int) -> Choice:
        return choice(drawn_ground(castle), number)

    castles = (drawing for drawing in drawings if drawing.is_castle)
    choices = [partial(choice, ground) for ground in grounds().values()]
    choices += [partial(drawn, castle, number) for number, castle in enumerate(castles, 1)]
    return ChoiceCard("lab.ground", [cache(make) for make in choices], close)


class StacksCard(Card):
    def __init__(
        self, stage: Stage, open_stack: Callable[[str | Path], object], close: Callable[[], None]
    ) -> None:
        super().__init__("lab.album", close)
        self._jobs, self._open = stage.jobs, open_stack
        self._sources: list[str | Path] = [*stage.lab.stacks.saved(), *EXAMPLES]
        self._builds: dict[str | Path, Future[Build]] = {}  # of the page that is open
        self._pager = Pager(_COLUMNS * _ROWS, self._read)
        self._read()

    @property
    def ready(self) -> bool:
        return all(reading.done() for reading in self._builds.values())

    def draw(self, canvas: Canvas) -> None:
        sheet = self._draw_sheet(canvas, _COLUMNS * _PHOTO_STEP.x + 48, _ROWS * _PHOTO_STEP.y + 190)
        tops = (sheet.top + 196 + _PHOTO_STEP.y * index for index in range(_ROWS))
        places = [
            at for y in tops for at in widgets.row((sheet.centerx, y), _COLUMNS, _PHOTO_STEP.x)
        ]
        for source, place in zip(self._builds, places, strict=False):
            self._draw_photo(canvas, source, place)
        arrows = widgets.row((sheet.centerx, sheet.bottom - 52), 2, 110)
        self._pager.draw(canvas, arrows, len(self._sources), always=True)

    def _read(self) -> None:
        self._builds = {
            source: self._jobs.slow_file(partial(stack_files.read_build, source))
            for source in self._pager.shown(self._sources)
        }

    def _draw_photo(self, canvas: Canvas, source: str | Path, centre: Vector2) -> None:
        reading, key = self._builds[source], ("stack", source)
        frame = box(centre, *(_PHOTO + (10, 20)))
        edge = palette.GOLD if canvas.pointed == key else palette.WHITE
        canvas.panel(frame, radius=24, fill=palette.LILAC, edge=edge, opacity=1)
        if reading.exception():
            canvas.picture("scenery/plaster", centre, 100)
        else:
            draw = partial(_draw_stack, reading.result())
            paint = partial(thumbnail, _PHOTO * canvas.unit, LEAST_WIDTH, draw)
            canvas.surface(canvas.sprites.originals.get(reading, paint), centre)
        name = say(f"example.{source}") if isinstance(source, str) else source.stem
        short = name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 3]}..."
        canvas.text(widgets.legible(short), (centre.x, frame.bottom + 22), 21, frame.width, lines=1)
        canvas.target(key, frame, partial(self._open, source), "lab.album")


def _draw_stack(build: Build, canvas: Canvas) -> None:
    camera = fit_camera(build.stack, canvas.area.inflate(-200, -170).move(0, -40))
    draw_ground(canvas, build.stack.ground, camera)
    draw_pieces(canvas, build.stack.pieces, camera)
