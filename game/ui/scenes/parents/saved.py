"""The page of saved games."""

import time
from functools import partial

from pygame import FRect, Vector2

from cloudcastle.game.runs.replay import Replay
from cloudcastle.game.table import Table
from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scenes.parents.page import GAP, Page, cells
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.buttons import CHIP_HEIGHT, chip
from cloudcastle.game.ui.widgets.pager import Pager
from cloudcastle.game.userdata.saves import Listed, all_saves, look_at

A_PAGE = 4

_ENTRY_HEIGHT = 122
_ACTION_WIDTH = 124
_WORDS_WIDTH = 440
_LONGEST_FILE_NAME = 44


class SavesPage(Page):
    name, picture = "saves", "buttons/continue"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._doomed: Listed | None = None
        self._pager = Pager(A_PAGE, self._read)
        self._read()

    def back(self) -> bool:
        asking, self._doomed = self._doomed is not None, None
        return asking

    def draw(self, canvas: Canvas, area: FRect) -> None:
        if not self.listed:
            canvas.text(say("parents.saves.none"), area.center, 28, area.width)
        places = cells(area, len(self.listed), 1, _ENTRY_HEIGHT)
        for index, (save, place) in enumerate(zip(self.listed, places, strict=True)):
            _draw_entry(canvas, save, place)
            self._draw_actions(canvas, index, place)
        if (pages := self._pager.pages(self._count)) > 1:
            foot = area.centerx, area.bottom - 28
            canvas.text(say("parents.saves.page", page=self._pager.page + 1, pages=pages), foot, 22)
            self._pager.draw(canvas, widgets.row(foot, 2, 340), self._count)
        if self._doomed:
            self._draw_question(canvas, self._doomed)

    def _draw_actions(self, canvas: Canvas, index: int, entry: FRect) -> None:
        save = self.listed[index]
        actions = {"delete": partial(setattr, self, "_doomed", save)}
        if save.table and not self.stage.settings.is_bedtime(time.time()):
            actions["watch"] = partial(self._watch, save.table)
            if not save.table.is_over:
                actions["continue"] = partial(
                    self.stage.go, "game", table=save.table, continued=save.path
                )
        place = box(entry.center, _ACTION_WIDTH, CHIP_HEIGHT)
        place.right = entry.right - 16
        for name, act in actions.items():
            chip(canvas, (name, index), say(f"parents.saves.{name}"), place, act, size=20)
            place = place.move(-_ACTION_WIDTH - GAP, 0)

    def _draw_question(self, canvas: Canvas, save: Listed) -> None:
        middle = Vector2(canvas.area.center)
        canvas.veil()
        canvas.panel(box(middle, 760, 380), radius=48, opacity=1)
        canvas.text(say("parents.saves.confirm"), middle - (0, 130), 30, 700, lines=1)
        _draw_entry(canvas, save, box(middle - (0, 16), _WORDS_WIDTH + 60, _ENTRY_HEIGHT))
        keep, delete = (box(at, 240, 72) for at in widgets.row(middle + (0, 120), 2, 280))
        chip(canvas, "keep", say("parents.saves.keep"), keep, self.back, size=26)
        remove = partial(self._delete, save)
        chip(canvas, "delete", say("parents.saves.delete"), delete, remove, size=26)

    def _read(self) -> None:
        self.stage.keeper.flush()
        found = all_saves(self.stage.home)
        self._count = len(found)
        self.listed = [look_at(*save) for save in self._pager.shown(found)]

    def _delete(self, save: Listed) -> None:
        self._doomed = None
        try:
            save.path.unlink(missing_ok=True)
        except OSError:
            self.stage.notices.append("parents.saves.cannot-delete")
        self._read()

    def _watch(self, table: Table) -> None:
        self.stage.go("replay", replay=Replay(table))


def _draw_entry(canvas: Canvas, save: Listed, area: FRect) -> None:
    canvas.panel(area, 26, palette.WHITE, palette.LILAC, opacity=1)
    date = time.strftime("%Y-%m-%d  %H:%M", time.localtime(save.written_at))
    if table := save.table:
        title = say(f"game.{table.game.name}")
        details = ", ".join(widgets.player_name(seat) for seat in table.seats)
        date += f"  \N{MIDDLE DOT}  {_standing(table)}"
    else:
        title = say(f"parents.saves.{save.fault}")
        details = widgets.legible(save.path.name[:_LONGEST_FILE_NAME])
    top = area.top + 14
    for words, size in ((title, 26), (details, 20), (date, 18)):
        top = canvas.paragraph(words, (area.left + 22, top), size, _WORDS_WIDTH, lines=1) - 6


def _standing(table: Table) -> str:
    state = table.session.state
    if state.outcome is None:
        return say("parents.saves.unfinished", n=state.turns)
    if state.outcome.winner is not None:
        winner = table.seats[state.seat]  # `outcome.winner` counts from whoever moved first
        return say("parents.saves.winner", player=widgets.player_name(winner))
    return say("parents.saves.won" if state.outcome.won else "parents.saves.lost")
