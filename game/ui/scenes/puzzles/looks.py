"""What makes a built-in puzzle look like its name.

In `art/puzzles/`, in millimetres: `NAME` lies behind it, `NAME.PIECE` is a piece, and
`NAME.PIECE.trim` decorates that piece once the puzzle is solved. Each may be missing.
"""

from collections.abc import Iterable

from cloudcastle.game.puzzles import BUILT_IN, Puzzle
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.render.sprites import read_art
from cloudcastle.game.ui.scenes.puzzles.materials import material_picture
from cloudcastle.game.ui.scenes.puzzles.walker import built_in
from cloudcastle.game.ui.stacks.camera import Camera
from cloudcastle.game.ui.stacks.pieces import draw_piece
from cloudcastle.physics.model import Piece, Pose


def art_of(puzzle: Puzzle, *parts: str) -> str | None:
    """An edited copy has none, since its shapes may differ."""
    name = ".".join((f"puzzles/{puzzle.name}", *parts))
    is_drawn = puzzle.name in BUILT_IN and name in read_art()
    return name if is_drawn and puzzle == built_in(puzzle.name) else None


def picture_of(puzzle: Puzzle, piece: Piece) -> str:
    return art_of(puzzle, piece.name) or material_picture(piece)


def draw_setting(canvas: Canvas, puzzle: Puzzle, camera: Camera) -> None:
    if setting := art_of(puzzle):
        draw_piece(canvas, setting, camera.sight(Pose(0, 0)))


def draw_trimmings(
    canvas: Canvas, puzzle: Puzzle, pieces: Iterable[Piece], camera: Camera, alpha: float = 1.0
) -> None:
    for piece in pieces:
        if trim := art_of(puzzle, piece.name, "trim"):
            draw_piece(canvas, trim, camera.sight(piece.pose), alpha)
