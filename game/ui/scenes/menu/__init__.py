"""The picture menu."""

from functools import partial
from pathlib import Path

from pygame import FRect, Vector2

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.table import Table
from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.input.intents import Intent, Press
from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scene import Scene
from cloudcastle.game.ui.scenes.menu.title import Title
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.buttons import switch
from cloudcastle.game.ui.widgets.pager import Pager
from cloudcastle.game.ui.widgets.sky import draw_sky

CARD = Vector2(380, 366)
SMALL_CARD = Vector2(380, 150)
CARD_GAP = 30
GAMES_A_PAGE = 3
PASTIMES = ("puzzles", "lab", "drawing")  # which have no players and no turns; three fit


def _unfinished_games(stage: Stage) -> dict[str, tuple[Table, Path]]:
    unfinished = {}
    for name, last in stage.saves.last_games().items():
        if last.unfinished:
            unfinished[name] = last.unfinished
        if last.damaged:
            stage.notices.append("notice.damaged-save")
        if last.newer:
            stage.notices.once("notice.newer-save")
    return unfinished


class MenuScene(Scene):
    music = "menu"

    corner_buttons = 2

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._pager = Pager(GAMES_A_PAGE)
        self._unfinished = _unfinished_games(stage)
        self.title = Title(stage)

    @property
    def moving(self) -> bool:
        return self.title.moving

    def words(self) -> str:
        return say("menu.choose")

    def handle(self, intent: Intent) -> bool:
        if isinstance(intent, Press):
            self.title.poke(intent.at)
        return False

    def update(self, dt: float) -> None:
        self.title.update(dt)

    def back(self) -> None:
        """Escape does not end the program: a child leans on keys."""

    def draw(self, canvas: Canvas) -> None:
        area = canvas.area
        draw_sky(canvas, area.bottom - 125)
        self.title.draw(canvas, Vector2(area.centerx, area.centery - 318))
        names = self._pager.shown(list(GAMES))
        centres = widgets.row((area.centerx, area.centery - 56), len(names), CARD.x + CARD_GAP)
        for name, centre in zip(names, centres, strict=True):
            self._draw_card(canvas, name, box(centre, *CARD))
        self._pager.draw(
            canvas, widgets.row((area.centerx, area.centery + 160), 2, 1180), len(GAMES)
        )
        centres = widgets.row((area.centerx, area.centery + 272), len(PASTIMES), CARD.x + CARD_GAP)
        for pastime, centre in zip(PASTIMES, centres, strict=True):
            self._draw_small_card(canvas, pastime, box(centre, *SMALL_CARD))
        switch(canvas, self.stage.settings_store, "muted", (area.right - 130, 50))
        widgets.button(canvas, "album", (52, 50), partial(self.stage.go, "album"))
        widgets.button(canvas, "parents", (130, 50), self.stage.call_a_parent)
        if not self.stage.settings.kiosk:
            switch(canvas, self.stage.settings_store, "full_screen", (area.right - 52, 50))
            # Not in the corner, where a second click on any Back button would land.
            widgets.button(canvas, "quit", (208, 50), self.stage.quit)

    def _draw_card(self, canvas: Canvas, name: str, card: FRect) -> None:
        set_up = partial(self.stage.go, "setup", game=name)
        pointed = canvas.pointed == name
        canvas.panel(card, radius=48, edge=palette.GOLD if pointed else palette.WHITE, opacity=1)
        window = FRect(card.left + 16, card.top + 16, card.width - 32, card.height - 122)
        self.stage.routes.cover(name)(canvas, window)
        canvas.text(
            say(f"game.{name}"), (card.centerx, window.bottom + 30), 32, window.width, lines=1
        )
        canvas.target(name, card, set_up, f"game.{name}")
        unfinished = self._unfinished.get(name)
        *beside, last = widgets.row((card.centerx, card.bottom + 4), 2 if unfinished else 1, 124)
        if unfinished:
            go_on = partial(self.stage.go, "game", table=unfinished[0], continued=unfinished[1])
            widgets.button(
                canvas, "continue", beside[0], go_on, size=104, cue=True, key=(name, "continue")
            )
        widgets.button(
            canvas, "play", last, set_up, size=104, cue=not unfinished, key=(name, "play")
        )

    def _draw_small_card(self, canvas: Canvas, name: str, card: FRect) -> None:
        label = f"game.{name}"
        edge = palette.GOLD if canvas.pointed == name else palette.WHITE
        canvas.panel(card, radius=40, edge=edge, opacity=1)
        window = FRect(card.left + 14, card.top + 14, card.width / 2, card.height - 28)
        self.stage.routes.cover(name)(canvas, window)
        beside = Vector2((window.right + card.right) / 2 - 2, card.centery)
        canvas.text(say(label), beside - (0, 38), 28, card.right - window.right - 24, lines=1)
        canvas.picture(
            "buttons/play", beside + (0, 24), 72, scale=widgets.liveliness(canvas, name, False)
        )
        canvas.target(name, card, partial(self.stage.go, name), label)
