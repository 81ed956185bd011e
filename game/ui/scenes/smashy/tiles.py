"""The tiles on the path, and the rocks on them."""

from collections import Counter
from collections.abc import Callable, Iterable

from pygame import Vector2

from cloudcastle.game.rules.smashy.moves import Flip, Peek, TurnUp
from cloudcastle.game.rules.smashy.state import Kind, Smashy
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.board import Sender
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scenes.smashy.cards import draw_card
from cloudcastle.game.ui.scenes.smashy.layout import Layout
from cloudcastle.game.ui.scenes.smashy.shelf import Shelf
from cloudcastle.game.ui.widgets import particles
from cloudcastle.game.ui.widgets.animation import Script, Timeline, ease, hump

ON_SHOW = 1.24  # the scale of a tile that everyone should look at

_HELD_UP = 220  # the size of a pair that has just been matched
_RIM = svg.document(106, 106, svg.rounded(100, 100, 19, f'fill="{palette.GLOW}"'))
_RIPPLE_TILES, _RIPPLE_TILES_A_S = 9, 5  # a swell runs along the road, and so shows its way
_MOST_ROCKS_DRAWN = 4
_LEAN_DEG = 30  # for each radian by which the road slopes


class Tiles:
    def __init__(self, view: Smashy, timeline: Timeline) -> None:
        self._timeline = timeline
        self.shelf = Shelf(view.setup.kinds)
        self.dull: set[int] = set()  # on offer, but they do not glow
        self.leaving: tuple[tuple[int, int], float] | None = None
        self.match(view)

    def match(self, view: Smashy) -> None:
        self.spaces = {tile: float(n) for n, tile in enumerate(view.path) if tile is not None}
        self.kinds = {tile: kind for tile, kind in enumerate(view.kinds) if kind}
        self.turned = {tile: 1.0 for tile in self.kinds if tile in self.spaces}
        self.guarded = set(view.face_up)
        self.chosen = {view.flipped}
        self.rocks = list(view.rocks)
        self.shelf.won = [view.kind(tile) for tile, _ in view.matched]

    def place(self, layout: Layout, tile: int) -> Vector2:
        return layout.space(self.spaces[tile])

    def turn_up(self, tile: int, kind: Kind) -> Script:
        self.kinds[tile] = kind
        self.chosen.add(tile)
        if tile not in self.turned:
            for self.turned[tile] in self._timeline.over(0.35, hurried=False):
                yield

    def turn_down(self, tiles: Iterable[int]) -> Script:
        for share in self._timeline.over(0.35):
            self.turned.update(dict.fromkeys(tiles, 1 - share))
            yield
        for tile in tiles:
            del self.turned[tile], self.kinds[tile]
        self.chosen.clear()

    def win(self, pair: tuple[int, int]) -> Script:
        """The pair meets in the middle, large, and then goes to the shelf."""
        for share in self._timeline.over(1.6):
            self.leaving = pair, share
            yield
        self.leaving = None
        self.shelf.won.append(self.kinds[pair[0]])
        for tile in pair:
            del self.spaces[tile], self.turned[tile]

    def draw(self, canvas: Canvas, layout: Layout, sender: Sender) -> None:
        size = layout.tile
        ripple = canvas.time_s * _RIPPLE_TILES_A_S
        for order, (tile, space) in enumerate(self.spaces.items()):
            if tile in self.turned:
                continue
            place, key = self.place(layout, tile), ("tile", tile)
            way = layout.heading(space)
            lean = -round(_LEAN_DEG * way.x * way.y) if abs(way.y) < 0.25 else 0
            if pick := sender(Flip(tile)) or sender(Peek(tile)) or sender(TurnUp(tile)):
                canvas.target(key, box(place, size + 12), pick, "thing.tile", cue=True)
                if tile not in self.dull:
                    crest = max(0.0, hump((ripple - order) % _RIPPLE_TILES / 3))
                    place -= 0, 7 * crest
                    swell = 1 + 0.07 * (bool(self.dull) or round(2 * crest) / 2)
                    canvas.picture(_RIM, place, size * 1.11, scale=swell, degrees=lean)
            scale = 1.1 if canvas.pointed == key else 1.0
            canvas.picture("smashy/card-back", place, size, scale=scale, degrees=lean)
        for tile, count in Counter(self.rocks).items():
            for layer in range(min(count, _MOST_ROCKS_DRAWN)):
                offset = Vector2(0.09 * (-1) ** layer * bool(layer), 0.08 - 0.16 * layer) * size
                canvas.picture("smashy/rock", self.place(layout, tile) + offset, size * 0.8)
        self.shelf.draw(canvas, layout)

    def draw_faces(self, canvas: Canvas, layout: Layout, sender: Sender) -> None:
        """Over Smashy, who must hide nothing that the players are to remember."""
        for tile, turned in self.turned.items():
            if not (self.leaving and tile in self.leaving[0]):
                self._draw_face_up(canvas, layout, tile, turned, sender(Flip(tile)))

    def draw_leaving(self, canvas: Canvas, layout: Layout) -> None:
        if not self.leaving:
            return
        pair, share = self.leaving
        come, gone = ease(share / 0.3), ease((share - 0.7) / 0.3)
        size = (ON_SHOW * layout.tile) * (1 - come) + _HELD_UP * come
        size += (self.shelf.card - size) * gone
        particles.sparkles(canvas, layout.field.center, 1.3 * _HELD_UP, share)
        from_the_left = sorted(pair, key=lambda tile: self.place(layout, tile).x)
        for tile, middle in zip(
            from_the_left, widgets.row(layout.field.center, 2, _HELD_UP), strict=True
        ):
            place = self.place(layout, tile).lerp(middle, come)
            place = place.lerp(self.shelf.place(layout, self.kinds[tile]), gone)
            draw_card(canvas, self.kinds[tile], place, _HELD_UP, scale=size / _HELD_UP)

    def _draw_face_up(
        self,
        canvas: Canvas,
        layout: Layout,
        tile: int,
        turned: float,
        pick: Callable[[], None] | None,
    ) -> None:
        place, size = self.place(layout, tile), layout.tile
        waiting = tile in self.guarded and tile not in self.chosen
        if pick:
            widgets.glow(canvas, place, size * 1.6)
            canvas.target(("tile", tile), box(place, size + 12), pick, "thing.tile", cue=True)
        scale = 1.0 if waiting else 1 + (ON_SHOW - 1) * turned
        draw_card(canvas, self.kinds[tile], place, size, turned, scale)
        if tile in self.guarded:
            canvas.picture("smashy/shield", place + Vector2(0.42, -0.42) * size, size * 0.42)
