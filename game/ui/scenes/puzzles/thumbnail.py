"""A puzzle in a small round picture: what there is to build with, or what was built."""

from functools import partial

import pygame
from pygame import FRect, Surface, Vector2

from cloudcastle.game.puzzles import Puzzle, Star
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.render.offscreen import thumbnail
from cloudcastle.game.ui.render.sprites import rasterised
from cloudcastle.game.ui.scenes.puzzles.materials import material_picture
from cloudcastle.game.ui.scenes.puzzles.view import (
    camera_for,
    draw_goal,
    draw_puzzle_ground,
    solved_pieces,
)
from cloudcastle.game.ui.scenes.puzzles.walker import Stone
from cloudcastle.game.ui.stacks.camera import Sighting
from cloudcastle.game.ui.stacks.pieces import draw_piece

_SIZE = 440
_ROOM = FRect(70, 70, 300, 270)
_FLOATING = (Vector2(112, 178), 0.25), (Vector2(328, 178), -0.25), (Vector2(220, 92), 0.1)
_FLOATING_RADIUS = 84
_DISC = svg.document(100, 100, '<circle r="50" fill="#fff"/>')


def draw_thumbnail(
    canvas: Canvas, stone: Stone, solved: bool, centre: Vector2, size: float
) -> None:
    paint = partial(_painted, stone.puzzle, solved, canvas.px(size))
    key = stone.key, "thumbnail", solved, size
    canvas.surface(canvas.sprites.originals.get(key, paint), centre)


def _painted(puzzle: Puzzle, solved: bool, size_px: int) -> Surface:
    picture = thumbnail((size_px, size_px), _SIZE, partial(_draw, puzzle, solved))
    picture.blit(rasterised(_DISC, size_px), special_flags=pygame.BLEND_RGBA_MIN)
    return picture


def _draw(puzzle: Puzzle, solved: bool, canvas: Canvas) -> None:
    canvas.flood(palette.CREAM)
    camera = camera_for(puzzle, _ROOM)
    draw_puzzle_ground(canvas, puzzle, camera)
    built = solved_pieces(puzzle) if solved else []
    for piece in (*puzzle.stack.pieces, *built):
        draw_piece(canvas, material_picture(piece), camera.sight(piece.pose))
    if not built:
        places = _FLOATING[:2] if isinstance(puzzle.goal, Star) else _FLOATING
        for piece, (place, angle) in zip(puzzle.supply, places, strict=False):
            scale = min(1.5 * camera.units_a_mm, _FLOATING_RADIUS / piece.outline.radius)
            draw_piece(canvas, material_picture(piece), Sighting(place, scale, angle))
    draw_goal(canvas, puzzle, camera, least_star=90)
