"""A person's options as things to pick. Each target's key is its action."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from pygame import Vector2

from cloudcastle.game.bots.unicorn.simple import sensible
from cloudcastle.game.protocol import Action, Roll, Seat
from cloudcastle.game.rules.unicorn.goals import goal
from cloudcastle.game.rules.unicorn.moves import Move, MoveTroll, TrySkill
from cloudcastle.game.rules.unicorn.state import WhiteUnicorn
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scenes.unicorn import tray, ways
from cloudcastle.game.ui.scenes.unicorn.layout import Layout
from cloudcastle.game.ui.scenes.unicorn.sites import sites_for


def key_of(option: Action) -> Hashable:
    return "die" if option == Roll() else option


class Choices:
    def __init__(
        self, view: WhiteUnicorn, options: Sequence[Action], pick: Callable[[Action], None] | None
    ) -> None:
        """Without `pick`, they are a bot's and only to be seen."""
        self.options = options
        self._view, self._pick = view, pick
        self._ways = list(ways.ways(view, options))
        self._items = [o for o in options if not isinstance(o, Move | MoveTroll | Roll | TrySkill)]
        self._trolls = sorted({one.troll for one in options if isinstance(one, MoveTroll)})
        self.troll = self._trolls[0] if len(self._trolls) == 1 else None  # the one who is to move
        self._advised = sensible(view, options) if pick else []
        # Of equally good moves, the hand and the footprints keep to the wish on her panel.
        wished = [way.action for way in self._ways if way.towards is goal(view, view.seat)]
        self._shown = [one for one in self._advised if one in wished] or self._advised

    @property
    def awaits_a_troll(self) -> bool:
        return bool(self._trolls) and self.troll is None

    def advice(self) -> list[Hashable]:
        """The keys of the targets that a helping hand may show."""
        if self.awaits_a_troll:
            trolls = {one.troll for one in self._advised if isinstance(one, MoveTroll)}
            return [("troll", troll) for troll in trolls]
        return [key_of(option) for option in self._shown]

    def drop(self, layout: Layout, at: Vector2) -> None:
        """A pawn or a troll has been dragged here."""
        places = sites_for(layout, self._view.setup.kingdom).places
        gaps = {way.action: at.distance_to(places[way.action.to]) for way in self._offered}
        nearest = min(gaps, key=gaps.__getitem__, default=None)
        if self._pick and nearest and gaps[nearest] < ways.REACH / 2:
            self._pick(nearest)

    def draw_lights(self, canvas: Canvas, layout: Layout, trolls: Sequence[Vector2]) -> None:
        view, offered = self._view, self._offered
        sites = sites_for(layout, view.setup.kingdom)
        for troll in self._trolls:
            self._draw_troll_target(canvas, troll, trolls[troll])
        # Most of a troll's moves are as good as each other, and only a catch stands out.
        lit = [o for o in self._advised if not isinstance(o, MoveTroll) or o.to in view.occupied]
        ways.draw_spaces(canvas, view, sites, offered, lit, self._pick)

    def draw_marks(self, canvas: Canvas, layout: Layout, hint: Action | None) -> None:
        view, offered = self._view, self._offered
        sites = sites_for(layout, view.setup.kingdom)
        route = way.route if (way := self._in_view(canvas, hint)) else ()
        ways.draw_footprints(canvas, view, sites, route)
        ways.draw_prizes(canvas, sites, offered, self._advised)
        ways.draw_counts(canvas, view, sites, route)

    def draw_panels(
        self, canvas: Canvas, layout: Layout, hint: Action | None, seats: Sequence[Seat]
    ) -> None:
        if self._trolls:
            way = self._in_view(canvas, hint)
            tray.draw_troll_steps(canvas, layout, self._view, len(way.route) - 1 if way else 0)
        if self._items and self._pick:
            may_roll = Roll() in self.options
            tray.draw_tray(canvas, layout, self._view, self._items, seats, self._pick, may_roll)

    @property
    def _offered(self) -> list[ways.Way]:
        return [way for way in self._ways if getattr(way.action, "troll", None) == self.troll]

    def _in_view(self, canvas: Canvas, hint: Action | None) -> ways.Way | None:
        """Under the pointer, or else a good one, since a finger points at nothing."""
        offered: dict[Hashable, ways.Way] = {way.action: way for way in self._offered}
        wanted = canvas.pointed, hint, *(() if self._trolls else self._shown)
        return next((offered[key] for key in wanted if key in offered), None)

    def _draw_troll_target(self, canvas: Canvas, troll: int, place: Vector2) -> None:
        if self.troll in (None, troll):
            widgets.glow(canvas, place, 170)
            scale = widgets.liveliness(canvas, ("troll", troll), self.troll is None)
            canvas.picture(ways.PAD, place, 112, scale=scale)
        if self._pick and troll != self.troll:
            choose = partial(setattr, self, "troll", troll)
            canvas.target(
                ("troll", troll), box(place, 84), choose, "thing.troll", self.troll is None
            )
