"""How a person takes, carries and lets go of a sandbox's pieces, in the lab and at the drawing
table."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from cloudcastle.game.lab.sandbox import Sandbox
from cloudcastle.game.protocol import Hand
from cloudcastle.game.ui.hand.held_piece import HeldPiece, Surroundings
from cloudcastle.game.ui.input.intents import Command, Intent, Nudge, Point, Press
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.stacks.camera import Camera, Sighting
from cloudcastle.game.ui.stacks.films import play_knocks
from cloudcastle.game.ui.stacks.pieces import piece_at
from cloudcastle.game.ui.stage import Stage
from cloudcastle.physics.engine.world import Knock
from cloudcastle.physics.model import Piece

_NUDGE = 12
_LOOK_S = 0.15  # between the hand's looks at a stack that moves


class SandboxView(NamedTuple):
    camera: Camera
    site: FRect
    toy_boxes: tuple[FRect, ...]  # a piece that is dragged to one is put away


class SandboxController:
    def __init__(
        self,
        stage: Stage,
        sandbox: Sandbox,
        view: Callable[[], SandboxView],
        picked: Callable[[HeldPiece, Sighting], None] = lambda *_: None,
    ) -> None:
        """`picked` is told of each piece that is taken, and where it was seen."""
        self._stage, self._sandbox, self._view, self._picked = stage, sandbox, view, picked
        self._hand: HeldPiece | None = None
        self._obstacles, self._looked_s = sandbox.obstacles(), 0.0
        self.by_keys = False

    @property
    def hand(self) -> HeldPiece | None:
        return self._hand if self._sandbox.held else None

    @property
    def moving(self) -> bool:
        return self._sandbox.moving or bool(self.hand and self.hand.moving)

    def handle(self, intent: Intent) -> bool:
        if isinstance(intent, Point | Press | Nudge) or intent in (Command.NEXT, Command.CONFIRM):
            self.by_keys = not isinstance(intent, Point | Press)
        camera, site, toy_boxes = self._view()
        if self.hand:
            if intent is Command.REMOVE or self.hand.is_dragged_off(intent, *toy_boxes):
                self._sandbox.put_away()
                return True
            return self.hand.handle(intent)
        if isinstance(intent, Press) and site.collidepoint(intent.at):
            piece = piece_at(self._sandbox.build.stack.pieces, intent.at, camera)
            if piece:
                self._take(piece).grasp(intent.at)
        return False

    def update(self, dt: float) -> None:
        sandbox = self._sandbox
        self._hear(sandbox.update(dt))
        if not (hand := self.hand):
            return
        self._looked_s += dt
        stale = self._obstacles.standing is not sandbox.build.stack.pieces
        if stale and (self._looked_s > _LOOK_S or not sandbox.moving):
            self._looked_s, self._obstacles = 0.0, sandbox.obstacles()
        if hand.update(dt) and not sandbox.let_go(hand.grip.pose):
            hand.refuse()

    def step(self) -> None:
        self._hear(self._sandbox.step())

    def take_new(self, kind: str, seen: Sighting) -> None:
        sandbox, stage = self._sandbox, self._stage
        if sandbox.build.has_room_for(sandbox.toys[kind]):
            self._hold(sandbox.take_new(kind), seen)
        else:
            stage.sounds.play("nope")
            stage.notices.now("notice.lab-full")

    def offer_pieces(self, canvas: Canvas) -> None:
        """To the focus, while the keys or a pad are in use."""
        for piece in self._sandbox.build.stack.pieces if self.by_keys and not self.hand else ():
            reach = box(self._view().camera.sight(piece.pose).centre, 0)
            canvas.target(("piece", piece.name), reach, partial(self._take, piece), "lab.toy")

    def _hear(self, knocks: list[Knock]) -> None:
        if knocks:
            sizes = {piece.name: piece.outline.size for piece in self._sandbox.build.stack.pieces}
            play_knocks(self._stage.sounds, (k for k in knocks if k.piece in sizes), sizes)

    def _take(self, piece: Piece) -> HeldPiece:
        return self._hold(self._sandbox.take(piece.name), self._view().camera.sight(piece.pose))

    def _hold(self, piece: Piece, seen: Sighting) -> HeldPiece:
        self._stage.sounds.play("pick")
        self._obstacles = self._sandbox.obstacles()
        self._hand = HeldPiece(self._stage, piece, seen, Hand.REAL, self._surroundings)
        self._picked(self._hand, seen)
        return self._hand

    def _surroundings(self) -> Surroundings:
        """With nothing to push by, the hand is the free one."""
        (camera, site, _), sandbox = self._view(), self._sandbox
        nudge_mm = _NUDGE / camera.units_a_mm
        around = Surroundings(camera, site, site, self._obstacles, nudge_mm=nudge_mm)
        if sandbox.paused or not sandbox.real_hand:
            return around
        return around._replace(push=lambda piece, aim, _: sandbox.push(piece, aim))
