"""A puzzle's pieces, and the shelves that are their home."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from cloudcastle.game.puzzles import Puzzle
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scenes.puzzles.layout import SHELF, SLOT, SLOTS_A_PAGE, Layout
from cloudcastle.game.ui.scenes.puzzles.looks import picture_of
from cloudcastle.game.ui.scenes.puzzles.view import camera_for
from cloudcastle.game.ui.stacks.camera import Camera, Sighting
from cloudcastle.game.ui.stacks.piece_set import PieceSet
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.animation import Timeline, wave
from cloudcastle.game.ui.widgets.pager import Pager

_SPARE = 1.6  # room for the hand, in sizes of the largest piece
_CLOSEST = 3.2  # units a millimetre, for pieces of the usual size
_USUAL_RADIUS_MM = 40.0
_ON_THE_SHELF = 0.7  # of its size in the world


class PuzzlePieces(PieceSet[Layout]):
    def __init__(self, puzzle: Puzzle, layout: Layout, timeline: Timeline, stage: Stage) -> None:
        outlines = {piece.name: piece.outline for piece in (*puzzle.supply, *puzzle.stack.pieces)}
        super().__init__(
            outlines, {p.name: p.pose for p in puzzle.stack.pieces}, layout, timeline, stage
        )
        self.table_offset_mm = 0.0
        self._puzzle = puzzle
        self._pager = Pager(SLOTS_A_PAGE)
        self._cameras: dict[Layout, Camera] = {}

    @property
    def camera(self) -> Camera:
        layout = self.layout
        if layout not in self._cameras:
            largest = max(outline.radius for outline in self.outlines.values())
            closest = _CLOSEST * max(1.0, _USUAL_RADIUS_MM / largest)
            self._cameras = {layout: camera_for(self._puzzle, layout.room, _SPARE, closest)}
        still = self._cameras[layout]
        return replace(still, origin=still.to_screen((self.table_offset_mm, 0)))

    def home(self, name: str) -> Sighting:
        layout = self.layout
        page, slot = divmod([*self.outlines].index(name), SLOTS_A_PAGE)
        points = self.outlines[name].points
        low, high = points.min(axis=0), points.max(axis=0)
        fitting = float((np.array(SLOT) / (high - low)).min())
        scale = min(fitting, _ON_THE_SHELF * self.camera.units_a_mm)
        if page != self._pager.page:
            return Sighting(layout.more, scale / 2)
        return Sighting(
            layout.slots[slot] + (-(low[0] + high[0]) / 2 * scale, low[1] * scale), scale
        )

    def picture(self, name: str) -> str:
        return picture_of(self._puzzle, self._puzzle.pieces[name])

    def draw_shelves(
        self, canvas: Canvas, layout: Layout, pick_up: Callable[[str], object] | None
    ) -> None:
        pages: dict[int, list[str]] = {}
        for index, name in enumerate(self.outlines):
            if self.is_at_home(name):
                pages.setdefault(index // SLOTS_A_PAGE, []).append(name)
        for shelf in layout.shelves[: math.ceil(len(self.outlines) / 2)]:
            canvas.picture("stacking/shelf", shelf + (0, 15), SHELF)
        cue = bool(pick_up) and self.held is None
        here = {name: self.home(name) for name in pages.pop(self._pager.page, [])}
        for seen in here.values() if cue else ():
            widgets.glow(canvas, seen.centre, 120)
        for name, seen in here.items():
            bob = 8 * wave(canvas.time_s) if cue else 0
            self.draw(canvas, name, seen._replace(centre=seen.centre - (0, bob)))
            if pick_up:
                canvas.target(
                    ("piece", name), box(seen.centre, *SLOT), partial(pick_up, name), "lab.toy", cue
                )
        if pages and pick_up:
            following = min(pages, key=lambda page: (page < self._pager.page, page))
            turn = partial(self._pager.turn_to, following)
            widgets.button(canvas, "next-page", layout.more, turn, cue=cue and not here)
