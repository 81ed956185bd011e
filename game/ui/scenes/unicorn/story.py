"""Shows each of The White Unicorn's events."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

from pygame import Vector2

from cloudcastle.game.protocol import Event, Seat
from cloudcastle.game.rules.unicorn import moves
from cloudcastle.game.rules.unicorn.kingdom import Kind, Treasure
from cloudcastle.game.rules.unicorn.state import Phase, TrollCard, WhiteUnicorn, without
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.board.telling import Teller
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import LEAST_HEIGHT, LEAST_WIDTH, Canvas
from cloudcastle.game.ui.scenes.unicorn import finale
from cloudcastle.game.ui.scenes.unicorn.duel import Duel
from cloudcastle.game.ui.scenes.unicorn.figures import Figures
from cloudcastle.game.ui.scenes.unicorn.layout import layout_for
from cloudcastle.game.ui.scenes.unicorn.sites import sites_for
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets import particles
from cloudcastle.game.ui.widgets.animation import Script, Timeline, arc, awaited, ease
from cloudcastle.game.ui.widgets.die import Die

LARGE = 200  # a thing held up for all to see

_SMALL = 0.2


class Shown(NamedTuple):
    picture: str
    centre: Vector2
    scale: float


class Story(Teller):
    def __init__(
        self,
        view: WhiteUnicorn,
        seats: Sequence[Seat],
        stage: Stage,
        timeline: Timeline,
        remark: Callable[[str], None],
    ) -> None:
        super().__init__(stage, timeline, remark)
        self._seats, self._jobs = seats, stage.jobs
        self._kingdom = view.setup.kingdom
        self.layout = layout_for(LEAST_WIDTH, LEAST_HEIGHT)
        self.figures = Figures(view, seats, timeline, stage.sounds)
        self.princesses = list(view.princesses)
        self.prize_is_up = False  # a task's card has just held it up
        self._faces = [f"white-unicorn/die-{face}" for face in dict.fromkeys(view.setup.die)]
        self.die = Die(self._faces)
        self.die.face = f"white-unicorn/die-{max(view.setup.die) if view.die is None else view.die}"
        self.duel = self.opening(view)
        self._shown: Shown | None = None
        self._twinkle = 0.0
        self.finale_s: float | None = None

    def tell(self, event: Event) -> Script:
        figures, layout = self.figures, self.layout
        match event:
            case moves.DieRolled(face=face):
                self._sounds.play("die")
                yield from self.die.tumble(self._timeline, f"white-unicorn/die-{face}")
            case moves.Moved(seat, spaces, "foot"):
                yield from self._walk(seat, spaces)
            case moves.Moved(seat, spaces, by):
                yield from figures.fly([(figures.pawns[seat], spaces[-1])], winged=by == "wings")
            case moves.Exchanged((one, other)):
                a, b = figures.pawns[one], figures.pawns[other]
                yield from figures.fly([(a, figures.space_of(b)), (b, figures.space_of(a))])
            case moves.NoMove():
                self._announce("unicorn.no-move", "nope")
                yield from self._timeline.wait(1.3)
            case moves.TollPaid(seat, approach):
                self._announce("unicorn.toll", "crystal")
                yield from self._give(seat, Treasure.COIN, figures.place_of(layout, Kind.DISC))
                yield from figures.turn_disc(approach)
            case moves.DragonPaid(seat):
                self._announce("unicorn.dragon", "crystal")
                yield from self._give(seat, Treasure.GEM, figures.place_of(layout, Kind.DRAGON))
                self._change(seat, paid_dragon=True)
            case moves.TrollMoved(troll, spaces):
                yield from figures.walk(figures.trolls[troll], spaces, hop_s=0.2)
            case moves.CardDrawn(seat, card):
                self._announce(f"card.{card}", "hint")
                cards = self.princesses[seat].cards
                pawn, hand = figures.pawns[seat].centre(layout), layout.card(seat, len(cards))
                yield from self._hold_up(f"card-{card}", pawn, hand)
                self._change(seat, cards=(*cards, card))
            case moves.CardGone(seat, card, played):
                self._sounds.play("match" if played else "whoosh")
                self._change(seat, cards=without(self.princesses[seat].cards, card))
                away = figures.pawns[seat].centre(layout) if played else layout.on_map((0, 480))
                yield from self._carry(f"card-{card}", layout.card(seat, 0), away, _SMALL, 0.4)
            case moves.TreasureWon():
                yield from self._win(event)
            case moves.TreasureLost(seat, treasure):
                self._sounds.play("oops")
                yield from self._give(seat, treasure, figures.pawns[seat].centre(layout))
        self._shown = None

    def tell_troll_card(self, seat: int, card: TrollCard, is_in_vain: bool) -> Script:
        pawn = self.figures.pawns[seat]
        self._announce("unicorn.caught", "taunt", player=widgets.player_name(self._seats[seat]))
        yield from self._timeline.wait(2.2)
        self._announce(f"troll-card.{card}", "flip")
        place = pawn.centre(self.layout)
        yield from self._hold_up(f"troll-card-{card}", place, place, seconds=1.8)
        if is_in_vain:
            stays = card is TrollCard.BACK_TO_START
            self._announce("unicorn.already-there" if stays else "unicorn.nothing-to-take", "sun")
            yield from self.figures.jump(pawn)

    def tell_the_quest(self) -> Script:
        duel, self.duel = self.duel, None  # it would cover the map
        crystal = sites_for(self.layout, self._kingdom).crystal
        self._announce("unicorn.quest", "freeze")
        yield from self._hold_up("crystal-closed", crystal, crystal, seconds=2.8)
        self.duel = duel
        self._remark("")

    def opening(self, view: WhiteUnicorn) -> Duel | None:
        throwers = [self._seats[seat] for seat in view.throwers]
        return Duel(throwers, self._faces, view.throws) if view.phase is Phase.OPENING else None

    def tell_duel(self, throw: moves.DieRolled, defender: int) -> Script:
        """The opening throw, or a challenge, in which the defender wins a tie."""
        duel = self.duel or Duel([self._seats[throw.seat], self._seats[defender]], self._faces)
        self.duel = duel
        self._sounds.play("die")
        yield from duel.throw(self._timeline, throw.face)
        if not throw.face:  # or the blank die would look like a missing picture
            self._announce("unicorn.blank", "miss")
            yield from self._timeline.wait(1.5)
        if not duel.leaders:
            return
        if throw.purpose == "challenge":
            duel.leaders = duel.leaders[-1:]
        if len(duel.leaders) > 1:
            self._announce("unicorn.tie", "miss")
        else:
            winner = widgets.player_name(duel.rivals[duel.leaders[0]])
            self._announce(f"unicorn.{throw.purpose}-won", "match", player=winner)
        yield from self._timeline.wait(2.0, hurried=len(duel.leaders) == 1)

    def free_the_unicorn(self, in_glory: bool) -> Script:
        if not in_glory:
            self._sounds.play("freeze")
            self.figures.freed = True
            yield from self._timeline.wait(2.0)
            return
        yield from awaited(self._jobs.compute(finale.shards))
        self._sounds.play("freeze")
        for share in self._timeline.over(finale.SECONDS):
            self.finale_s = share * finale.SECONDS
            if self.finale_s >= finale.BURST_S and not self.figures.freed:
                self.figures.freed = True
                self._sounds.play("power-sparkle-wand")
            yield
        self.finale_s = None

    def draw_on_top(self, canvas: Canvas, mover: Seat) -> None:
        if self.duel:
            self.duel.draw(canvas, self.layout.middle)
        if self.finale_s is not None:
            crystal = sites_for(self.layout, self._kingdom).crystal
            finale.draw_finale(canvas, crystal, self.finale_s, mover.character)
        if shown := self._shown:
            canvas.picture(svg.halo(palette.WHITE), shown.centre, 2 * LARGE, scale=shown.scale)
            canvas.picture(shown.picture, shown.centre, LARGE, scale=shown.scale)
            particles.sparkles(canvas, shown.centre, LARGE * 0.8, self._twinkle)

    def _walk(self, seat: int, spaces: Sequence[str]) -> Script:
        """She stops at the open gate, to be told why it costs nothing more."""
        figures, pawn = self.figures, self.figures.pawns[seat]
        route, depth = (figures.space_of(pawn), *spaces), self._kingdom.depth
        gates = [n for n, (a, b) in enumerate(pairwise(route)) if depth[b] and not depth[a]]
        if gates:
            yield from figures.walk(pawn, spaces[: gates[0]])
            self._announce("unicorn.toll-open", "match")
            yield from figures.jump(figures.toll_troll)
            spaces = spaces[gates[0] :]
        yield from figures.walk(pawn, spaces)

    def _change(self, seat: int, **changes: Any) -> None:
        self.princesses[seat] = replace(self.princesses[seat], **changes)

    def _slot(self, seat: int, treasure: Treasure) -> Vector2:
        return self.layout.treasure(seat, list(Treasure).index(treasure))

    def _carry(self, name: str, start: Vector2, end: Vector2, *scales: float) -> Script:
        for share in self._timeline.over(0.6):
            scale = scales[0] + (scales[1] - scales[0]) * ease(share)
            self._shown = Shown(f"white-unicorn/{name}", arc(start, end, share, 60), scale)
            yield

    def _hold_up(self, name: str, start: Vector2, end: Vector2, seconds: float = 1.1) -> Script:
        yield from self._carry(name, start, self.layout.middle, _SMALL, 1)
        for self._twinkle in self._timeline.over(seconds):
            yield
        yield from self._carry(name, self.layout.middle, end, 1, _SMALL)
        self._shown = None

    def _give(self, seat: int, treasure: Treasure, to: Vector2) -> Script:
        self._change(seat, treasures=without(self.princesses[seat].treasures, treasure))
        yield from self._carry(treasure, self._slot(seat, treasure), to, _SMALL, 0.3)
        self._shown = None

    def _win(self, won: moves.TreasureWon) -> Script:
        seat, treasure, loser = won.seat, won.treasure, won.from_seat
        player = widgets.player_name(self._seats[seat])
        self._announce(f"unicorn.won-{treasure}", "sun", player=player)
        start = self.figures.pawns[seat].centre(self.layout)
        if loser is not None:
            self._change(loser, treasures=without(self.princesses[loser].treasures, treasure))
            start = self._slot(loser, treasure)
        slot = self._slot(seat, treasure)
        if self.prize_is_up:
            yield from self._carry(treasure, self.layout.middle, slot, 1, _SMALL)
        else:
            yield from self._hold_up(treasure, start, slot)
        self.prize_is_up = False
        self._change(seat, treasures=(*self.princesses[seat].treasures, treasure))
