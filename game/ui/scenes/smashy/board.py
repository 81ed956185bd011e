"""The Smashy table."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from cloudcastle.game.protocol import Action, Event, Roll
from cloudcastle.game.rules.smashy import moves
from cloudcastle.game.rules.smashy.state import Phase, Smashy
from cloudcastle.game.table import Table
from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.play.board import Board, Places
from cloudcastle.game.ui.scenes.smashy import comic, cover
from cloudcastle.game.ui.scenes.smashy.layout import DIE, Layout, layout_for
from cloudcastle.game.ui.scenes.smashy.road import draw_road
from cloudcastle.game.ui.scenes.smashy.story import Story
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.animation import Script, Timeline
from cloudcastle.game.ui.widgets.sky import draw_sky


class SmashyBoard(Board[Smashy]):
    music = "smashy"
    starter_picture = "smashy/glitter"
    comic = comic.PANELS
    draw_cover = staticmethod(cover.draw_cover)

    def __init__(
        self, stage: Stage, table: Table, timeline: Timeline, send: Callable[[Action], None]
    ) -> None:
        super().__init__(stage, table, timeline, send)
        self.story = Story(self.shown, stage, timeline, partial(setattr, self, "remark"))

    @property
    def moving(self) -> bool:
        return self.story.monster.moving

    @property
    def can_hint(self) -> bool:
        return self.shown.phase is Phase.FLIP

    def places(self, canvas: Canvas) -> Places:
        return self.layout(canvas).places

    def prompt(self) -> str:
        view = self.shown
        step = "flip-second" if view.flipped is not None else view.phase
        return say(f"smashy.{step}", player=widgets.player_name(self.table.seats[view.seat]))

    def show_hint(self, hint: Action) -> None:
        self.hint = hint
        if not isinstance(hint, moves.Flip):
            self.remark = say("smashy.nothing-to-recall")

    def update(self, dt: float) -> None:
        tiles, monster = self.story.tiles, self.story.monster
        monster.update(dt, any(tiles.spaces[tile] == monster.space for tile in tiles.turned))

    def act_out(self, action: Action) -> Script:
        self.hint = action  # the same hand shows what another player picks
        yield from self.timeline.wait(0.8)
        self.hint = None

    def show_event(self, event: Event, show: object) -> Script:
        self.remark = ""
        return self.story.tell(event)

    def catch_up(self) -> Script:
        yield from super().catch_up()
        self.story.match(self.shown)

    def draw(self, canvas: Canvas) -> None:
        layout, story = self.layout(canvas), self.story
        draw_sky(canvas, layout.ground_y, gloom=0.6 * round(story.gloom * 3) / 3)
        draw_road(canvas, layout)
        story.tokens.draw(canvas, layout)
        story.tiles.draw(canvas, layout, self.sender)
        if stop := self.sender(moves.StopPeeking()):
            widgets.button(canvas, "yes", layout.die, stop, size=DIE)
        else:
            story.die.draw(canvas, layout.die, DIE, self.sender(Roll()))

    def draw_on_top(self, canvas: Canvas) -> None:
        layout = self.layout(canvas)
        self.story.draw_on_top(canvas, layout)
        if isinstance(self.hint, moves.Flip | moves.Peek | moves.TurnUp):
            widgets.pointing_hand(canvas, self.story.tiles.place(layout, self.hint.tile))

    def draw_ending(self, canvas: Canvas, window: FRect) -> str:
        won = bool(self.shown.outcome and self.shown.outcome.won)
        cover.draw_ending(canvas, window, won)
        return say("smashy.won" if won else "smashy.lost")

    def layout(self, canvas: Canvas) -> Layout:
        setup = self.shown.setup
        return layout_for(*canvas.area.size, setup.columns, setup.rows)
