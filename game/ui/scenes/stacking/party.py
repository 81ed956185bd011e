"""A win: the castle is measured against the family's record, and its photo takes itself."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect, Surface

from cloudcastle.game.referee.heights import top_mm
from cloudcastle.game.rules.stacking.state import ROSALIE, UNICORNS
from cloudcastle.game.table import Table
from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.board.prizes import Prizes
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.render.offscreen import png_bytes
from cloudcastle.game.ui.render.surfaces import opaque
from cloudcastle.game.ui.scenes.stacking.pieces import Pieces
from cloudcastle.game.ui.stacks.faces import Mood
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets import particles
from cloudcastle.game.ui.widgets.animation import ease
from cloudcastle.physics.model import Stack

MEASURED_S, PHOTO_S = 1.4, 2.0

_BEAD, _BEAD_STEP = 20, 15


class Win(NamedTuple):
    height_mm: int
    old_record_mm: float
    photo: Path


def keep_win(stage: Stage, table: Table, record_before_mm: float) -> Win:
    """It is a record only if the stack stood no higher earlier in the game."""
    height_mm, record_mm = top_mm(table.level.setup, table.view.standing), stage.wins.record_mm
    old_record_mm = record_before_mm if height_mm >= record_mm else record_mm
    return Win(height_mm, old_record_mm, stage.photos.owe(table.save(), height_mm))


def photo_frame(pieces: Pieces) -> FRect:
    """It holds the whole stack, and the builders below the board."""
    layout, over_the_stack = pieces.layout, pieces.camera.to_screen((0, pieces.top_mm + 20)).y
    top, bottom = max(0, min(layout.ground_y - 570, over_the_stack)), layout.path.centre.y + 150
    return FRect(layout.foot.x - 420, top, 840, bottom - top).union(
        FRect(layout.site.left, top, layout.site.width, 1)
    )


class Party:
    def __init__(
        self,
        stage: Stage,
        pieces: Pieces,
        win: Win,
        photograph: Callable[[Canvas], Surface],
        prizes: Prizes,
    ) -> None:
        self._stage, self._pieces, self._photograph = stage, pieces, photograph
        self.height_mm, self._record_mm, self._path = win
        self.is_a_record = self.height_mm > self._record_mm > 0
        self._elapsed_s = 0.0
        self._prizes, self._has_photo = prizes, False
        self._screen: Canvas | None = None
        pieces.feelings.examine(Stack((), ()))  # winners have no more worries
        pieces.feelings.react(pieces.outlines, Mood.GIGGLE, particles.SHOWER_S)
        stage.sounds.play("giggle")

    def update(self, dt: float) -> None:
        self._elapsed_s += dt
        if self._elapsed_s >= PHOTO_S and self._screen and not self._has_photo:
            self._take_photo(self._screen)

    def _take_photo(self, screen: Canvas) -> None:
        canvas = Canvas(opaque(screen.size_px))
        canvas.stark, canvas.sprites = screen.stark, screen.sprites
        photo = self._photograph(canvas)
        self._has_photo = True
        shown = photo.copy()  # the other goes to the keeper's thread
        self._prizes.give_photo(lambda: shown)
        self._stage.sounds.play("flip")
        self._stage.photos.keep(self._path, partial(png_bytes, photo))

    def draw(self, canvas: Canvas) -> None:
        self._screen = canvas
        self._draw_measure(canvas)
        self._draw_cheers(canvas)

    def _draw_measure(self, canvas: Canvas) -> None:
        """A string of beads rises to the top. The record is a rainbow beside it."""
        camera = self._pieces.camera
        x = self._pieces.layout.site.right - 30
        share = 1.0 if canvas.calm else ease(self._elapsed_s / MEASURED_S)
        foot, head = (camera.to_screen((0, mm)).y for mm in (0, share * self.height_mm))
        for index, y in enumerate(range(round(foot) - 8, round(head), -_BEAD_STEP)):
            canvas.picture(
                svg.dot(palette.RAINBOW[index // 2 % len(palette.RAINBOW)]), (x, y), _BEAD
            )
        if self._record_mm and (record := camera.to_screen((0, self._record_mm)).y) > 30:
            canvas.picture("stacking/trophy-rainbow", (x - 100, record), 70)
        canvas.picture("scenery/star", (x, head), 84 if self.is_a_record else 60)
        if share == 1:
            widgets.caption(
                canvas, say("stacking.height", cm=round(self.height_mm / 10)), (x, head + 40), 200
            )

    def _draw_cheers(self, canvas: Canvas) -> None:
        if canvas.calm or self._elapsed_s > particles.SHOWER_S - 1:
            return
        for index, name in enumerate((*UNICORNS, ROSALIE)):
            if pose := self._pieces.poses.get(name):
                risen = (self._elapsed_s / 1.3 + index / 5) % 1
                at = self._pieces.camera.sight(pose).centre - (0, 50 + 80 * risen)
                canvas.picture("scenery/heart", at, 44, alpha=3 - 3 * risen)
