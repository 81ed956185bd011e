"""The Cloud Stacking table, and what a person does at it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from cloudcastle.game.protocol import Action, Event, Hand, Level, Roll, Seat
from cloudcastle.game.referee.stacking import REACH_ABOVE_MM, Site, castle_of, exact, inexact
from cloudcastle.game.rules.stacking.moves import ChooseTile, Place
from cloudcastle.game.rules.stacking.state import ROSALIE, Phase, Stacking
from cloudcastle.game.table import Table
from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.input.intents import Intent
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scene import Gesture
from cloudcastle.game.ui.scenes.play.board import Board, Places, SeatChoice
from cloudcastle.game.ui.scenes.stacking import comic, cover
from cloudcastle.game.ui.scenes.stacking.layout import DIE, Layout, layout_for
from cloudcastle.game.ui.scenes.stacking.photo import Photographer
from cloudcastle.game.ui.scenes.stacking.story import Story
from cloudcastle.game.ui.scenes.stacking.supply import draw_supply
from cloudcastle.game.ui.scenes.stacking.variations import variations
from cloudcastle.game.ui.scenes.stacking.why import WhyScene, last_fall
from cloudcastle.game.ui.scenes.stacking.xray import CastleXRay
from cloudcastle.game.ui.stacks.held_piece import HeldPiece, Surroundings
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.animation import Script, Timeline
from cloudcastle.game.ui.widgets.sky import draw_sky
from cloudcastle.physics.engine.settle import Settled
from cloudcastle.physics.model import Pose

_SUGGESTED = (0.5, 0.2, 0.8, 0.35, 0.65)  # shares of the way across the castle's top


class StackingBoard(Board[Stacking]):
    music = "stacking"
    starter_picture = "stacking/airplane"
    comic = comic.PANELS
    variations = staticmethod(variations)
    draw_cover = staticmethod(cover.draw_cover)

    def __init__(
        self, stage: Stage, table: Table, timeline: Timeline, send: Callable[[Action], None]
    ) -> None:
        super().__init__(stage, table, timeline, send)
        self.story = Story(self.shown, stage, timeline, partial(setattr, self, "remark"))
        self.pieces = self.story.pieces
        self.castle_xray = CastleXRay(stage, self.pieces)
        self.holding: HeldPiece | None = None
        self._photographer = Photographer(stage)

    @property
    def layout(self) -> Layout:
        return self.pieces.layout

    @staticmethod
    def seat_choice(level: Level, seat: Seat) -> SeatChoice:
        hands, hand = list(Hand)[:3], level.setup.hand.or_gentler(seat.hand)
        gentler = None if hand is Hand.GENTLE else hands[hands.index(hand) - 1]
        return SeatChoice(f"hand-{hand}", replace(seat, hand=gentler))

    @property
    def moving(self) -> bool:
        in_hand = bool(self.holding and self.holding.moving)
        return (
            self.pieces.zooming
            or self._photographer.moving
            or in_hand
            or self.castle_xray.xray.busy
        )

    def places(self, canvas: Canvas) -> Places:
        return layout_for(*canvas.area.size).places

    def prompt(self) -> str:
        view = self.shown
        if self.holding:
            return say("stacking.hold")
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
        return bool(self.holding and self.offers and self.holding.handle(intent))

    def update(self, dt: float) -> None:
        self.pieces.update(dt)
        self._photographer.update(dt)
        if self.holding and self.offers:
            self.holding.update(dt)
            if self.holding.ready_to_drop:
                self._let_go(self.holding)
        self.castle_xray.update(self.shown, self.holding)

    def _pick_up(self, name: str) -> HeldPiece:
        self.pieces.put_back()
        seen = self.story.take(name)
        hand = self.shown.setup.hand.or_gentler(self.table.mover.hand)
        site = Site(self.shown)
        look = partial(self._surroundings, site)
        self.holding = HeldPiece(site.piece(name, Pose(0, 0)), seen, hand, look, self.stage.sounds)
        return self.holding

    def _surroundings(self, site: Site) -> Surroundings:
        camera, area = self.pieces.camera, self.layout.site
        left, ceiling = camera.to_screen(
            (-site.castle.recess_width / 2, site.top + REACH_ABOVE_MM - 1)
        )
        reach = FRect(left, max(30, ceiling), 2 * (area.centerx - left), area.height)
        return Surroundings(camera, area, reach, site, site.welcomes)

    def _let_go(self, holding: HeldPiece) -> None:
        holding.letting_go = False
        release = exact(holding.grip.pose)
        if holding.around.allows(holding.piece.at(inexact(release))):
            self.remark = ""
            self.send(Place(holding.name, release))
        else:
            holding.refuse()
            self.remark = say("stacking.not-on-floor") if holding.name == ROSALIE else ""

    def act_out(self, action: Action) -> Script:
        yield from super().act_out(action)
        if isinstance(action, Place) and action.release:
            yield from self.story.carry(Site(self.shown), action.piece, inexact(action.release))

    def show_event(self, event: Event, show: object) -> Script:
        self.holding = None
        return self.story.tell(event, show if isinstance(show, Settled) else None)

    def catch_up(self) -> Script:
        if self.holding:  # an undo: it flies home from the hand
            self.pieces.poses[self.holding.name] = self.holding.grip.pose
            self.holding = self.pieces.held = None
        self.remark = ""
        yield from self.story.match(self.table.view)
        yield from super().catch_up()

    def draw(self, canvas: Canvas) -> None:
        story = self.story
        layout = self.pieces.layout = layout_for(*canvas.area.size)
        draw_sky(canvas, layout.ground_y, layout.site.centerx, story.gloom)
        story.circle.draw(canvas, layout, self.sender)
        if self.shown.rosalie is not None:
            story.die.draw(canvas, layout.circle_centre, DIE, self.sender(Roll()))
        draw_supply(canvas, layout, self.shown.setup, self.pieces, self.offers, self._pick_up)
        story.crystals.draw(canvas, layout, self.sender)
        self.pieces.draw_site(canvas)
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
            self.holding.draw(canvas, picture, with_ghost=not self.castle_xray.xray.on)
        if isinstance(self.hint, ChooseTile):
            widgets.pointing_hand(canvas, self.story.circle.place_of(self.layout, self.hint.tile))

    def _draw_for_photo(self, canvas: Canvas) -> None:
        draw_sky(canvas, self.layout.ground_y, self.layout.site.centerx)
        self.pieces.draw_site(canvas)

    def draw_ending(self, canvas: Canvas, window: FRect) -> str:
        won = bool(self.shown.outcome and self.shown.outcome.won)
        cover.draw_ending(canvas, window, won)
        if self.pieces.poses:
            view = self.layout.site.move(0, 30)
            self._photographer.draw(canvas, self.layout.flip - (0, 10), view, self._draw_for_photo)
        return say("stacking.won" if won else "stacking.lost")
