"""The X-ray of the castle, with the held piece where letting go would leave it."""

from pygame import Vector2

from cloudcastle.game.referee.stacking import Site
from cloudcastle.game.rules.stacking.state import Stacking
from cloudcastle.game.ui.hand.held_piece import HeldPiece
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.stacking.layout import Layout
from cloudcastle.game.ui.scenes.stacking.pieces import Pieces
from cloudcastle.game.ui.stacks.xray import XRay
from cloudcastle.game.ui.stage import Stage
from cloudcastle.physics.model import Stack


class CastleXRay:
    def __init__(self, stage: Stage, pieces: Pieces) -> None:
        self.xray = XRay(stage)
        self._pieces = pieces
        self._at_rest = False
        self._stack_of: Stacking | None = None
        self._stack = Stack((), ())

    def update(self, view: Stacking, holding: HeldPiece | None) -> None:
        if not self.xray.on:
            return
        if self._stack_of is not view:
            self._stack_of, self._stack = view, _stack(view)
        poses = {piece.name: piece.pose for piece in self._stack.pieces}
        self._at_rest = poses == self._pieces.poses
        self.xray.follow(self._stack, holding.drop if holding else None)

    def draw(self, canvas: Canvas, layout: Layout, legend: Vector2 | None) -> None:
        if self.xray.on:  # it is switched on from the pause card
            self.xray.draw_button(canvas, layout.xray)
        if self.xray.on and legend:
            self.xray.draw_legend(canvas, legend)
        if self._at_rest:
            self.xray.draw(canvas, self._pieces.camera)


def _stack(view: Stacking) -> Stack:
    site = Site(view)
    return Stack(site.ground, tuple(site.standing))
