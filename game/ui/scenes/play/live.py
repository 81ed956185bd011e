"""A game that people and bots are playing."""

from collections.abc import Callable
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from pathlib import Path
from typing import Any

from cloudcastle.game.protocol import Action
from cloudcastle.game.referee import Ruling
from cloudcastle.game.table import Table
from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.board import Board, Places
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.play.scene import PlayScene
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.animation import Script, awaited
from cloudcastle.game.ui.widgets.stickers import has_a_picture
from cloudcastle.game.userdata.wins import prize_of

ENDING_S = 8.0  # for which a game's ending is shown after bedtime
_CHEERING_S = 1.5  # before the first sticker comes


def _outcome(thinking: Future[Action], thought: Callable[[], Action]) -> Action:
    """If the thinker's process died, a stall is better than a lost game."""
    return thought() if isinstance(thinking.exception(), BrokenProcessPool) else thinking.result()


class LiveScene(PlayScene):
    def __init__(
        self, stage: Stage, table: Table, board: type[Board[Any]], continued: Path | None = None
    ) -> None:
        super().__init__(stage, table, board)
        self._slot = stage.saves.slot_for(table, continued)
        self._bot_move: Future[Action] | None = None
        self._hint: Future[Action] | None = None
        self._hint_wanted = False
        self._had = stage.wins.value.stickers
        if table.people:
            self.board.offer_prizes()
        stage.jobs.thinker.wake("cloudcastle.game.catalog")
        self._think_ahead()

    @property
    def in_play(self) -> bool:
        return not self.table.is_over

    def may_stay_up(self, past_bedtime_s: float) -> bool:
        return (self.ended_s or 0.0) < ENDING_S

    def send(self, action: Action) -> None:
        self._stop_offering()
        self.timeline.add(self._taking(action))

    def proceed(self) -> None:
        if self._bot_move is None:
            self.board.offers = self.board.offers or self.table.options
            self._collect_hint()
            self.board.lead_in()
        elif self._bot_move.done():
            action, self._bot_move = _outcome(self._bot_move, self.table.bot_thought()), None
            self.timeline.add(self.board.act_out(action))
            if self.board.waits_for_the_voice:
                self.timeline.add(self.hearing_out())
            self.timeline.add(self._taking(action))

    def again(self) -> None:
        table = Table.new(self.table.game, self.board.next_level(), self.table.seats)
        self.stage.go("game", table=table)

    def celebrate(self) -> None:
        if not self.table.people:
            return
        self.board.celebrate()
        winners, stickers = prize_of(self.table.save())
        self.board.prizes.wait(_CHEERING_S)
        for sticker in stickers:
            if has_a_picture(sticker) and any(
                sticker not in self._had.get(one, ()) for one in winners
            ):
                self.board.prizes.give_sticker(sticker)

    def caption(self) -> str:
        seat = self.table.seats[self.board.shown.seat]
        if self.board.remark or self.board.offers:
            return self.board.remark or self.board.prompt()
        playing = say("play.bot", player=widgets.player_name(seat)) if seat.bot else ""
        return playing if self.turn_is_fresh else str(playing)  # plain words are not spoken

    def draw_controls(self, canvas: Canvas, places: Places) -> None:
        waiting = bool(self.board.offers)
        can_undo = waiting and self.table.can_undo(self.board.second_chances)
        widgets.button(canvas, "undo", places.undo, self._undo if can_undo else None)
        if not self.stage.settings.hints:
            return
        if self._hint_wanted:
            widgets.glow(canvas, places.hint, 110)
        can_hint = waiting and self.board.can_hint
        widgets.button(canvas, "hint", places.hint, self._ask_for_hint if can_hint else None)

    def _taking(self, action: Action) -> Script:
        ruling = Ruling(action)
        if action.physical:
            ruling = yield from awaited(self.stage.jobs.compute(partial(self.table.judge, action)))
        self.stage.keeper.flush()  # however slow the disk, it is never two actions behind
        events = self.table.commit(ruling)
        if self.table.people:
            self.board.keep_prizes()
        self._autosave()
        self._think_ahead()
        self.show(events, ruling.show)

    def _think_ahead(self) -> None:
        """A bot's move, or a hint that takes a search, is ready by the time it is wanted."""
        if self.table.is_over:
            return
        if self.table.mover.bot:
            self._bot_move = self.stage.jobs.thinker.think(self.table.bot_thought())
        elif self.table.options[0].physical and self.stage.settings.hints:
            self._hint = self.stage.jobs.thinker.think(self.table.hint_thought())

    def _stop_offering(self) -> None:
        self.board.offers, self.board.hint, self._hint = (), None, None
        self._hint_wanted, self.board.advice = False, None
        self.stage.jobs.thinker.cancel()

    def _undo(self) -> None:
        self._stop_offering()
        self.stage.keeper.flush()
        self.table.undo(self.board.second_chances)
        self._autosave()
        self._think_ahead()
        self.timeline.add(self.board.catch_up())

    def _ask_for_hint(self) -> None:
        self._hint_wanted = True
        self._hint = self._hint or self.stage.jobs.thinker.think(self.table.hint_thought())

    def _collect_hint(self) -> None:
        if self._hint and self._hint.done() and not self._hint.exception():
            self.board.advice = self._hint.result()
        if self._hint_wanted and self._hint and self._hint.done():
            self._hint_wanted = False
            self.stage.sounds.play("hint")
            self.board.show_hint(_outcome(self._hint, self.table.hint_thought()))

    def _autosave(self) -> None:
        self.stage.saves.save(self.table, self._slot)
