"""The tiles on the path, the rocks on them, and the pairs that have been won."""

from collections import Counter
from collections.abc import Callable, Iterable

from pygame import Vector2

from cloudcastle.game.rules.smashy.moves import Flip, Peek, TurnUp
from cloudcastle.game.rules.smashy.state import Kind, Smashy
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scenes.play.board import Sender
from cloudcastle.game.ui.scenes.smashy.cards import draw_card
from cloudcastle.game.ui.scenes.smashy.layout import TROPHY, Layout
from cloudcastle.game.ui.widgets.animation import Script, Timeline, arc, ease, hump

ON_SHOW = 1.24  # the scale of a tile that everyone should look at

_RIPPLE_TILES_A_S = 5
_MOST_ROCKS_DRAWN = 4


class Tiles:
    def __init__(self, view: Smashy, timeline: Timeline) -> None:
        self._timeline = timeline
        self._kinds_in_play = set(view.setup.kinds)
        self.leaving: tuple[tuple[int, int], float] | None = None
        self.match(view)

    def match(self, view: Smashy) -> None:
        self.spaces = {tile: float(n) for n, tile in enumerate(view.path) if tile is not None}
        self.kinds = {tile: kind for tile, kind in enumerate(view.kinds) if kind}
        self.turned = {tile: 1.0 for tile in self.kinds if tile in self.spaces}
        self.guarded = set(view.face_up)
        self.chosen = {view.flipped}
        self.rocks = list(view.rocks)
        self.won = list(view.matched)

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
        for share in self._timeline.over(0.6):
            self.leaving = pair, share
            yield
        self.leaving = None
        self.won.append(pair)
        for tile in pair:
            del self.spaces[tile], self.turned[tile]

    def draw(self, canvas: Canvas, layout: Layout, sender: Sender) -> None:
        size, flying = layout.tile, self.leaving[0] if self.leaving else ()
        ripple = canvas.time_s * _RIPPLE_TILES_A_S % (len(self.spaces) + 2)
        for order, tile in enumerate(self.spaces):
            if tile in self.turned:
                continue
            place, key = self.place(layout, tile), ("tile", tile)
            if pick := sender(Flip(tile)) or sender(Peek(tile)) or sender(TurnUp(tile)):
                canvas.picture(svg.halo(palette.GLOW), place, size * 1.42, alpha=0.8)
                canvas.target(key, box(place, size + 12), pick, "thing.tile", cue=True)
                place -= 0, 8 * max(0.0, hump((ripple - order) / 3))
            draw_card(canvas, None, place, size, scale=1.1 if canvas.pointed == key else 1.0)
        for tile, turned in self.turned.items():
            if tile not in flying:
                self._draw_face_up(canvas, layout, tile, turned, sender(Flip(tile)))
        for tile, count in Counter(self.rocks).items():
            for layer in range(min(count, _MOST_ROCKS_DRAWN)):
                offset = Vector2(0.09 * (-1) ** layer * bool(layer), 0.08 - 0.16 * layer) * size
                canvas.picture("smashy/rock", self.place(layout, tile) + offset, size * 0.8)
        for index, pair in enumerate(self.won):
            for tile, nudge in zip(pair, (-5, 5), strict=True):
                place = layout.trophy(index) + (nudge, 0)
                draw_card(canvas, self.kinds[tile], place, size, scale=TROPHY / size)

    def draw_leaving(self, canvas: Canvas, layout: Layout) -> None:
        if self.leaving:
            pair, share = self.leaving
            scale = ON_SHOW + (TROPHY / layout.tile - ON_SHOW) * ease(share)
            for tile in pair:
                place = arc(self.place(layout, tile), layout.trophy(len(self.won)), share, 90)
                draw_card(canvas, self.kinds[tile], place, layout.tile, scale=scale)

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
