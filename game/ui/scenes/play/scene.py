"""What every game shows: the players, the caption, the pause card and the ending."""

from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect, Vector2

from cloudcastle.game.protocol import Action, ChooseStarter, Events, TurnBegan
from cloudcastle.game.table import Table
from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.board import Board, Places
from cloudcastle.game.ui.board.prizes import BOOK
from cloudcastle.game.ui.input.intents import Command, Intent, Press
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scene import Gesture, Scene
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets import particles
from cloudcastle.game.ui.widgets.animation import Script, Timeline, hump
from cloudcastle.game.ui.widgets.buttons import switch

_POKE_S = 0.4
PLAYER_STEP = 76
ENDING_CARD = Vector2(316, 500)


class PlayScene(Scene):
    lets_focus_rest = True
    corner_buttons = 2

    def __init__(self, stage: Stage, table: Table, board: type[Board[Any]]) -> None:
        super().__init__(stage)
        self.table = table
        self.music = board.music
        self.timeline = Timeline()
        self.board = board(stage, table, self.timeline, self.send)
        self.paused = False
        self.ended_s: float | None = None  # how long the ending has been on screen
        self.turn_is_fresh = True  # nothing has been remarked on since it began
        self._ending_words = ""
        self._portraits: list[Vector2] = []
        self._poked = 0, 1.0  # whose portrait, and the share of its hop that is over

    def send(self, action: Action) -> None:
        """A person's action."""

    def proceed(self) -> None:
        """Called each frame in which nothing is being shown and the game is not over."""

    def again(self) -> None:
        raise NotImplementedError

    def celebrate(self) -> None:
        """The game is won, and all of it has been shown."""

    def caption(self) -> str:
        return self.board.remark

    def words(self) -> str:
        if self.paused:
            return say("play.paused")
        return self.caption() if self.ended_s is None else self._ending_words

    def hearing_out(self) -> Script:
        """Waits until the caption has been spoken, unless a player hurries it."""
        narrator = self.stage.narrator
        while narrator.speaking and narrator.line == self.caption():
            if self.timeline.is_hurried:
                return
            yield

    def draw_controls(self, canvas: Canvas, places: Places) -> None:
        pass

    @property
    def moving(self) -> bool:
        showering = self.ended_s is not None and self.ended_s < particles.SHOWER_S
        is_busy = self.timeline.playing or self.board.moving or self.board.prizes.moving
        return not self.paused and (is_busy or showering)

    def back(self) -> None:
        self.paused = not self.paused

    def gestures(self, canvas: Canvas) -> list[Gesture]:
        cued = super().gestures(canvas)
        return self.board.gestures(cued) if self.board.offers and not self.paused else cued

    def handle(self, intent: Intent) -> bool:
        if self.paused:
            return False
        if self.timeline.playing and (isinstance(intent, Press) or intent is Command.CONFIRM):
            self.timeline.hurry()
            return True
        if isinstance(intent, Press) and self._poke_player(intent.at):
            return True
        return self.board.handle(intent)

    def _poke_player(self, at: Vector2) -> bool:
        for index, place in enumerate(self._portraits):
            if at.distance_to(place) < PLAYER_STEP / 2:
                self._poked = index, 0.0
                self.stage.sounds.play("giggle")
                return True
        return False

    def update(self, dt: float) -> None:
        if self.paused:
            return
        self.timeline.pace = self.stage.settings.speed
        self.timeline.update(dt)
        self.board.update(dt)
        self.board.prizes.update(dt)
        self._poked = self._poked[0], min(1.0, self._poked[1] + dt / _POKE_S)
        if self.timeline.playing:
            return
        outcome = self.table.session.state.outcome
        if outcome is None:
            self.proceed()
        elif self.ended_s is None:
            self.ended_s = 0.0
            self.stage.sounds.play("win" if self.board.is_a_win else "lose")
            if outcome.won:
                self.celebrate()
        else:
            self.ended_s += dt

    def show(self, events: Events, show: object) -> None:
        self.timeline.add(self._showing(events, show))

    def _showing(self, events: Events, show: object) -> Script:
        board = self.board
        for event in events:
            if isinstance(event, TurnBegan):
                board.shown = replace(board.shown, seat=event.seat)
                self.turn_is_fresh = True
                if len(self.table.seats) > 1:
                    self.stage.sounds.play("next")
            else:
                yield from board.show_event(event, show)
                if board.remark:
                    self.turn_is_fresh = False
                    yield from self.hearing_out()
            board.remark = ""
        yield from board.catch_up()

    def draw(self, canvas: Canvas) -> None:
        places = self.board.places(canvas)
        self.board.draw(canvas)
        if places.players is not None:
            self._draw_players(canvas, places.players)
        switch(canvas, self.stage.settings_store, "muted", (canvas.area.right - 130, 50))
        widgets.button(canvas, "pause", (canvas.area.right - 52, 50), self.back)
        if self.ended_s is None:
            if not self.board.takes_the_screen:
                self.draw_controls(canvas, places)
            if words := self.caption():
                widgets.caption(canvas, words, places.caption.midtop, places.caption.width)
        self.board.draw_on_top(canvas)
        if canvas.veiled and (words := self.caption()):
            widgets.caption(canvas, words, places.caption.midtop, places.caption.width)
        if self.board.sender(ChooseStarter(0)):
            self._draw_starter_question(canvas, places.middle)
        if self.ended_s is not None:
            self._draw_ending(canvas, box(places.ending, *ENDING_CARD), self.ended_s)
        if self.ended_s is not None or self.board.prizes.moving:
            book = box(places.undo, BOOK + 16).clamp(canvas.area).center
            player = None if self.ended_s is None else self._child
            self.board.prizes.draw(canvas, places.middle, Vector2(book), player)
        if self.paused:
            self._draw_pause(canvas)

    @property
    def _child(self) -> str:
        """Whose book is shown: the one who has won, or else the first person."""
        outcome, people = self.board.shown.outcome, self.table.people
        seat = outcome.winner if outcome and outcome.winner in people else min(people, default=0)
        return str(self.table.seats[seat].character)

    def _draw_players(self, canvas: Canvas, centre: Vector2) -> None:
        seats = self.table.seats
        self._portraits = widgets.row(centre, len(seats), PLAYER_STEP)
        for index, place in enumerate(self._portraits):
            if index == self._poked[0] and not canvas.calm:
                place = place - (0, 16 * hump(self._poked[1]))
            if moves := index == self.board.shown.seat:
                canvas.picture(svg.halo(palette.WHITE), place, 116)
            widgets.portrait(canvas, seats[index], place, 80, 1.0 if moves else 0.66)

    def _draw_starter_question(self, canvas: Canvas, centre: Vector2) -> None:
        seats = self.table.seats
        canvas.panel(box(centre, max(340, 140 * len(seats) + 40), 310), radius=48, opacity=1)
        canvas.picture(self.board.starter_picture, centre - (0, 76), 200)
        for index, place in enumerate(widgets.row(centre + (0, 72), len(seats), 140)):
            choose, key = self.board.sender(ChooseStarter(index)), ("starter", index)
            assert choose
            widgets.glow(canvas, place, 160)
            widgets.portrait(
                canvas, seats[index], place, 108, widgets.liveliness(canvas, key, True)
            )
            canvas.target(key, box(place, 116), choose, f"character.{seats[index].character}", True)

    def _draw_ending(self, canvas: Canvas, card: FRect, elapsed_s: float) -> None:
        won = self.board.is_a_win
        (particles.confetti if won else particles.rain)(canvas, elapsed_s)
        canvas.panel(card, radius=48, edge=palette.GOLD if won else palette.WHITE, opacity=1)
        words = self.board.draw_ending(
            canvas, FRect(card.topleft, (card.width, 270)).inflate(-28, -28)
        )
        self._ending_words = words
        canvas.text(words, (card.centerx, card.top + 312), 26, card.width - 36, lines=2)
        widgets.button(
            canvas, "home", (card.centerx - 84, card.bottom - 74), self.stage.go_home, size=84
        )
        widgets.button(
            canvas, "again", (card.centerx + 50, card.bottom - 78), self.again, size=120, cue=True
        )

    def _draw_pause(self, canvas: Canvas) -> None:
        middle = Vector2(canvas.area.center)
        canvas.veil()
        canvas.panel(box(middle, 540, 430), radius=56, opacity=1)
        canvas.picture("pieces/blue-cloud", middle - (0, 222), 220)
        widgets.button(canvas, "parents", (52, 50), self.stage.call_a_parent)
        canvas.text(say("play.paused"), middle - (0, 150), 32)
        widgets.button(canvas, "play", middle - (0, 28), self.back, size=150, cue=True)
        rules = partial(self.stage.visit, "rules", panels=self.board.comic_for(self.table.level))
        widgets.button(canvas, "rules", middle + (174, -28), rules, size=92)
        self.board.draw_pause_button(canvas, middle + (-174, -28), 92)
        settings = ["muted"] if self.stage.settings.kiosk else ["muted", "full_screen"]
        leave, *others = widgets.row(middle + (0, 134), 1 + len(settings), 116)
        widgets.button(canvas, "home", leave, self.stage.go_home, size=92)
        for setting, place in zip(settings, others, strict=True):
            switch(canvas, self.stage.settings_store, setting, place, size=92)
