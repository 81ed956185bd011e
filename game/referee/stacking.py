"""Lets go of a piece in the physics."""

import math
from functools import lru_cache

from cloudcastle.game.protocol import Action, ExactPose, Hand, IllegalAction, Seat
from cloudcastle.game.referee import Ruling
from cloudcastle.game.rules.stacking.moves import Landing, Place
from cloudcastle.game.rules.stacking.state import ROSALIE, Drawn, Stacking, Standing, WoodenPiece
from cloudcastle.physics.engine.hand import Obstacles
from cloudcastle.physics.engine.settle import settle
from cloudcastle.physics.files.drawn import drawn_castle
from cloudcastle.physics.files.outlines import named_castles, named_outlines
from cloudcastle.physics.model import Castle, Outline, Piece, Pose, Role

REACH_ABOVE_MM = 400.0  # over the top of the stack
REACH_BESIDE_MM = 30.0  # beyond the recess


def exact(pose: Pose) -> ExactPose:
    angle = math.remainder(pose.angle, math.tau)
    return ExactPose(round(pose.x * 1e3), round(pose.y * 1e3), round(angle * 1e6), pose.flip)


def inexact(pose: ExactPose) -> Pose:
    return Pose(pose.x_um / 1e3, pose.y_um / 1e3, pose.angle_urad / 1e6, pose.flip)


def castle_of(castle: str | Drawn) -> Castle:
    if isinstance(castle, str):
        return named_castles()[castle]
    return drawn_castle(castle.corners, castle.colour)


@lru_cache(64)
def outline_of(piece: WoodenPiece) -> Outline:
    if piece.drawn:
        return Outline.around_centre(piece.drawn.corners)
    return named_outlines()[piece.outline]


class Site(Obstacles):
    """The castle and what stands on it, with the limits that the game sets the hand."""

    def __init__(self, state: Stacking) -> None:
        self._setup = state.setup
        self.castle = castle_of(state.setup.castle)
        standing = [self.piece(piece.name, inexact(piece.pose)) for piece in state.standing]
        super().__init__(self.castle.ground, standing)
        self.reach_mm = self.castle.recess_width / 2 + REACH_BESIDE_MM

    def outline(self, name: str) -> Outline:
        return outline_of(self._setup.piece(name))

    def piece(self, name: str, pose: Pose) -> Piece:
        return Piece(name, self.outline(name), pose)

    def hovering(self, name: str, aim: Pose, gap_mm: float) -> Piece | None:
        """The piece brought down from above to near contact, if the hand will let go there."""
        outline = self.outline(name)
        piece = Piece(name, outline, self.lowered_from_above(outline, aim).moved(dy=gap_mm))
        return piece if self.welcomes(piece) else None

    def welcomes(self, piece: Piece) -> bool:
        """Whether the hand will let go here: within reach, and for Rosalie not over the floor."""
        if abs(piece.pose.x) > self.reach_mm or not 0 <= piece.pose.y <= self.top + REACH_ABOVE_MM:
            return False
        floor = (Role.FLOOR, Role.RIM)
        return piece.name != ROSALIE or self.lands_on(piece.outline, piece.pose) not in floor


def judge(state: Stacking, seat: Seat, action: Action, watched: bool = True) -> Ruling:
    if not isinstance(action, Place) or action.release is None:
        raise IllegalAction("a placement needs the pose at which the piece is let go")
    site = Site(state)
    piece = site.piece(action.piece, inexact(action.release))
    if not site.welcomes(piece):
        raise IllegalAction(f"the hand will not let go of {piece.name} there")
    if site.overlaps(piece.outline, piece.pose):
        raise IllegalAction(f"{piece.name} would overlap something there")
    drop = site.drop(piece, gently=state.setup.hand.or_gentler(seat.hand) is Hand.GENTLE)
    take_back = piece.name == ROSALIE
    settled = settle(site.ground, site.standing, drop, take_back=take_back, filmed=watched)
    standing = tuple(Standing(piece.name, exact(piece.pose)) for piece in settled.standing)
    return Ruling(Place(piece.name, action.release, Landing(standing, settled.fallen)), settled)
