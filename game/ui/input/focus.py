"""Which target is pointed at, by the pointer or by the keys. A gamepad counts as keys."""

import math
from collections.abc import Hashable, Iterable

from pygame import FRect, Vector2

from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas, Target

IN_HAND = "piece in hand"  # the key under which a held piece has the focus

_SIDEWAYS_DEG = 80  # a target further round than this is not ahead


class Focus:
    def __init__(self) -> None:
        self.pointer: Vector2 | None = None
        self.by_keys = False
        self.key: Hashable = None  # where the keys are, also while the pointer is in use
        self._place: Vector2 | None = None
        self._cues: set[Hashable] = set()
        self._before_holding: Hashable = None
        self._hinted: Hashable = None
        self._veiled = False

    def point(self, at: Vector2) -> None:
        self.pointer, self.by_keys = at, False

    def start_afresh(self) -> None:
        self.key, self._place, self._cues = None, None, set()

    def follow(self, canvas: Canvas, may_rest: bool) -> None:
        """Goes to whatever is next to do, and else stays near a target that has gone.

        In a game it may rest while others move, or a child's next press would mute or pause.
        """
        if canvas.veiled and not self._veiled:  # a question starts on its first answer
            self.start_afresh()
        self._veiled = canvas.veiled
        stops = _stops(canvas)
        cues = [IN_HAND] if canvas.in_hand else [t.key for t in canvas.targets if t.cue]
        if self.key == IN_HAND and not canvas.in_hand:
            self.key = self._before_holding
        changed, self._cues = set(cues) != self._cues, set(cues)
        if cues and self.key not in cues and (changed or self.key not in stops):
            self._before_holding, self.key = self.key, self._nearest(cues, stops)
        elif self.key not in stops and not may_rest:
            self.key = self._nearest(stops, stops)
        self._follow_hint(canvas)
        if not self.by_keys:
            self.return_to_piece(canvas)
        if self.key in stops:
            self._place = Vector2(stops[self.key].center)

    def return_to_piece(self, canvas: Canvas) -> None:
        """Or to a hint that still stands, from the next frame on."""
        self._hinted = None
        if canvas.in_hand:
            self.key = IN_HAND

    def target(self, canvas: Canvas) -> Target | None:
        if not self.by_keys:
            return None if self.pointer is None else canvas.target_at(self.pointer)
        return next((target for target in canvas.targets if target.key == self.key), None)

    def move(self, canvas: Canvas, way: Vector2) -> None:
        if self._take_keys(canvas):
            self.key = neighbour(canvas, self.key, way)

    def next(self, canvas: Canvas) -> None:
        if self._take_keys(canvas):
            keys = list(_stops(canvas))
            self.key = keys[(keys.index(self.key) + 1) % len(keys)]

    def draw(self, canvas: Canvas) -> None:
        """A held piece needs no ring: the glove has it."""
        if self.by_keys and (target := self.target(canvas)):
            width, height = round(target.area.width + 12), round(target.area.height + 12)
            canvas.picture(svg.ring(width, height, palette.INK), target.area.center, width + 12)

    def _follow_hint(self, canvas: Canvas) -> None:
        """Once, so that the keys can leave it again."""
        target = None if canvas.hinted is None else canvas.target_at(canvas.hinted)
        hinted = target.key if target and target.cue and not canvas.in_hand else None
        if hinted not in (None, self._hinted):
            self.key = hinted
        self._hinted = hinted

    def _take_keys(self, canvas: Canvas) -> bool:
        """Whether to move on. The first key only shows where the focus is."""
        shown, self.by_keys = self.by_keys or self.key == IN_HAND, True
        stops = _stops(canvas)
        if self.key in stops:
            return shown
        if stops:
            self.key = self._nearest(stops, stops)
        return False

    def _nearest(self, keys: Iterable[Hashable], stops: dict[Hashable, FRect]) -> Hashable:
        if (place := self._place) is None:
            return next(iter(keys), None)
        return min(keys, key=lambda key: place.distance_to(stops[key].center), default=None)


def neighbour(canvas: Canvas, key: Hashable, way: Vector2) -> Hashable:
    """The nearest in that direction, where one that lies aslant counts as further off."""
    stops, costs = _stops(canvas), {key: math.inf}
    for other, area in stops.items():
        offset = Vector2(area.center) - stops[key].center
        aslant_deg = math.degrees(math.atan2(abs(offset.cross(way)), offset.dot(way)))
        if offset and aslant_deg < _SIDEWAYS_DEG:
            costs[other] = offset.length() * (1 + (aslant_deg / 45) ** 2)
    return min(costs, key=costs.__getitem__)


def _stops(canvas: Canvas) -> dict[Hashable, FRect]:
    stops = {target.key: target.area for target in canvas.targets}
    if canvas.in_hand:
        stops[IN_HAND] = canvas.in_hand
    return stops
