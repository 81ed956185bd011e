"""What moves on the map: princesses, trolls, the toll disc, the dragon and the White Unicorn."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Vector2

from cloudcastle.game.protocol import Seat
from cloudcastle.game.rules.unicorn.kingdom import Kind
from cloudcastle.game.rules.unicorn.state import WhiteUnicorn
from cloudcastle.game.ui.audio.sound import Sounds
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.unicorn import stones
from cloudcastle.game.ui.scenes.unicorn.layout import Layout
from cloudcastle.game.ui.scenes.unicorn.sites import WIZARD, sites_for
from cloudcastle.game.ui.widgets import row
from cloudcastle.game.ui.widgets.animation import Script, Timeline, ease, hump, wave

PAWN = 68
TROLL = 62

_GATE_FROM_DISC = 104
_SIDE_BY_SIDE = 60
_FEET = 34  # below a walker's middle


@dataclass(eq=False)
class Walker:
    at: Vector2  # on the map
    lift: float = 0.0
    scale: float = 1.0
    winged: bool = False

    def centre(self, layout: Layout) -> Vector2:
        return layout.on_map(self.at) - (0, _FEET + self.lift)


class Figures:
    def __init__(
        self, view: WhiteUnicorn, seats: Sequence[Seat], timeline: Timeline, sounds: Sounds
    ) -> None:
        self._kingdom, self._seats = view.setup.kingdom, seats
        self._timeline, self._sounds = timeline, sounds
        self._toll, self._lair = (self._kingdom.of_kind(k)[0] for k in (Kind.DISC, Kind.DRAGON))
        self.pawns = [Walker(self._at(princess.space)) for princess in view.princesses]
        self.trolls = [Walker(self._at(space)) for space in view.trolls]
        self._open = view.disc
        self._disc_deg = self._bearing(view.disc)
        self.toll_troll = Walker(Vector2(self._toll.at))
        self.freed = view.outcome is not None

    def match(self, view: WhiteUnicorn) -> Script:
        """After an undo, everyone goes back."""
        spaces = [*(princess.space for princess in view.princesses), *view.trolls]
        yield from self.fly(list(zip([*self.pawns, *self.trolls], spaces, strict=True)))
        if view.disc != self._open:
            yield from self.turn_disc(view.disc)

    def walk(self, walker: Walker, spaces: Sequence[str], hop_s: float = 0.3) -> Script:
        named = self._kingdom.named
        in_tunnel = any(
            walker.at == Vector2(mouth.at) for mouth in self._kingdom.of_kind(Kind.TUNNEL)
        )
        for count, space in enumerate(spaces):
            kind, start, end = named[space].kind, walker.at, self._at(space)
            if in_tunnel and kind is Kind.TUNNEL:
                self._sounds.play("whoosh")
                for share in self._timeline.over(0.9):
                    walker.at, walker.scale = start if share < 0.5 else end, abs(1 - 2 * share)
                    yield
            else:
                walker.winged = Kind.BRIDGE in (kind, count and named[spaces[count - 1]].kind)
                for share in self._timeline.over(hop_s):
                    walker.at, walker.lift = start.lerp(end, ease(share)), 26 * hump(share)
                    yield
                self._sounds.play("stomp" if walker in self.trolls else f"hop-{count % 3 + 1}", 0.7)
            walker.at, walker.winged, in_tunnel = end, False, kind is Kind.TUNNEL

    def fly(self, goals: Sequence[tuple[Walker, str]], winged: bool = False) -> Script:
        trips = [(w, w.at, self._at(space)) for w, space in goals if w.at != self._at(space)]
        if trips:
            self._sounds.play("whoosh")
            for share in self._timeline.over(1.0):
                for walker, start, end in trips:
                    walker.at = start.lerp(end, ease(share)) if share < 1 else end
                    walker.lift, walker.winged = 90 * hump(share), winged and share < 1
                yield

    def turn_disc(self, approach: str | None) -> Script:
        start, self._open = self._disc_deg, None
        turn = math.remainder(self._bearing(approach) - start, 360)
        self._sounds.play("die")
        for share in self._timeline.over(0.9):
            self._disc_deg = start + turn * ease(share)
            yield
        self._open = approach

    def jump(self, walker: Walker) -> Script:
        """For joy, three times."""
        for share in self._timeline.over(1.8):
            walker.lift = 24 * hump(3 * share % 1)
            yield

    def space_of(self, walker: Walker) -> str:
        return next(space.name for space in self._kingdom.spaces if walker.at == Vector2(space.at))

    def place_of(self, layout: Layout, kind: Kind) -> Vector2:
        return layout.on_map(self._kingdom.of_kind(kind)[0].at)

    def draw_landmarks(self, canvas: Canvas, layout: Layout, dragon_is_paid: bool) -> None:
        """The dragon looks as she does to the player whose turn it is."""
        disc, sites = layout.on_map(self._toll.at), sites_for(layout, self._kingdom)
        canvas.picture("white-unicorn/toll-disc", disc, 116, degrees=self._disc_deg)
        for approach in self._kingdom.of_kind(Kind.APPROACH):
            gate = disc.move_towards(layout.on_map(approach.at), _GATE_FROM_DISC)
            state = "open" if approach.name == self._open else "closed"
            canvas.picture(f"white-unicorn/toll-gate-{state}", gate, 50 * sites.scale)
        if self._open:
            stones.draw_space(canvas, self._kingdom, sites, self._open, mark="toll-gate-open")
        canvas.picture("white-unicorn/toll-troll", disc + (-52, -18 - self.toll_troll.lift), 68)

        nearest = min(pawn.at.distance_to(self._lair.at) for pawn in self.pawns)
        swung = 1 - ease((nearest - 10) / 60)  # only one who has paid comes so near
        lair = sites.lair.lerp(sites.dragon_aside, swung)
        dragon = "dragon-pleased" if dragon_is_paid or swung > 0.3 else "dragon"
        canvas.picture(f"white-unicorn/{dragon}", lair, 124, degrees=14 * hump(swung))
        wizard = "wizard-beaten" if self.freed else "wizard"
        canvas.picture(f"white-unicorn/{wizard}", sites.wizard, WIZARD)
        if self.freed:
            canvas.picture("white-unicorn/unicorn-free", sites.crystal, 170)
        else:
            canvas.picture("white-unicorn/crystal-closed", sites.crystal, 84 * sites.castle_scale)

    def centres(self, layout: Layout) -> dict[Walker, Vector2]:
        """Those who share a space stand side by side."""
        walkers, found = [*self.pawns, *self.trolls], {}
        scale = sites_for(layout, self._kingdom).scale
        for walker in walkers:
            sharing = [other for other in walkers if other.at.distance_to(walker.at) < 12]
            middle = walker.centre(layout) - (0, _FEET * (scale - 1))
            places = row(middle, len(sharing), _SIDE_BY_SIDE * scale)
            found[walker] = places[sharing.index(walker)]
        return found

    def draw_walkers(self, canvas: Canvas, layout: Layout, mover: int) -> None:
        """The mover has a light behind her, and bobs."""
        centres, scale = self.centres(layout), sites_for(layout, self._kingdom).scale
        for index, troll in enumerate(self.trolls):
            picture = f"white-unicorn/troll-{index}"
            canvas.picture(picture, centres[troll], TROLL * scale, scale=troll.scale)
        for seat, pawn in sorted(enumerate(self.pawns), key=lambda e: (e[0] == mover, e[1].at.y)):
            at, size = centres[pawn], PAWN * scale
            hovers = pawn.at == self._at(self._kingdom.bridge)
            if seat == mover:
                canvas.picture(svg.halo(palette.WHITE), at, 1.9 * size, scale=pawn.scale)
                at = at - (0, 5 * wave(canvas.time_s))
            if pawn.winged or hovers:
                canvas.picture("white-unicorn/wings", at, 1.9 * size)
            foot = "pieces/white-cloud" if hovers else "white-unicorn/pawn-base"
            canvas.picture(foot, at + (0, 0.62 * size), (1.1 + hovers / 5) * size, scale=pawn.scale)
            picture = f"white-unicorn/pawn-{self._seats[seat].character}"
            canvas.picture(picture, at, size, scale=pawn.scale)

    def _at(self, space: str) -> Vector2:
        return Vector2(self._kingdom.named[space].at)

    def _bearing(self, approach: str | None) -> float:
        """With all closed, the disc's path points at the moat."""
        way = self._at(approach or self._kingdom.inner[1]) - self._toll.at
        return -way.as_polar()[1]
