"""A puzzle's world: what must be in sight, its ground and its goal."""

from collections.abc import Sequence

import numpy as np
from pygame import FRect, Vector2

from cloudcastle.game.puzzles import Puzzle, Reach, Shake, StackAll, Star, Tower
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.puzzles.looks import art_of, draw_setting, picture_of
from cloudcastle.game.ui.scenes.puzzles.materials import is_wooden
from cloudcastle.game.ui.stacks.camera import Camera
from cloudcastle.game.ui.stacks.ground import draw_ground, is_slab
from cloudcastle.game.ui.stacks.pieces import draw_piece
from cloudcastle.game.ui.widgets.animation import wave
from cloudcastle.physics.model import GROUND, Piece

_GOAL_NAMES = {
    StackAll: "stand-all",
    Tower: "stack-all",
    Star: "star",
    Reach: "reach",
    Shake: "shake",
}
_WIDEST_TABLE = 4  # in widths of what stands on it; a wider one runs out of sight
_STAR_WIDTH = 2.3  # in radii: its points stand out of the circle that counts
_LARGEST_STAR = 400
_FLAG, _DOT, _DOT_STEP = 96, 12, 20


def goal_name(puzzle: Puzzle) -> str:
    return _GOAL_NAMES[type(puzzle.goal)]


def solved_pieces(puzzle: Puzzle) -> list[Piece]:
    return [puzzle.pieces[name].at(pose) for name, pose in puzzle.solution]


def _extent(puzzle: Puzzle, built: Sequence[Piece] = ()) -> tuple[float, float, float, float]:
    ground, goal = puzzle.stack.ground, puzzle.goal
    fixed = [solid.body for solid in ground if not is_slab(solid)]
    things = [*puzzle.stack.pieces, *(built or solved_pieces(puzzle)), *fixed]
    points = [piece.points for piece in things] or [np.zeros((1, 2))]
    if not (built or puzzle.solution):
        height = sum(piece.outline.size for piece in puzzle.supply)
        around = np.array([(-height, height), (height, height)])
        points.append(np.concatenate(points).max(axis=0) + around)
    if isinstance(goal, Star):
        points.append(np.array([(-1, -1), (1, 1)]) * goal.radius + (goal.x, goal.y))
    if isinstance(goal, Reach):
        points.append(np.array([(goal.x, 0.0)]))
    size = np.ptp(np.concatenate(points), axis=0).max()
    for table in (solid.body for solid in ground if is_slab(solid)):
        if np.ptp(table.points[:, 0]) < _WIDEST_TABLE * size:
            points.append(np.array([(x, table.top) for x in table.points[:, 0]]))
    every = np.concatenate(points)
    (left, bottom), (right, top) = every.min(axis=0), every.max(axis=0)
    return float(left), float(right), min(0.0, float(bottom)), float(top)


def camera_for(
    puzzle: Puzzle,
    room: FRect,
    spare: float = 0.0,
    closest: float = np.inf,
    built: Sequence[Piece] = (),
) -> Camera:
    """Stands it on the bottom of `room`. `spare` is space for the hand, in its largest pieces."""
    left, right, bottom, top = _extent(puzzle, built)
    spare_mm = spare * max(piece.outline.size for piece in puzzle.supply)
    scale = min(
        closest, room.width / (right - left + spare_mm / 2), room.height / (top - bottom + spare_mm)
    )
    return Camera(Vector2(room.midbottom) + Vector2(-(left + right) / 2, bottom) * scale, scale)


def draw_puzzle_ground(canvas: Canvas, puzzle: Puzzle, camera: Camera) -> None:
    draw_setting(canvas, puzzle, camera)
    draw_ground(canvas, puzzle.stack.ground, camera)
    for body in (solid.body for solid in puzzle.stack.ground if solid.body.name != GROUND):
        if art_of(puzzle, body.name) or body.colour or not is_wooden(body):
            draw_piece(canvas, picture_of(puzzle, body), camera.sight(body.pose))


def draw_goal(canvas: Canvas, puzzle: Puzzle, camera: Camera, least_star: int = 0) -> None:
    match puzzle.goal:
        case Star(x, y, radius):
            centre, width = (
                camera.to_screen((x, y)),
                round(_STAR_WIDTH * radius * camera.units_a_mm),
            )
            width = min(max(width, least_star), _LARGEST_STAR)
            sway = 12 * (wave(canvas.time_s, 2.4) - 0.5) if canvas.time_s else 0
            canvas.picture(svg.halo(palette.WHITE), centre, 1.7 * width, alpha=0.8)
            canvas.picture("scenery/star", centre, width, degrees=sway)
        case Reach(x):
            foot, head = camera.to_screen((x, 0)), camera.to_screen((x, _extent(puzzle)[3]))
            for y in range(round(head.y) - _DOT_STEP, round(foot.y) + 3 * _DOT_STEP, _DOT_STEP):
                canvas.picture(svg.dot(palette.DEEP_PINK), (foot.x, y), _DOT)
            canvas.picture("puzzles/flag", head - (0, _FLAG / 2 + _DOT_STEP), _FLAG, flip=x < 0)
