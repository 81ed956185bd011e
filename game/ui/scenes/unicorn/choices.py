"""A person's options as things to pick. Each target's key is its action."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from pygame import Vector2

from cloudcastle.game.bots.unicorn.simple import sensible
from cloudcastle.game.protocol import Action, Roll, Seat
from cloudcastle.game.rules.unicorn.goals import goal
from cloudcastle.game.rules.unicorn.moves import Decline, Move, MoveTroll, TrySkill
from cloudcastle.game.rules.unicorn.routes import MOST_PLACES, Route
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
        if view.phase is Phase.TASK and not view.princess.cards:  # the treasure costs her nothing
            self._items = [one for one in self._items if one != Decline()]
        # She picks only the place. Where both trolls can go, the nearer does.
        by_length = sorted(ways.ways(view, options), key=lambda way: -len(way.route))
        by_length = [way for way in by_length if way.action.to != view.princess.space] or by_length
        self._ways = list({way.action.to: way for way in by_length}.values())[::-1]
        self.advised = sensible(view, options) if pick else list(options)
        good = [way for way in self._ways if way.action in self.advised]
        # Of equally good moves, the hand and the footprints keep to the wish on her panel.
        best = [way for way in good if way.towards is goal(view, view.seat)] or good
        # Every good move that wins or catches something stands out; if none does, only one.
        self._good = [way for way in good if way.prize] or best[:1]
        self._best = [way for way in best if way in self._good] or self._good
        self._in_view = next(iter(self._best or self._ways), None)  # footprints show it
        self._pointed: Hashable = None
        self._frames = 0

    def advice(self) -> list[Hashable]:
        """The keys of the targets that a helping hand may show."""
        return [way.action for way in self._best] or list(map(key_of, self.advised))

    def show_hint(self, hint: Action) -> Action:
        """Returns the option on offer that does what the hint does."""
        same = (way for way in self._ways if way.action.to == getattr(hint, "to", None))
        if way := next(same, None):
            self._in_view = way
        return way.action if way else hint

    def pick_near(self, layout: Layout, at: Vector2, dropped: bool) -> bool:
        """A drop beside any space, or a press beside a good one, its bubble or cave, picks it."""
        view = self._view
        sites = sites_for(layout, view.setup.kingdom)
        spots = [(sites.places[w.action.to], w) for w in (self._ways if dropped else self._good)]
        spots += [(ways.bubble_place(view, sites, way), way) for way in self._good]
        caves = {view.setup.kingdom.fountains[one]: cave for one, cave in sites.caves.items()}
        spots += [(caves[way.action.to], way) for way in self._good if way.action.to in caves]
        nearest = min(spots, key=lambda spot: at.distance_to(spot[0]), default=None)
        if not (self._pick and nearest and at.distance_to(nearest[0]) < _NEAR * sites.scale):
            return False
        self._pick(nearest[1].action)
        return True

    def draw_lights(self, canvas: Canvas, layout: Layout) -> None:
        """Each stone is drawn again over its light, so that it still looks like itself."""
        view = self._view
        sites = sites_for(layout, view.setup.kingdom)
        # A pointer that was resting there as the spaces lit up has not chosen one.
        if canvas.pointed != self._pointed and self._frames > 1:
            pointed = (way for way in self._ways if way.action == canvas.pointed)
            self._in_view = next(pointed, self._in_view)
        self._pointed, self._frames = canvas.pointed, self._frames + 1
        # Two trolls can go anywhere, which needs no marks.
        lit = self._labelled if view.phase is Phase.TROLLS else self._ways
        for way in lit:
            ways.draw_pad(canvas, view, sites, way, way in self._good)
        for way in lit:
            stones.draw_space(canvas, view.setup.kingdom, sites, way.action.to)
        for way in self._ways if self._pick else ():
            assert self._pick
            area, pick = box(sites.places[way.action.to], _REACH), partial(self._pick, way.action)
            if len(self._ways) <= MOST_PLACES:
                area.union_ip(box(ways.bubble_place(view, sites, way), _REACH))
            # The keys go to the cue, so Space takes the way that the footprints show.
            canvas.target(way.action, area, pick, "thing.space", cue=way is self._in_view)

    def draw_footprints(self, canvas: Canvas, layout: Layout) -> None:
        sites = sites_for(layout, self._view.setup.kingdom)
        ways.draw_footprints(canvas, self._view, sites, self._route)

    def draw_on_top(self, canvas: Canvas, layout: Layout, seats: Sequence[Seat]) -> None:
        view = self._view
        sites = sites_for(layout, view.setup.kingdom)
        for way in self._labelled:
            ways.draw_bubble(canvas, view, sites, way, way in self._good)
        ways.draw_counts(canvas, view, sites, self._route)
        if self._items and self._pick:
            # At the start of a turn the tray waits quietly, and the die glows.
            cued = [] if Roll() in self.options else self.advised
            tray.draw_tray(canvas, layout, view, self._items, seats, self._pick, cued)

    @property
    def _route(self) -> Route:
        return self._in_view.route if self._in_view else ()

    @property
    def _labelled(self) -> list[ways.Way]:
        """The ways that have a bubble: all of a few, or else the good and the one in view."""
        few = len(self._ways) <= MOST_PLACES
        return [way for way in self._ways if few or way in self._good or way is self._in_view]
