"""Makes a puzzle of a drawing."""

import math
from collections.abc import Iterator
from contextlib import suppress

from cloudcastle.game.puzzles.from_stack import puzzle_text
from cloudcastle.physics.engine.settle import settle
from cloudcastle.physics.errors import InputError
from cloudcastle.physics.files.drawn import DrawnCastle, DrawnPiece
from cloudcastle.physics.files.stacks import GroundEntry, PieceEntry, StackFile, resolve
from cloudcastle.physics.model import centroid

_TABLE = GroundEntry(left=-80, right=80)
_PLINTHS = (
    PieceEntry(name="lower", box=(140, 22), drop_at=0),
    PieceEntry(name="upper", box=(110, 22), drop_at=0),
)
_ANGLES = (0, 90, -90, 180, 45, -45, 135, -135)
_PLACES_MM = (0, -30, 30, -60, 60, -150, 150)


def drawing_puzzle_text(shape: DrawnPiece | DrawnCastle) -> str:
    """A piece is lifted to a star, and a castle is built on. Raises `InputError`."""
    for stack in _on_castle(shape) if isinstance(shape, DrawnCastle) else _on_plinths(shape):
        with suppress(InputError):
            return puzzle_text(stack)
    raise InputError("no steady stack could be made of this drawing")


def _on_plinths(piece: DrawnPiece) -> Iterator[StackFile]:
    """As it comes to rest, upright if it will."""
    x, y = centroid(piece.outline)
    corners = tuple((round(a - x, 2), round(b - y, 2)) for a, b in piece.outline)
    entry = PieceEntry(
        name="drawing", polygon=corners, colour=piece.colour, ink=piece.ink, drop_at=0
    )

    def turned(degrees: float) -> StackFile:
        top = entry.model_copy(update={"angle": degrees})
        return StackFile(ground=_TABLE, pieces=(*_PLINTHS, top))

    for degrees in _ANGLES:
        stack = resolve(turned(degrees))
        for rested in settle(stack.ground, stack.pieces, filmed=False).standing:
            if rested.name == entry.name:
                yield turned(round(math.degrees(rested.pose.angle), 1))


def _on_castle(castle: DrawnCastle) -> Iterator[StackFile]:
    for x in _PLACES_MM:
        block = PieceEntry(name="block", box=(56, 20), drop_at=x)
        foal = PieceEntry(name="foal", piece="foal", drop_at=x)
        yield StackFile(ground=GroundEntry(castle=castle), pieces=(block, foal))
