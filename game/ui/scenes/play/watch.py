"""A saved game on screen, moving or still."""

from typing import Any

from cloudcastle.game.runs.replay import Replay
from cloudcastle.game.table import Table
from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.board import Board, Places
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.play.scene import PlayScene
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.animation import Script, awaited

_PARTY_AT_ITS_BEST_S = 3.5


class WatchScene(PlayScene):
    def __init__(self, stage: Stage, replay: Replay, board: type[Board[Any]]) -> None:
        super().__init__(stage, replay.table, board)
        self._replay = replay

    def proceed(self) -> None:
        if self._replay.upcoming:
            self.timeline.add(self.board.act_out(self._replay.upcoming))
            self.timeline.add(self.hearing_out())
            self.timeline.add(self._advancing())

    def again(self) -> None:
        self.stage.go("replay", replay=Replay(self._replay.played))

    def caption(self) -> str:
        watching = say("play.replay")
        return self.board.remark or (str(watching) if self.table.session.steps else watching)

    def draw_controls(self, canvas: Canvas, places: Places) -> None:
        if not self._replay.upcoming and not self.timeline.playing:
            widgets.button(canvas, "home", places.undo, self.stage.go_home)
            widgets.button(canvas, "again", places.hint, self.again, cue=True)

    def _advancing(self) -> Script:
        ruling = yield from awaited(self.stage.jobs.compute(self._replay.judge_again))
        self.show(self._replay.advance(), ruling and ruling.show)


class StillScene(PlayScene):
    """One moment of a game, as its players saw it."""

    def __init__(self, stage: Stage, table: Table, board: type[Board[Any]]) -> None:
        super().__init__(stage, table, board)
        self.board.offers = table.options
        self.ended_s = _PARTY_AT_ITS_BEST_S if table.is_over else None

    def caption(self) -> str:
        return self.board.prompt()
