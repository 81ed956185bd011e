"""The photo of a solved puzzle, in its land."""

from typing import NamedTuple

from pygame import FRect, Surface

from cloudcastle.game.puzzles import Attempt
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.render.surfaces import opaque
from cloudcastle.game.ui.scenes.puzzles.lands import draw_site
from cloudcastle.game.ui.scenes.puzzles.looks import draw_trimmings, picture_of
from cloudcastle.game.ui.scenes.puzzles.view import camera_for, draw_goal, draw_puzzle_ground
from cloudcastle.game.ui.stacks.faces import Mood, draw_with_mood

_SIZE_PX, _ROOM = (960, 800), FRect(120, 120, 720, 530)


class Prints(NamedTuple):
    """Two threads cannot use one surface."""

    to_show: Surface
    to_keep: Surface


def photograph(attempt: Attempt, land: str) -> Prints:
    canvas, puzzle = Canvas(opaque(_SIZE_PX), unit=1), attempt.puzzle
    camera = camera_for(puzzle, _ROOM, closest=4.5, built=attempt.standing)
    draw_site(canvas, land)
    draw_puzzle_ground(canvas, puzzle, camera)
    draw_trimmings(canvas, puzzle, attempt.standing, camera)
    for piece in attempt.standing:
        draw_with_mood(canvas, picture_of(puzzle, piece), camera.sight(piece.pose), Mood.GIGGLE)
    draw_goal(canvas, puzzle, camera)
    canvas.finish()
    return Prints(canvas.screen, canvas.screen.copy())
