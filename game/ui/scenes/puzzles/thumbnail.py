"""A puzzle in a small round picture: what there is to build with, or what was built."""

from functools import partial

import pygame
from pygame import FRect, Surface, Vector2

from cloudcastle.game.puzzles import BUILT_IN, Puzzle
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.render.offscreen import thumbnail
from cloudcastle.game.ui.render.sprites import rasterised
from cloudcastle.game.ui.scenes.puzzles.looks import art_of, draw_trimmings, picture_of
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
_ROOM = FRect(55, 50, 330, 300)
_FLOATING = (Vector2(122, 178), 0.25), (Vector2(318, 178), -0.25)
_ASIDE = (Vector2(112, 128), 0.25), (Vector2(328, 128), -0.25)
_FLOATING_RADIUS, _ASIDE_RADIUS = 100, 66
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
    """Until it is solved, where the last animals and clouds go is left to find."""
    canvas.flood(_tint(puzzle))
    camera = camera_for(puzzle, _ROOM)
    draw_puzzle_ground(canvas, puzzle, camera)
    built = solved_pieces(puzzle)
    while built and not (solved or art_of(puzzle, built[-1].name)):
        built.pop()
    draw_trimmings(canvas, puzzle, built, camera)
    for piece in (*puzzle.stack.pieces, *built):
        draw_piece(canvas, picture_of(puzzle, piece), camera.sight(piece.pose))
    placed = {piece.name for piece in built}
    waiting = [piece for piece in reversed(puzzle.supply) if piece.name not in placed]
    places, radius = (_ASIDE, _ASIDE_RADIUS) if built else (_FLOATING, _FLOATING_RADIUS)
    for piece, (place, angle) in zip(waiting, places, strict=False):
        scale = min(1.5 * camera.units_a_mm, radius / piece.outline.radius)
        draw_piece(canvas, picture_of(puzzle, piece), Sighting(place, scale, angle))
    draw_goal(canvas, puzzle, camera, least_star=70)


def _tint(puzzle: Puzzle) -> str:
    """Neighbours differ."""
    if puzzle.name not in BUILT_IN:
        return palette.CREAM
    colour = palette.RAINBOW[BUILT_IN.index(puzzle.name) % len(palette.RAINBOW)]
    return palette.mixed(colour, palette.WHITE, 0.68)
