"""The Cloud Stacking table, and what a person does at it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from pygame import FRect, Surface, Vector2

from cloudcastle.game.levels.friends import invited_to, inviting
from cloudcastle.game.protocol import Action, ChooseStarter, Event, Hand, Level, Roll, Seat
from cloudcastle.game.referee.stacking import Site, castle_of, inexact
from cloudcastle.game.rules.stacking.moves import (
    ChooseTile,
    HandOver,
    PiecePlaced,
    Place,
    SupplyEmpty,
)
from cloudcastle.game.rules.stacking.state import ROSALIE, Back, Phase, Stacking
from cloudcastle.game.table import Table
from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.board import Board, Places, SeatChoice
from cloudcastle.game.ui.hand.held_piece import HeldPiece
from cloudcastle.game.ui.input.intents import Intent, Press
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scene import Gesture
from cloudcastle.game.ui.scenes.stacking import comic, cover, hand_lesson
from cloudcastle.game.ui.scenes.stacking.goal import draw_goal
from cloudcastle.game.ui.scenes.stacking.knock_down import KnockDownScene
from cloudcastle.game.ui.scenes.stacking.layout import DIE, Layout, layout_for
from cloudcastle.game.ui.scenes.stacking.party import Party, Win, keep_win, photo_frame
from cloudcastle.game.ui.scenes.stacking.placement import Placement
from cloudcastle.game.ui.scenes.stacking.sky_friends import SkyFriends
from cloudcastle.game.ui.scenes.stacking.story import Story
from cloudcastle.game.ui.scenes.stacking.supply import draw_supply
from cloudcastle.game.ui.scenes.stacking.variations import variations
from cloudcastle.game.ui.scenes.stacking.why import WhyScene, last_fall
from cloudcastle.game.ui.scenes.stacking.xray import CastleXRay
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.animation import Script, Timeline
from cloudcastle.game.ui.widgets.comic import Panel
from cloudcastle.physics.engine.settle import Settled
from cloudcastle.physics.model import Pose

_BESIDE_BELOW_MM = 100.0
_SUGGESTED = (0.5, 0.2, 0.8, 0.35, 0.65)  # shares of the way across the castle's top


def _lesson_name(seat: Seat, hand: Hand) -> str:
    return f"stacking.hand.{hand}+{seat.character}"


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
        self.sky: SkyFriends | None = None
        self._win: Win | None = None
        self._placement: Placement | None = None
        self._lesson: tuple[Hand, float] | None = None  # and the share of it that is over
        self._has_starter = self.shown.phase is not Phase.STARTER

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

    def lead_in(self) -> None:
        """Who starts is asked once a sitting, and then goes round. A new hand shows itself."""
        view, stage, people = self.shown, self.stage, sorted(self.table.people)
        if view.phase is Phase.FIRST_TILE and view.players > 1:
            stage.last_starter, self._has_starter = view.seat, True
        elif not self._has_starter and (last := stage.last_starter) is not None:
            self._has_starter = True
            self.send(ChooseStarter(next((seat for seat in people if seat > last), people[0])))
        elif isinstance(self.offers[0], Place):
            hand = view.setup.hand_of(self.table.mover)
            if _lesson_name(self.table.mover, hand) not in stage.settings.learned:
                self.offers = ()
                self.timeline.add(self._showing_hand(hand))
            elif self.sky and self.sky.has_news:
                self.offers = ()
                self.timeline.add(self.sky.call())

    def _showing_hand(self, hand: Hand) -> Script:
        self.remark = say(f"stacking.hand.{hand}")
        for share in self.timeline.over(hand_lesson.LESSON_S):
            if self._lesson and self._lesson[1] < hand_lesson.LANDED <= share:
                self.stage.sounds.play("knock-2", 0.2 if hand is Hand.GENTLE else 0.7)
            self._lesson = hand, share
            yield
        self._lesson, self.remark, settings = None, "", self.stage.settings
        watchers = (_lesson_name(self.table.seats[seat], hand) for seat in self.table.people)
        settings.learned = tuple(dict.fromkeys((*settings.learned, *watchers)))
        self.stage.settings_store.save()

    def draw_pause_button(self, canvas: Canvas, centre: Vector2, size: float) -> None:
        self.castle_xray.xray.draw_button(canvas, centre, size)

    def prompt(self) -> str:
        view = self.shown
        if self._placement and self._placement.has_felled:
            return say("stacking.knocked-off")
        if self.holding:
            if self.holding.refused_s and self.holding.blocked:
                return say("stacking.blocked")
            if self.holding.name == ROSALIE:
                return say("stacking.not-on-floor")
            if self.holding.refused_s:
                return say("stacking.outside")
            hint, (left, right) = self.holding.hinted, castle_of(view.setup.castle).top_span
            is_beside = hint and not left <= hint.x <= right and hint.y < _BESIDE_BELOW_MM
            return say("stacking.beside" if is_beside else "stacking.hold")
        if view.retries and view.phase in (Phase.STACK, Phase.ROSALIE):
            return say("stacking.try-again")
        if view.phase is Phase.STACK:
            face = view.rosalie_tile.face
            if (due := view.setup.piece(view.supply(face)[-1])).is_invited:
                return say("stacking.take.drawing" if due.drawn else "stacking.take.friend")
            return say(f"stacking.take.{view.setup.called(face)}")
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

    @property
    def _advised(self) -> Pose | None:
        release = self.advice.release if isinstance(self.advice, Place) else None
        return inexact(release) if release else None

    def gestures(self, cued: list[Gesture]) -> list[Gesture]:
        camera, holding = self.pieces.camera, self.holding
        if holding and holding.hinted:
            return [Gesture(camera.sight(holding.hinted).centre)]
        if advised := self._advised:
            over_the_castle = camera.sight(advised).centre
        elif self.stage.settings.hints and isinstance(self.offers[0], Place):
            return [] if holding else cued  # no place is known to be good, so it shows none
        else:  # a child who always follows the hand must not make the same fall for ever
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
        if self.sky and self.sky.poke(at):
            return True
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

    def offer_prizes(self) -> None:
        remark = partial(setattr, self, "remark")
        self.sky = SkyFriends(
            self.stage, self.table, self.timeline, self.pieces, self.prizes, remark
        )
        self.pieces.frame_at_once(self.shown)

    def next_level(self) -> Level:
        level = self.table.level
        if not self.sky:
            return level
        changes = inviting(level, (*self.sky.invited, *invited_to(level)))
        if self._win and isinstance(level.setup.castle, str):
            changes["castle"] = self.sky.next_castle() or level.setup.castle
        return self.table.game.amended(level, changes)

    def keep_prizes(self) -> None:
        assert self.sky
        self.sky.keep()
        if (outcome := self.table.view.outcome) and outcome.won:
            self._win = keep_win(self.stage, self.table, self.sky.record_before_mm)

    def celebrate(self) -> None:
        if self._win:
            self.party = Party(self.stage, self.pieces, self._win, self.photograph, self.prizes)

    def _pick_up(self, name: str) -> HeldPiece:
        self.pieces.put_back()
        seen = self.story.take(name)
        if advised := self._advised:  # so that the place which the helping hand shows suits it
            seen = seen._replace(flip=advised.flip)
        self._placement = Placement(
            self.stage, self.shown, self.table.mover, self.pieces, name, seen
        )
        return self._placement.held

    def act_out(self, action: Action) -> Script:
        self.story.carrier = self.table.seats[self.shown.seat].character
        yield from self.timeline.wait(0.1 if isinstance(action, Roll) else 0.5)
        if isinstance(action, HandOver):
            self.remark = say("stacking.hand-over")
            yield from self.timeline.wait(2.0)
        elif isinstance(action, Place) and action.release:
            begins_at = action.path.start if action.path else action.release
            yield from self.story.carry(Site(self.shown), action.piece, inexact(begins_at))

    def show_event(self, event: Event, show: object) -> Script:
        self._placement = None
        if isinstance(event, PiecePlaced):
            settled = show if isinstance(show, Settled) else None
            by_a_person = self.shown.seat in self.table.people
            placing = self.story.place(Site(self.shown), event, settled, by_a_person)
            return chain(placing, self.sky.greet()) if self.sky else placing
        empty_turn = any(
            isinstance(one, SupplyEmpty) for one in self.table.session.steps[-1].events
        )
        return self.story.tell(event, empty_turn)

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
        story.scenery.draw_table(
            canvas, layout, story.gloom, with_path=True, with_sun=not self.party
        )
        story.crystals.draw(canvas, layout, self.sender)
        hinted = self.hint.tile if isinstance(self.hint, ChooseTile) else None
        story.circle.draw(canvas, layout, self.sender, self.pieces.jolt, hinted)
        offers = () if self._placement and self._placement.has_disturbed else self.offers
        if not self.party:  # whose ball takes their place
            story.crystals.draw_dish(canvas, layout)
            draw_supply(canvas, layout, self.shown.setup, self.pieces, offers, self._pick_up)
        if not self.shown.outcome:
            draw_goal(canvas, self.shown, self.pieces, story.crystals.placed)
            self._draw_die(canvas, layout)
        if self.sky and not self.shown.outcome:
            drop = self.holding.drop if self.holding else None
            self.sky.draw(canvas, drop.piece.at(drop.start).top if drop else 0)
        if self.sky and not self.pieces.indoors:
            self.sky.draw_landed(canvas)
        story.draw_site(canvas)
        legend = layout.low_legend if self.holding else layout.legend
        self.castle_xray.draw(canvas, layout, None if self.shown.outcome else legend)
        if self.holding:
            picture = self.pieces.picture(self.holding.name)
            character = self.table.seats[self.shown.seat].character
            self.holding.draw(canvas, picture, not self.castle_xray.xray.on, character)
        story.draw_carried(canvas)
        is_free = (self.offers and not self.holding) or self.shown.outcome
        if is_free and (fall := last_fall(self.table)):
            why = partial(WhyScene, self.stage, self.table, fall, self.castle_xray.xray.on)
            place = layout.places.hint if self.shown.outcome else layout.why
            widgets.button(canvas, "why", place, lambda: self.stage.show(why()))

    def _draw_die(self, canvas: Canvas, layout: Layout) -> None:
        """Or what she needs in its place."""
        if self.holding:
            if self.offers:
                places = layout.turn_left, layout.flip, layout.turn_right
                self.holding.draw_buttons(canvas, places, 80)
        elif self.shown.phase is Phase.TURN_TILE:  # what may be on the tile's back
            for back, place in zip(Back, widgets.row(layout.die - (8, 0), 2, 72), strict=True):
                canvas.picture(f"stacking/tile-{back}", place, 76)
        elif self.shown.rosalie is not None and self.shown.phase is not Phase.ROSALIE:
            self.story.die.draw(canvas, layout.die, DIE, self.sender(Roll()))

    def draw_on_top(self, canvas: Canvas) -> None:
        self.story.draw_on_top(canvas)
        if self.sky:
            self.sky.draw_on_top(canvas)
        if self._lesson:
            (hand, share), character = self._lesson, self.table.mover.character
            hand_lesson.draw_lesson(canvas, self.layout.places.middle, hand, character, share)
        if isinstance(self.hint, ChooseTile):
            widgets.pointing_hand(canvas, self.story.circle.place_of(self.layout, self.hint.tile))

    def photograph(self, canvas: Canvas) -> Surface:
        layout = self.pieces.layout = layout_for(*canvas.area.size)
        frame, seats = photo_frame(self.pieces), self.table.seats
        self.story.scenery.draw_table(canvas, layout, 0)
        self.story.crystals.draw(canvas, layout, self.sender)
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
        widgets.button(canvas, "knock-down", self.layout.shelves[2], self._knock_down, size=124)
        return say("stacking.record" if self.party.is_a_record else "stacking.won")

    def _knock_down(self) -> None:
        self.stage.show(KnockDownScene(self.stage, self.shown))
