"""The Cloud Stacking table, and what a person does at it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect, Surface, Vector2

from cloudcastle.game.protocol import Action, Event, Hand, Level, Roll, Seat
from cloudcastle.game.referee.stacking import Site, castle_of, inexact
from cloudcastle.game.rules.stacking.moves import ChooseTile, Place, SupplyEmpty
from cloudcastle.game.rules.stacking.state import ROSALIE, Back, Phase, Stacking
from cloudcastle.game.table import Table
from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.board import Board, Places, SeatChoice
from cloudcastle.game.ui.hand.held_piece import HeldPiece
from cloudcastle.game.ui.input.intents import Intent, Press
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scene import Gesture
from cloudcastle.game.ui.scenes.stacking import comic, cover
from cloudcastle.game.ui.scenes.stacking.knock_down import KnockDownScene
from cloudcastle.game.ui.scenes.stacking.layout import DIE, Layout, layout_for
from cloudcastle.game.ui.scenes.stacking.party import Party, Win, keep_win, photo_frame
from cloudcastle.game.ui.scenes.stacking.placement import Placement
from cloudcastle.game.ui.scenes.stacking.story import Story
from cloudcastle.game.ui.scenes.stacking.supply import draw_supply
from cloudcastle.game.ui.scenes.stacking.variations import variations
from cloudcastle.game.ui.scenes.stacking.why import WhyScene, last_fall
from cloudcastle.game.ui.scenes.stacking.xray import CastleXRay
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.animation import Script, Timeline
from cloudcastle.game.ui.widgets.comic import Panel
from cloudcastle.physics.engine.settle import Settled

_SUGGESTED = (0.5, 0.2, 0.8, 0.35, 0.65)  # shares of the way across the castle's top


class StackingBoard(Board[Stacking]):
    music = "stacking"
    starter_picture = "stacking/airplane"
    switches = ("skip_empty",)
    waits_for_the_voice = False
    variations = staticmethod(variations)
    draw_cover = staticmethod(cover.draw_cover)

    def __init__(
        self, stage: Stage, table: Table, timeline: Timeline, send: Callable[[Action], None]
    ) -> None:
        super().__init__(stage, table, timeline, send)
        self.story = Story(self.shown, stage, timeline, partial(setattr, self, "remark"))
        self.pieces = self.story.pieces
        self.castle_xray = CastleXRay(stage, self.pieces)
        self.party: Party | None = None
        self._win: Win | None = None
        self._placement: Placement | None = None

    @property
    def layout(self) -> Layout:
        return self.pieces.layout

    @property
    def holding(self) -> HeldPiece | None:
        return self._placement.held if self._placement else None

    @classmethod
    def comic_for(cls, level: Level) -> Sequence[Panel]:
        return comic.panels(level.setup)

    @staticmethod
    def seat_choice(level: Level, seat: Seat) -> SeatChoice:
        """From the level's hand through the gentler ones, and then the real one."""
        own = level.setup.hand
        hands = [*dict.fromkeys([*reversed(list(Hand)[: list(Hand).index(own) + 1]), Hand.REAL])]
        hand = level.setup.hand_of(seat)
        following = hands[(hands.index(hand) + 1) % len(hands)]
        return SeatChoice(
            f"hand-{hand}", replace(seat, hand=None if following is own else following)
        )

    @property
    def moving(self) -> bool:
        in_hand = bool(self.holding and self.holding.moving)
        return self.story.moving or in_hand or self.castle_xray.xray.busy

    @property
    def second_chances(self) -> bool:
        return super().second_chances or self.shown.setup.retry_falls

    def places(self, canvas: Canvas) -> Places:
        return layout_for(*canvas.area.size).places

    def prompt(self) -> str:
        view = self.shown
        if self._placement and self._placement.has_felled:
            return say("stacking.knocked-off")
        if self.holding:
            wants_height = self.holding.name == ROSALIE
            return say("stacking.not-on-floor" if wants_height else "stacking.hold")
        if view.retries and view.phase in (Phase.STACK, Phase.ROSALIE):
            return say("stacking.try-again")
        if view.phase is Phase.STACK:
            return say(f"stacking.take.{view.setup.called(view.rosalie_tile.face)}")
        return say(
            f"stacking.{view.phase}", player=widgets.player_name(self.table.seats[view.seat])
        )

    @property
    def can_hint(self) -> bool:
        return self.shown.phase in (Phase.STAR, Phase.STACK, Phase.ROSALIE)

    def show_hint(self, hint: Action) -> None:
        if not isinstance(hint, Place):
            self.hint = hint
        elif hint.release is None:
            self.remark = say("stacking.no-safe-place")
        else:
            # All the pieces on offer have one outline, so the place suits whichever is held.
            (self.holding or self._pick_up(hint.piece)).follow_hint(inexact(hint.release))

    def gestures(self, cued: list[Gesture]) -> list[Gesture]:
        camera, holding = self.pieces.camera, self.holding
        if holding and holding.hinted:
            return [Gesture(camera.sight(holding.hinted).centre)]
        # A child who always follows the hand must not make the same fall for ever.
        left, right = castle_of(self.shown.setup.castle).top_span
        x = left + (right - left) * _SUGGESTED[self.shown.placements % len(_SUGGESTED)]
        over_the_castle = camera.to_screen((x, self.pieces.top_mm + 30))
        if holding:
            hint = [Gesture(self.layout.places.hint)] if self.stage.settings.hints else []
            return [Gesture(over_the_castle), *hint]
        if isinstance(self.offers[0], Place):
            return [gesture._replace(drag_to=over_the_castle) for gesture in cued]
        return super().gestures(cued)

    def handle(self, intent: Intent) -> bool:
        story, layout = self.story, self.layout
        if self.holding:
            return bool(self.offers) and self.holding.handle(intent)
        if story.circle.handle(intent, layout, self.sender, partial(self.pieces.tickle, ROSALIE)):
            return True
        if story.crystals.handle(intent, layout, self.sender):
            return True
        return isinstance(intent, Press) and self._poke(intent.at)

    def _poke(self, at: Vector2) -> bool:
        return self.pieces.poke(at) or self.story.scenery.poke(at, self.layout, self.pieces.camera)

    def update(self, dt: float) -> None:
        self.story.update(dt)
        if self.party:
            self.party.update(dt)
        if self._placement and self.offers and (action := self._placement.update(dt)):
            self.remark, self.story.seen_live = "", action.path is not None
            self.send(action)
        self.pieces.feelings.watched = (
            self.holding.seen.centre if self.holding else self.story.carried_at
        )
        self.castle_xray.update(self.shown, self.holding)

    def keep_prizes(self) -> None:
        if (outcome := self.table.view.outcome) and outcome.won:
            self._win = keep_win(self.stage, self.table)

    def celebrate(self) -> None:
        if self._win:
            self.party = Party(self.stage, self.pieces, self._win, self.photograph)

    def _pick_up(self, name: str) -> HeldPiece:
        self.pieces.put_back()
        seen = self.story.take(name)
        self._placement = Placement(
            self.stage, self.shown, self.table.mover, self.pieces, name, seen
        )
        return self._placement.held

    def act_out(self, action: Action) -> Script:
        self.story.carrier = self.table.seats[self.shown.seat].character
        yield from self.timeline.wait(0.1 if isinstance(action, Roll) else 0.5)
        if isinstance(action, Place) and action.release:
            begins_at = action.path.start if action.path else action.release
            yield from self.story.carry(Site(self.shown), action.piece, inexact(begins_at))

    def show_event(self, event: Event, show: object) -> Script:
        self._placement = None
        empty_turn = any(
            isinstance(one, SupplyEmpty) for one in self.table.session.steps[-1].events
        )
        return self.story.tell(event, show if isinstance(show, Settled) else None, empty_turn)

    def catch_up(self) -> Script:
        if self.holding:  # an undo: it flies home from the hand
            self.pieces.poses[self.holding.name] = self.holding.grip.pose
            self._placement = self.pieces.held = None
        self.remark = ""
        yield from self.story.match(self.table.view)
        yield from super().catch_up()

    def draw(self, canvas: Canvas) -> None:
        story = self.story
        layout = self.pieces.layout = layout_for(*canvas.area.size)
        story.scenery.draw_sky(canvas, layout, story.gloom)
        story.circle.draw(canvas, layout, self.sender)
        if self.shown.phase is Phase.TURN_TILE and self.offers:  # what may be on the tile's back
            for back, place in zip(Back, widgets.row(layout.circle_centre, 2, 56), strict=True):
                canvas.picture(f"stacking/tile-{back}", place, 64)
        elif self.shown.rosalie is not None:
            ring = layout.ring(story.circle.near)
            story.die.draw(canvas, ring.centre, DIE, self.sender(Roll()), scale=ring.scale)
        offers = () if self._placement and self._placement.has_disturbed else self.offers
        if not self.party:  # whose photo and ball take their place
            draw_supply(canvas, layout, self.shown.setup, self.pieces, offers, self._pick_up)
            story.crystals.draw_dish(canvas, layout)
        story.crystals.draw(canvas, layout, self.sender)
        story.draw_site(canvas)
        self.castle_xray.draw(canvas, layout, with_legend=not self.shown.outcome)
        fall = last_fall(self.table) if self.offers or self.shown.outcome else None
        if fall:
            why = partial(WhyScene, self.stage, self.table, fall, self.castle_xray.xray.on)
            widgets.button(canvas, "why", layout.why, lambda: self.stage.show(why()))
        if self.holding and self.offers:
            places = layout.turn_left, layout.flip, layout.turn_right
            self.holding.draw_buttons(canvas, places, 80)

    def draw_on_top(self, canvas: Canvas) -> None:
        self.story.draw_on_top(canvas)
        if self.holding:
            picture = self.pieces.picture(self.holding.name)
            character = self.table.seats[self.shown.seat].character
            self.holding.draw(canvas, picture, not self.castle_xray.xray.on, character)
        if isinstance(self.hint, ChooseTile):
            widgets.pointing_hand(canvas, self.story.circle.place_of(self.layout, self.hint.tile))

    def photograph(self, canvas: Canvas) -> Surface:
        layout = self.pieces.layout = layout_for(*canvas.area.size)
        frame, seats = photo_frame(layout), self.table.seats
        self.story.scenery.draw_sky(canvas, layout, 0)
        self.story.draw_site(canvas)
        places = widgets.row((frame.centerx, frame.bottom - 48), len(seats), 100)
        for seat, place in zip(seats, places, strict=True):
            widgets.portrait(canvas, seat, place, 88)
        canvas.finish()
        crop = canvas.screen.get_rect().clip([round(side * canvas.unit) for side in frame])
        return canvas.screen.subsurface(crop)

    def draw_ending(self, canvas: Canvas, window: FRect) -> str:
        won = bool(self.shown.outcome and self.shown.outcome.won)
        cover.draw_ending(canvas, window, won)
        if not self.party:
            return say("stacking.won" if won else "stacking.lost")
        self.party.draw(canvas)
        widgets.button(canvas, "knock-down", self.layout.flip + (0, 10), self._knock_down, size=124)
        return say("stacking.record" if self.party.is_a_record else "stacking.won")

    def _knock_down(self) -> None:
        self.stage.show(KnockDownScene(self.stage, self.shown))
