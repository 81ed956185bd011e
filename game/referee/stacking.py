"""Lets go of a piece in the physics."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from cloudcastle.game.protocol import Action, ExactPose, Hand, IllegalAction, Seat
from cloudcastle.game.referee import Ruling
from cloudcastle.game.rules.stacking.moves import HandPath, Landing, Place
from cloudcastle.game.rules.stacking.state import ROSALIE, Drawn, Stacking, Standing, WoodenPiece
from cloudcastle.physics.engine.hand import Obstacles
from cloudcastle.physics.engine.real_hand import MOST_TICKS, Aim, Path, follow_path
from cloudcastle.physics.engine.settle import FLOOR_DROP_SIZES, settle
from cloudcastle.physics.files.drawn import drawn_castle
from cloudcastle.physics.files.outlines import named_castles, named_piece
from cloudcastle.physics.model import Castle, Outline, Piece, Pose, Role

REACH_ABOVE_MM = 400.0  # over the top of the stack

_ROOF_MM = 10.0  # a narrower notch is no roof
_LARGEST_NUMBER = 10**10  # only a damaged log has a larger one


def exact(pose: Pose) -> ExactPose:
    return _as_turned(pose._replace(angle=math.remainder(pose.angle, math.tau)))


def _as_turned(pose: Pose) -> ExactPose:
    return ExactPose(round(pose.x * 1e3), round(pose.y * 1e3), round(pose.angle * 1e6), pose.flip)


def inexact(pose: ExactPose) -> Pose:
    return Pose(pose.x_um / 1e3, pose.y_um / 1e3, pose.angle_urad / 1e6, pose.flip)


def castle_of(castle: str | Drawn) -> Castle:
    if isinstance(castle, str):
        return named_castles()[castle]
    return drawn_castle(castle.corners, castle.colour)


@lru_cache(64)
def piece_of(piece: WoodenPiece) -> Piece:
    """At the origin."""
    if piece.drawn:
        return Piece(piece.name, Outline.around_centre(piece.drawn.corners), Pose(0, 0))
    return replace(named_piece(piece.outline), name=piece.name)


def outline_of(piece: WoodenPiece) -> Outline:
    return piece_of(piece).outline


class Site(Obstacles):
    """The castle and what stands on it, with the limits that the game sets the hand."""

    def __init__(self, state: Stacking, shifted: Sequence[Piece] | None = None) -> None:
        """`shifted` is the stack as the real hand has left it."""
        self._setup = state.setup
        self.castle = castle_of(state.setup.castle)
        standing = [self.piece(piece.name, inexact(piece.pose)) for piece in state.standing]
        super().__init__(self.castle.ground, standing if shifted is None else shifted)

    def outline(self, name: str) -> Outline:
        return outline_of(self._setup.piece(name))

    def piece(self, name: str, pose: Pose) -> Piece:
        return piece_of(self._setup.piece(name)).at(pose)

    def hovering(self, name: str, aim: Pose, gap_mm: float) -> Piece | None:
        """The piece brought down from above to near contact, if the hand will let go there."""
        outline = self.outline(name)
        piece = self.piece(name, self.lowered_from_above(outline, aim).moved(dy=gap_mm))
        return piece if self.welcomes(piece) else None

    def welcomes(self, piece: Piece) -> bool:
        """What would stand on the floor must also be wholly inside the recess."""
        if not self.is_legal(piece):
            return False
        seated = piece.at(self.lowered(piece.outline, piece.pose))
        is_low = seated.bottom <= FLOOR_DROP_SIZES * piece.outline.size  # it may slip to the floor
        return not is_low or abs(seated.points[:, 0]).max() <= self.castle.recess_width / 2

    def is_legal(self, piece: Piece) -> bool:
        """What a log may hold: over the recess, and for Rosalie high up."""
        outline, pose = piece.outline, piece.pose
        if (
            abs(pose.x) > self.castle.recess_width / 2
            or not 0 <= pose.y <= self.top + REACH_ABOVE_MM
        ):
            return False
        part = self.lands_on(outline, pose)
        if piece.name != ROSALIE or part is Role.CASTLE:
            return part is not Role.RIM
        return part is None and self.met_first(outline, pose).top >= _lowest_roof_mm(self.castle)


@lru_cache(16)
def _lowest_roof_mm(castle: Castle) -> float:
    roofs, (left, right) = Obstacles(castle.ground, ()), castle.top_span
    return min(
        roofs.top_between(x, x + _ROOF_MM) for x in np.arange(left, right, _ROOF_MM).tolist()
    )


def logged_path(path: Path, site: Site) -> HandPath:
    """`site` is as it was before the hand came."""
    unmoved = set(path.stack) == set(site.standing)
    stack = None if unmoved else tuple(Standing(p.name, _as_turned(p.pose)) for p in path.stack)
    return HandPath(_as_turned(path.piece.pose), tuple(path.aims), stack, path.firm)


def judge(state: Stacking, seat: Seat, action: Action, watched: bool = True) -> Ruling:
    if not isinstance(action, Place) or action.release is None:
        raise IllegalAction("a placement needs the pose at which the piece is let go")
    site, hand = Site(state), state.setup.hand_of(seat)
    piece, take_back = site.piece(action.piece, inexact(action.release)), action.piece == ROSALIE
    if action.path and hand is Hand.REAL:
        path = _path_of(action.path, action.piece, site)
        settled = follow_path(site.ground, site.standing, path, take_back=take_back, filmed=watched)
    elif action.path:
        raise IllegalAction("only the real hand has a path")
    elif not site.is_legal(piece):
        raise IllegalAction(f"the hand will not let go of {piece.name} there")
    elif site.overlaps(piece.outline, piece.pose):
        raise IllegalAction(f"{piece.name} would overlap something there")
    else:
        drop = site.drop(piece, gently=hand is Hand.GENTLE)
        settled = settle(site.ground, site.standing, drop, take_back=take_back, filmed=watched)
    standing = tuple(Standing(piece.name, exact(piece.pose)) for piece in settled.standing)
    return Ruling(replace(action, landing=Landing(standing, settled.fallen)), settled)


def _path_of(logged: HandPath, name: str, site: Site) -> Path:
    aims, stack = [Aim(*aim) for aim in logged.aims], tuple(site.standing)
    if logged.stack is not None:
        if sorted(one.name for one in logged.stack) != sorted(piece.name for piece in stack):
            raise IllegalAction("the hand's path begins with other pieces")
        stack = tuple(site.piece(one.name, inexact(one.pose)) for one in logged.stack)
    numbers = [
        *logged.start,
        *(n for aim in aims for n in aim),
        *(n for one in logged.stack or () for n in one.pose),
    ]
    if sum(abs(aim.ticks) for aim in aims) > MOST_TICKS or max(map(abs, numbers)) > _LARGEST_NUMBER:
        raise IllegalAction("the hand's path is too long")
    return Path(stack, site.piece(name, inexact(logged.start)), aims, logged.firm)
