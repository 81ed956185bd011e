"""A person's options as things to pick. Each target's key is its action."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from pygame import Vector2

from cloudcastle.game.bots.unicorn.simple import sensible
from cloudcastle.game.protocol import Action, Roll, Seat
from cloudcastle.game.rules.unicorn.goals import goal
from cloudcastle.game.rules.unicorn.moves import Move, MoveTroll, TrySkill
from cloudcastle.game.rules.unicorn.routes import MOST_PLACES
from cloudcastle.game.rules.unicorn.state import Phase, WhiteUnicorn
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scenes.unicorn import stones, tray, ways
from cloudcastle.game.ui.scenes.unicorn.layout import Layout
from cloudcastle.game.ui.scenes.unicorn.sites import sites_for

_REACH, _NEAR = 80, 58


def key_of(option: Action) -> Hashable:
    return "die" if option == Roll() else option


class Choices:
    def __init__(
        self, view: WhiteUnicorn, options: Sequence[Action], pick: Callable[[Action], None] | None
    ) -> None:
        """Without `pick`, they are a bot's and only to be seen."""
        self.options = options
        self._view, self._pick = view, pick
        self._items = [o for o in options if not isinstance(o, Move | MoveTroll | Roll | TrySkill)]
        # She picks only the place. Where both trolls can go, the nearer does.
        by_length = sorted(ways.ways(view, options), key=lambda way: -len(way.route))
        self._ways = list({way.action.to: way for way in by_length}.values())[::-1]
        self.advised = sensible(view, options) if pick else list(options)
        good = [way for way in self._ways if way.action in self.advised]
        # Most of a troll's moves are as good as each other, and only a catch stands out.
        self._good = [way for way in good if way.prize or way.towards] or good[:1]
        # Of equally good moves, the hand and the footprints keep to the wish on her panel.
        self._best = [w for w in self._good if w.towards is goal(view, view.seat)] or self._good
        self._in_view = next(iter(self._best or self._ways), None)  # footprints show it
        self._pointed: Hashable = None

    def advice(self) -> list[Hashable]:
        """The keys of the targets that a helping hand may show."""
        return [way.action for way in self._best] or list(map(key_of, self.advised))

    def show_hint(self, hint: Action) -> Action:
        """Returns the option on offer that does what the hint does."""
        same = (way for way in self._ways if way.action.to == getattr(hint, "to", None))
        if way := next(same, None):
            self._in_view = way
        return way.action if way else hint

    def pick_near(self, layout: Layout, at: Vector2) -> bool:
        """A press or a drop beside a space, or on its bubble, means that space."""
        view = self._view
        sites = sites_for(layout, view.setup.kingdom)
        spots = [(sites.places[way.action.to], way) for way in self._ways]
        spots += [(ways.bubble_place(view, sites, way), way) for way in self._labelled]
        nearest = min(spots, key=lambda spot: at.distance_to(spot[0]), default=None)
        if not (self._pick and nearest and at.distance_to(nearest[0]) < _NEAR * sites.scale):
            return False
        self._pick(nearest[1].action)
        return True

    def draw_lights(self, canvas: Canvas, layout: Layout) -> None:
        """Each stone is drawn again over its light, so that it still looks like itself."""
        view = self._view
        sites = sites_for(layout, view.setup.kingdom)
        if canvas.pointed != self._pointed:
            self._pointed = canvas.pointed
            pointed = (way for way in self._ways if way.action == canvas.pointed)
            self._in_view = next(pointed, self._in_view)
        # Two trolls can go anywhere, which needs no marks.
        lit = self._labelled if view.phase is Phase.TROLLS else self._ways
        for way in lit:
            ways.draw_pad(canvas, view, sites, way, way in self._good)
        for way in lit:
            stones.draw_space(canvas, view.setup.kingdom, sites, way.action.to)
        for way in self._ways if self._pick else ():
            assert self._pick
            area, pick = box(sites.places[way.action.to], _REACH), partial(self._pick, way.action)
            # The keys go to the cue, so Space takes the way that the footprints show.
            canvas.target(way.action, area, pick, "thing.space", cue=way is self._in_view)

    def draw_footprints(self, canvas: Canvas, layout: Layout) -> None:
        sites = sites_for(layout, self._view.setup.kingdom)
        route = self._in_view.route if self._in_view else ()
        ways.draw_footprints(canvas, self._view, sites, route)
        ways.draw_counts(canvas, self._view, sites, route)

    def draw_on_top(self, canvas: Canvas, layout: Layout, seats: Sequence[Seat]) -> None:
        view = self._view
        for way in self._labelled:
            ways.draw_bubble(
                canvas, view, sites_for(layout, view.setup.kingdom), way, way in self._good
            )
        if self._items and self._pick:
            # At the start of a turn the tray waits quietly, and the die glows.
            cued = [] if Roll() in self.options else self.advised
            tray.draw_tray(canvas, layout, view, self._items, seats, self._pick, cued)

    @property
    def _labelled(self) -> list[ways.Way]:
        """The ways that have a bubble: all of a few, or else the good and the one in view."""
        few = len(self._ways) <= MOST_PLACES
        return [way for way in self._ways if few or way in self._good or way is self._in_view]
