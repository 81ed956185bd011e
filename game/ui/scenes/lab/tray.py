"""The toy box, which never runs out."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import Vector2

from cloudcastle.game.lab.build import Build
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scenes.lab.layout import SLOT, SLOTS_A_PAGE, Layout
from cloudcastle.game.ui.stacks.camera import Sighting
from cloudcastle.game.ui.stacks.pieces import draw_piece, fitted, piece_picture
from cloudcastle.game.ui.widgets.pager import Pager
from cloudcastle.physics.files.stacks import PieceEntry
from cloudcastle.physics.model import Outline, Piece

_LARGEST_UNITS_A_MM = 1.5


def in_slot(outline: Outline, slot: Vector2) -> Sighting:
    return fitted(outline, box(slot, SLOT - 14), _LARGEST_UNITS_A_MM)


class Tray:
    def __init__(
        self, toys: Mapping[str, PieceEntry], take: Callable[[str, Sighting], None]
    ) -> None:
        self._toys, self._take = toys, take
        self._pager = Pager(SLOTS_A_PAGE)
        self._stocked_for: object = None
        self._stock: dict[str, Piece] = {}

    def draw(self, canvas: Canvas, layout: Layout, build: Build, beckons: bool) -> None:
        if self._stocked_for is not build.file:
            self._stocked_for, self._stock = build.file, {}
        canvas.panel(layout.tray, radius=40, opacity=1)
        for index, (kind, slot) in enumerate(
            zip(self._pager.shown([*self._toys]), layout.slots, strict=False)
        ):
            if kind not in self._stock:
                self._stock[kind] = build.new_toy(kind, self._toys).piece
            piece, key, cue = self._stock[kind], ("toy", kind), beckons and index == 0
            seen = in_slot(piece.outline, slot)
            if cue:
                widgets.glow(canvas, slot, SLOT * 1.3)
            size = seen.units_a_mm * widgets.liveliness(canvas, key, cue)
            draw_piece(canvas, piece_picture(piece), seen._replace(units_a_mm=size))
            canvas.target(key, box(slot, SLOT), partial(self._take, kind, seen), "lab.toy", cue)
        self._pager.draw(canvas, layout.pages, len(self._toys), always=True)
