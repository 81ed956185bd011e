"""The little table on which a drawing is played with, beside a foal and a cloud."""

from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from cloudcastle.game.lab.build import Build
from cloudcastle.game.lab.sandbox import Sandbox
from cloudcastle.game.lab.supplies import TOYS, ToyBox
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.hand.held_piece import HeldPiece
from cloudcastle.game.ui.hand.sandbox_controller import SandboxController, SandboxView
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.stacks import crayon_art
from cloudcastle.game.ui.stacks.camera import Camera, Sighting
from cloudcastle.game.ui.stacks.faces import Feelings, draw_with_mood
from cloudcastle.game.ui.stacks.ground import draw_ground
from cloudcastle.game.ui.stacks.pieces import piece_picture
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.userdata.drawings import Drawing
from cloudcastle.physics.files.drawn import DrawnCastle
from cloudcastle.physics.files.stacks import GroundEntry, StackFile
from cloudcastle.physics.model import Piece, Pose

_TABLE = GroundEntry(left=-90, right=90)
_FRIENDS = ("foal", "white-cloud", "plank")
_TABLE_UNITS_A_MM, _CASTLE_UNITS_A_MM = 3.4, 2.0
_DROP_MM = 14.0
_SLOT = Vector2(132, 108)
_TOOL = 76


class Playground:
    def __init__(self, drawing: Drawing, stage: Stage, site: FRect) -> None:
        castle = drawing.shape if isinstance(drawing.shape, DrawnCastle) else None
        ground = GroundEntry(castle=castle) if castle else _TABLE
        self.sandbox = Sandbox(Build.of(StackFile(ground=ground)))
        self.sandbox.toys = ToyBox([drawing], {kind: TOYS[kind] for kind in _FRIENDS})
        self.site = site
        self.controller = SandboxController(
            stage, self.sandbox, lambda: SandboxView(self.camera, self.site, (self._tray,))
        )
        self.feelings = Feelings(stage.jobs)
        self._scale = _CASTLE_UNITS_A_MM if castle else _TABLE_UNITS_A_MM
        new_toy = partial(self.sandbox.build.new_toy, toys=self.sandbox.toys)
        self._toys = {kind: new_toy(kind).piece for kind in self.sandbox.toys}

    @property
    def camera(self) -> Camera:
        still = Camera(Vector2(self.site.centerx, self.site.bottom - 40), self._scale)
        return replace(still, origin=still.to_screen((self.sandbox.shake_mm, 0)))

    @property
    def hand(self) -> HeldPiece | None:
        return self.controller.hand

    @property
    def first(self) -> Piece:
        """Her piece, or the foal that tries her castle, where it is let go."""
        piece = next(iter(self._toys.values()))
        resting = self.sandbox.obstacles().lowered_from_above(piece.outline, Pose(0, 0))
        return piece.at(resting.moved(dy=_DROP_MM))

    def drop_first(self) -> None:
        pose = self.first.pose
        self.sandbox.take_new(next(iter(self._toys)))
        self.sandbox.let_go(pose)

    def update(self, dt: float) -> None:
        self.controller.update(dt)
        feelings, stack = self.feelings, self.sandbox.build.stack
        feelings.update(dt)
        feelings.watched = self.hand.seen.centre if self.hand else None
        if self.sandbox.moving:
            feelings.notice(stack.pieces, dt)
        else:
            feelings.examine(stack)

    def draw_table(self, canvas: Canvas) -> None:
        draw_ground(canvas, self.sandbox.build.stack.ground, self.camera)

    def draw(self, canvas: Canvas) -> None:
        standing, camera = self.sandbox.build.stack.pieces, self.camera
        for piece in standing:
            seen = camera.sight(piece.pose)
            mood = self.feelings.mood(canvas, piece.name, seen)
            draw_with_mood(canvas, piece_picture(piece), seen, mood)
        self.controller.offer_pieces(canvas)
        self._draw_tray(canvas)
        places = widgets.row((self.site.centerx, self.site.bottom + 96), 3, _TOOL + 14)
        if self.hand:
            self.hand.draw_buttons(canvas, (places[0], places[1], places[2]), _TOOL)
            self.hand.draw(canvas, piece_picture(self.hand.piece), False)
        elif standing:
            widgets.button(canvas, "shake", places[1], self.sandbox.shake, size=_TOOL + 20)

    @property
    def _tray(self) -> FRect:
        height = len(self._toys) * _SLOT.y + 16
        return box((self.site.left - _SLOT.x / 2 - 12, self.site.centery), _SLOT.x + 12, height)

    def _draw_tray(self, canvas: Canvas) -> None:
        tray = self._tray
        canvas.panel(tray)
        out = {*self.sandbox.build.file.names, self.hand and self.hand.name}
        for index, (kind, piece) in enumerate(self._toys.items()):
            if piece.name not in out:
                centre = Vector2(tray.centerx, tray.top + 8 + (index + 0.5) * _SLOT.y)
                picture, key = piece_picture(piece), ("toy", kind)
                width = crayon_art.width_to_fit(picture, *(_SLOT - (12, 12)))
                canvas.picture(picture, centre, width, scale=widgets.liveliness(canvas, key, False))
                take = partial(self.controller.take_new, kind, Sighting(centre, 1.0))
                canvas.target(key, box(centre, *_SLOT), take, "lab.toy")
