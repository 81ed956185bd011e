"""What a page of the parents' corner is, and the rows that most are made of."""

from collections.abc import Mapping
from functools import partial
from typing import ClassVar, NamedTuple

from pygame import FRect

from cloudcastle.game.text import say
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.buttons import CHIP_HEIGHT, chip

ROW_HEIGHT = 118
GAP = 10

_CHOICES_WIDTH = 480
_CHOICE_WIDTH = 110


class Page:
    name: ClassVar[str]  # its tab says the text `parents.page.<name>`
    picture: ClassVar[str]

    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    def back(self) -> bool:
        """Returns true if it had something of its own to close."""
        return False

    def draw(self, canvas: Canvas, area: FRect) -> None:
        raise NotImplementedError


class Row(NamedTuple):
    setting: str  # named by the text `parents.<setting>`
    choices: Mapping[float, str]
    explained: bool = False  # by the text `parents.<setting>.about`


def on_or_off(setting: str, explained: bool = False) -> Row:
    return Row(setting, {False: say("parents.off"), True: say("parents.on")}, explained)


def cells(area: FRect, count: int, columns: int, height: float) -> list[FRect]:
    """A grid from the top left of `area`, as wide as it is."""
    width = (area.width + GAP) / columns
    corners = (
        (index % columns * width, index // columns * (height + GAP)) for index in range(count)
    )
    return [FRect(corner, (width - GAP, height)).move(area.topleft) for corner in corners]


def draw_rows(canvas: Canvas, stage: Stage, area: FRect, *rows: Row) -> None:
    for row, line in zip(rows, cells(area, len(rows), 1, ROW_HEIGHT - GAP), strict=True):
        count = len(row.choices)
        choices = box(line.center, min(_CHOICES_WIDTH, count * _CHOICE_WIDTH), CHIP_HEIGHT)
        choices.right = line.right
        _draw_name(canvas, row, FRect(line.topleft, (line.width - choices.width - 24, line.height)))
        now = getattr(stage.settings, row.setting)
        nearest = min(row.choices, key=lambda value: abs(value - now))
        places = cells(choices, count, count, CHIP_HEIGHT)
        for (value, words), place in zip(row.choices.items(), places, strict=True):
            choose = partial(stage.settings_store.change, row.setting, value)
            chip(canvas, (row.setting, value), words, place, choose, chosen=value == nearest)


def _draw_name(canvas: Canvas, row: Row, area: FRect) -> None:
    lines = [(say(f"parents.{row.setting}"), 26)]
    if row.explained:
        lines.append((say(f"parents.{row.setting}.about"), 19))
    top = area.centery - sum(canvas.text_size(*line, area.width).y for line in lines) / 2
    for words, size in lines:
        top = canvas.paragraph(words, (area.left, top), size, area.width)
