"""The Smashy table."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from cloudcastle.game.protocol import Action, Event, Level, Roll
from cloudcastle.game.rules.smashy import moves
from cloudcastle.game.rules.smashy.state import Phase, Smashy
from cloudcastle.game.table import Table
from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.board import Board, Places
from cloudcastle.game.ui.input.intents import Intent, Press
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scene import Gesture
from cloudcastle.game.ui.scenes.smashy import comic, cover
from cloudcastle.game.ui.scenes.smashy.castle import BLOCKS, draw_blocks
from cloudcastle.game.ui.scenes.smashy.layout import CASTLE_ZOOM, DIE, Layout, layout_for
from cloudcastle.game.ui.scenes.smashy.road import draw_landmarks, draw_trail
from cloudcastle.game.ui.scenes.smashy.scenery import draw_scenery
from cloudcastle.game.ui.scenes.smashy.story import Story
from cloudcastle.game.ui.stacks.camera import Sighting
from cloudcastle.game.ui.stacks.faces import Mood, draw_with_mood
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.animation import Script, Timeline
from cloudcastle.game.ui.widgets.comic import Panel

_WORRYING = 0.8  # of the way to the Gate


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
        self._drawn: Layout | None = None
        self._recall()

    @classmethod
    def comic_for(cls, level: Level) -> Sequence[Panel]:
        return comic.panels(level.setup)

    @property
    def moving(self) -> bool:
        return self.story.monster.moving

    @property
    def takes_the_screen(self) -> bool:
        return self.story.cut_scene is not None

    @property
    def can_hint(self) -> bool:
        return self.shown.phase is Phase.FLIP

    def places(self, canvas: Canvas) -> Places:
        return self.layout(canvas).places

    def lead_in(self) -> None:
        if self.shown.die is None and not self.shown.turns:
            self._tell_the_aim_once(self.story.tell_the_aim)

    def prompt(self) -> str:
        view = self.shown
        step = "flip-second" if view.flipped is not None else view.phase
        return say(f"smashy.{step}", player=widgets.player_name(self.table.seats[view.seat]))

    def show_hint(self, hint: Action) -> None:
        self.hint = hint
        if not isinstance(hint, moves.Flip):
            self.remark = say("smashy.nothing-to-recall")

    def gestures(self, cued: list[Gesture]) -> list[Gesture]:
        """The hand tries a new tile only where no tile is better, and never guesses a partner."""
        if not self._drawn or self.shown.phase in (Phase.STARTER, Phase.ROLL):
            return cued
        if isinstance(self.hint, moves.Flip):
            return []
        tiles, layout = self.story.tiles, self._drawn
        if self._knows_a_pair or self.shown.flipped is not None:
            has_news = not self._seen.isdisjoint(self.shown.face_down) or self._knows_a_pair
            may_ask = self.stage.settings.hints and not self.hint
            return [Gesture(layout.places.hint)] if has_news and may_ask else []
        shunned = {*self._seen, self.shown.path[self.shown.smashy]}
        new = [tiles.place(layout, tile) for tile in tiles.spaces if tile not in shunned]
        return [cue for cue in cued if any(cue.press.distance_to(place) < 1 for place in new)]

    def handle(self, intent: Intent) -> bool:
        """Smashy pulls a face when he is poked."""
        layout, monster = self._drawn, self.story.monster
        if not (layout and self.offers and isinstance(intent, Press)):
            return False
        if is_poked := intent.at.distance_to(monster.centre(layout)) < 0.6 * layout.tile:
            monster.poke()
        return is_poked

    def update(self, dt: float) -> None:
        tiles, monster = self.story.tiles, self.story.monster
        under = {tile for tile, space in tiles.spaces.items() if space == monster.space}
        monster.update(dt, not under.isdisjoint(tiles.turned))
        has_no_tile = self.hint is not None and not isinstance(self.hint, moves.Flip)
        tiles.dull = self._seen if self.offers and has_no_tile else set()

    def act_out(self, action: Action) -> Script:
        self.hint = action  # the same hand shows what another player picks
        yield from self.timeline.wait(0.8)
        self.hint = None

    def show_event(self, event: Event, show: object) -> Script:
        self.remark = ""
        return self.story.tell(event)

    def catch_up(self) -> Script:
        yield from super().catch_up()
        if self.shown.outcome and not self.story.cut_scene:
            yield from self.story.celebrate()
        self.story.match(self.shown)
        self._recall()

    def draw(self, canvas: Canvas) -> None:
        layout = self._drawn = self.layout(canvas)
        story = self.story
        if story.cut_scene:
            story.cut_scene.draw(canvas)
            return
        nearness = story.nearness
        draw_scenery(canvas, layout, max(nearness, 0.75 * story.gloom))
        draw_trail(canvas, layout, story.monster.space)
        draw_landmarks(canvas, layout)
        draw_blocks(canvas, BLOCKS, layout.castle, CASTLE_ZOOM)
        story.defences.draw(canvas, layout.castle, CASTLE_ZOOM)
        foal = Sighting(layout.castle + (80, 4), 1.05, flip=True)
        draw_with_mood(
            canvas, "pieces/foal", foal, Mood.GASP if nearness > _WORRYING else Mood.CALM
        )
        story.tiles.draw(canvas, layout, self.sender)
        if not story.monster.is_on_a_corner:
            story.monster.draw(canvas, layout)
        story.tiles.draw_faces(canvas, layout, self.sender)
        if story.monster.is_on_a_corner:
            story.monster.draw(canvas, layout)
        story.tower.draw(canvas, layout.tower)
        if stop := self.sender(moves.StopPeeking()):
            widgets.button(canvas, "yes", layout.die, stop, size=DIE)
        else:
            story.die.draw(canvas, layout.die, DIE, self.sender(Roll()))

    def draw_on_top(self, canvas: Canvas) -> None:
        layout = self.layout(canvas)
        if not self.story.cut_scene:
            self.story.draw_on_top(canvas, layout)
        for scene in (self.story.siege, self.story.victory):
            scene.draw_mist(canvas)
        if isinstance(self.hint, moves.Flip | moves.Peek | moves.TurnUp):
            widgets.pointing_hand(canvas, self.story.tiles.place(layout, self.hint.tile))

    def draw_ending(self, canvas: Canvas, window: FRect) -> str:
        won = bool(self.shown.outcome and self.shown.outcome.won)
        cover.draw_ending(canvas, window, won)
        return say("smashy.won" if won else "smashy.lost")

    def layout(self, canvas: Canvas) -> Layout:
        setup = self.shown.setup
        return layout_for(*canvas.area.size, setup.columns * setup.rows)

    def _recall(self) -> None:
        events = (event for step in self.table.session.steps for event in step.events)
        self._seen = {event.tile for event in events if isinstance(event, moves.TileShown)}
        self._knows_a_pair = self.can_hint and isinstance(self.table.hint_thought()(), moves.Flip)
