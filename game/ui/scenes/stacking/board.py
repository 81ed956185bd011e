"""Joins the parts of the Cloud Stacking table, and shows each event on them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from cloudcastle.game.protocol import Action, Event, Hand, Level, Roll, Seat
from cloudcastle.game.referee.stacking import Site, castle_of, exact, inexact
from cloudcastle.game.rules.stacking import moves
from cloudcastle.game.rules.stacking.moves import ChooseTile, Place
from cloudcastle.game.rules.stacking.state import ROSALIE, Phase, Stacking
from cloudcastle.game.table import Table
from cloudcastle.game.text import say
from cloudcastle.game.ui.kit import weather, widgets, wood
from cloudcastle.game.ui.kit.canvas import LEAST_HEIGHT, LEAST_WIDTH, Canvas
from cloudcastle.game.ui.kit.die import Die
from cloudcastle.game.ui.kit.intents import Intent
from cloudcastle.game.ui.kit.motion import Script, Timeline, ease
from cloudcastle.game.ui.kit.scene import Gesture, Stage
from cloudcastle.game.ui.kit.sky import draw_sky
from cloudcastle.game.ui.kit.wood import Sighting
from cloudcastle.game.ui.scenes.play.board import Board, Places, SeatChoice
from cloudcastle.game.ui.scenes.stacking import comic, cover
from cloudcastle.game.ui.scenes.stacking.circle import Circle
from cloudcastle.game.ui.scenes.stacking.crystals import Crystals
from cloudcastle.game.ui.scenes.stacking.holding import Holding
from cloudcastle.game.ui.scenes.stacking.insight import Insight
from cloudcastle.game.ui.scenes.stacking.layout import DIE, layout_for
from cloudcastle.game.ui.scenes.stacking.photo import Photographer
from cloudcastle.game.ui.scenes.stacking.pieces import Pieces
from cloudcastle.game.ui.scenes.stacking.supply import draw_supply
from cloudcastle.game.ui.scenes.stacking.variations import variations
from cloudcastle.game.ui.scenes.stacking.why import WhyScene, last_fall
from cloudcastle.physics.settle import Settled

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
        view = self.shown
        self.layout = layout_for(LEAST_WIDTH, LEAST_HEIGHT)
        self.circle = Circle(view, timeline, stage.sounds)
        self.crystals = Crystals(view, timeline, stage.sounds)
        self.pieces = Pieces(view, timeline, stage.sounds, self.circle.rosalie)
        self.insight = Insight(stage, self.pieces)
        self.holding: Holding | None = None
        self._die = Die([f"stacking/die-{face}" for face in dict.fromkeys(view.setup.die)])
        self._die.face = f"stacking/die-{view.die or view.setup.die[0]}"
        self._photographer = Photographer(stage)
        self._carried: Sighting | None = None  # a piece in another's hand
        self._twinkle: tuple[str, float] | None = None
        self._cleared = float(bool(view.outcome and view.outcome.won))  # a win clears the sky

    @staticmethod
    def seat_choice(level: Level, seat: Seat) -> SeatChoice:
        hands, hand = list(Hand), level.setup.hand.or_gentler(seat.hand)
        gentler = None if hand is Hand.GENTLE else hands[hands.index(hand) - 1]
        return SeatChoice(f"hand-{hand}", replace(seat, hand=gentler))

    @property
    def moving(self) -> bool:
        in_hand = bool(self.holding and self.holding.moving)
        return self.pieces.zooming or self._photographer.moving or in_hand or self.insight.xray.busy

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
        camera, holding = self.pieces.camera(self.layout), self.holding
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
        camera = self.pieces.camera(self.layout)
        return bool(
            self.holding and self.offers and self.holding.handle(intent, self.layout, camera)
        )

    def update(self, dt: float) -> None:
        self.pieces.update(dt)
        self._photographer.update(dt)
        if self.holding and self.offers:
            self.holding.update(dt)
            if self.holding.ready_to_drop:
                self._let_go(self.holding)
        self.insight.update(self.shown, self.holding)

    def _pick_up(self, name: str) -> Holding:
        self.pieces.put_back()
        seen = self.pieces.home(self.layout, self.pieces.top_of_pile(name))
        self.pieces.take(name)
        self.stage.sounds.play("pick")
        hand = self.shown.setup.hand.or_gentler(self.table.mover.hand)
        camera = self.pieces.camera(self.layout)
        self.holding = Holding(Site(self.shown), name, hand, seen, camera, self.stage.sounds)
        return self.holding

    def _let_go(self, holding: Holding) -> None:
        holding.letting_go = False
        release = exact(holding.grip.pose)
        if holding.site.welcomes(holding.site.piece(holding.name, inexact(release))):
            self.remark = ""
            self.send(Place(holding.name, release))
        else:
            holding.refuse()
            self.remark = say("stacking.not-on-floor") if holding.name == ROSALIE else ""

    def act_out(self, action: Action) -> Script:
        yield from super().act_out(action)
        if isinstance(action, Place) and action.release:
            name, release = action.piece, inexact(action.release)
            site = Site(self.shown)
            over = release._replace(y=max(release.y, site.top + site.outline(name).radius * 0.7))
            start = self.pieces.home(self.layout, self.pieces.top_of_pile(name))
            self.pieces.take(name)
            self.stage.sounds.play("pick")
            for share in self.timeline.over(0.8):
                self._carried = start.flown(self.pieces.camera(self.layout).sight(over), share)
                yield
            for share in self.timeline.over(0.6):
                pose = over.towards(release, ease(share))
                self._carried = self.pieces.camera(self.layout).sight(pose)
                yield

    def show_event(self, event: Event, show: object) -> Script:
        match event:
            case moves.DieRolled(face):
                self.stage.sounds.play("die")
                yield from self._die.tumble(self.timeline, f"stacking/die-{face}")
            case moves.RosalieMoved(tiles):
                yield from self.circle.hop(tiles)
            case moves.SupplyEmpty():
                self.remark = say("stacking.none-left")
                self.stage.sounds.play("nope")
                yield from self.timeline.wait(1.2)
            case moves.CrystalPlaced(hollow):
                yield from self.crystals.fill(hollow)
            case moves.PiecePlaced() as placed:
                yield from self._show_placement(placed, show if isinstance(show, Settled) else None)
            case moves.TileTurned(tile):
                yield from self.circle.reveal(tile)
                self.remark = say(f"stacking.{tile.back}")
                yield from self.timeline.wait(1.3)
                yield from self.circle.lay_aside()

    def _show_placement(self, placed: moves.PiecePlaced, settled: Settled | None) -> Script:
        name, release, pieces = placed.piece, inexact(placed.release), self.pieces
        self.holding = self._carried = pieces.held = None
        pieces.poses[name] = release
        if settled is None:
            return
        yield from pieces.lower(name, settled.films[0])
        yield from pieces.show_settling(
            settled, partial(setattr, self, "remark", say("stacking.fell"))
        )
        if not settled.fallen:
            self.stage.sounds.play("safe")
            for share in self.timeline.over(0.5):
                self._twinkle = name, share
                yield
            self._twinkle = None

    def catch_up(self) -> Script:
        view: Stacking = self.table.view
        if self.holding:
            self.pieces.poses[self.holding.name] = self.holding.grip.pose
            self.holding = self.pieces.held = None
        self.remark = ""
        yield from self.pieces.rearrange(
            {piece.name: inexact(piece.pose) for piece in view.standing}
        )
        yield from self.crystals.take_back_to(view)
        yield from self.circle.match(view)
        self.pieces.keep_in_sight(view)
        self.shown = view
        if view.outcome and view.outcome.won and view.storms:
            for self._cleared in self.timeline.over(0.6):
                yield

    def prepare(self, canvas: Canvas) -> None:
        self.pieces.prepare(canvas)

    def draw(self, canvas: Canvas) -> None:
        layout = self.layout = layout_for(*canvas.area.size)
        draw_sky(
            canvas, layout.ground_y, layout.site.centerx, self.circle.gloom * (1 - self._cleared)
        )
        self.circle.draw(canvas, layout, self.sender)
        if self.shown.rosalie is not None:
            self._die.draw(canvas, layout.circle_centre, DIE, self.sender(Roll()))
        draw_supply(canvas, layout, self.shown.setup, self.pieces, self.offers, self._pick_up)
        self.crystals.draw(canvas, layout, self.sender)
        self.pieces.draw_site(canvas, layout)
        self.insight.draw(canvas, layout, with_legend=not self.shown.outcome)
        fall = last_fall(self.table) if self.offers or self.shown.outcome else None
        if fall:
            why = partial(WhyScene, self.stage, self.table, fall, self.insight.xray.on)
            widgets.button(canvas, "why", layout.why, lambda: self.stage.show(why()))
        if self.holding and self.offers:
            places = layout.turn_left, layout.flip, layout.turn_right
            self.holding.draw_buttons(canvas, self.pieces.camera(layout), places, 80)

    def draw_on_top(self, canvas: Canvas) -> None:
        layout, pieces = self.layout, self.pieces
        camera = pieces.camera(layout)
        pieces.draw_flights(canvas, layout)
        self.crystals.draw_flying(canvas, layout)
        self.circle.draw_leaving(canvas, layout)
        if self.holding:
            picture = pieces.picture(self.holding.name)
            self.holding.draw(canvas, camera, picture, with_ghost=not self.insight.xray.on)
        elif self._carried and pieces.held:
            self._draw_in_hand(canvas, pieces.held, self._carried)
        if self._twinkle:
            name, share = self._twinkle
            radius = pieces.outlines[name].radius * camera.units_a_mm
            weather.sparkles(canvas, camera.sight(pieces.poses[name]).centre, radius, share)
        if isinstance(self.hint, ChooseTile):
            widgets.pointing_hand(canvas, self.circle.place_of(layout, self.hint.tile))

    def _draw_in_hand(self, canvas: Canvas, name: str, seen: Sighting) -> None:
        self.pieces.draw(canvas, name, seen)
        wood.draw_glove(canvas, self.pieces.outlines[name], seen)

    def _draw_for_photo(self, canvas: Canvas) -> None:
        draw_sky(canvas, self.layout.ground_y, self.layout.site.centerx)
        self.pieces.draw_site(canvas, self.layout)

    def draw_ending(self, canvas: Canvas, window: FRect) -> str:
        won = bool(self.shown.outcome and self.shown.outcome.won)
        cover.draw_ending(canvas, window, won)
        if self.pieces.poses:
            view = self.layout.site.move(0, 30)
            self._photographer.draw(canvas, self.layout.flip - (0, 10), view, self._draw_for_photo)
        return say("stacking.won" if won else "stacking.lost")
