import numpy as np
import pygame
import pytest
import shapely
from pygame import FRect, Vector2

from cloudcastle.game.ui.render.offscreen import png_canvas
from cloudcastle.game.ui.stacks.camera import Camera
from cloudcastle.game.ui.stacks.ground import BOARD, draw_ground, fit_camera
from cloudcastle.game.ui.stacks.pieces import draw_pieces, piece_picture
from cloudcastle.physics.files.outlines import named_outlines
from cloudcastle.physics.model import Outline, Piece, Pose, Role, Solid, Stack, slab

CUP = [(0, 0), (1, 0), (1, 0.7), (0.8, 0.7), (0.8, 0.2), (0.3, 0.2), (0.3, 0.5), (0, 0.5)]


@pytest.fixture
def painted(tmp_path):
    def paint(draw):
        with png_canvas((1280, 800), tmp_path / "out.png") as canvas:
            draw(canvas)
        return pygame.surfarray.array3d(canvas.screen).any(axis=2)

    return paint


@pytest.mark.parametrize("size_mm", [0.5, 40, 10_000])
def test_a_concave_block_of_any_size_is_painted_just_where_its_outline_is(painted, size_mm):
    outline = Outline.around_centre((x * size_mm, y * size_mm) for x, y in CUP)
    piece = Piece("cup", outline, Pose(size_mm, size_mm, 0.3, flip=True))
    room = FRect(100, 100, 600, 500)
    camera = fit_camera(Stack((), (piece,)), room)
    shape = shapely.Polygon([tuple(camera.to_screen(tuple(point))) for point in piece.points])

    paint = painted(lambda canvas: draw_pieces(canvas, [piece], camera))

    x, y = np.indices(paint.shape) + 0.5
    assert shapely.box(*room.topleft, *room.bottomright).buffer(0.01).contains(shape)
    assert shape.area > 20_000
    assert shapely.contains_xy(shape.buffer(3), x[paint], y[paint]).all()
    assert paint[shapely.contains_xy(shape.buffer(-3), x, y)].all()


def test_a_table_far_wider_than_the_screen_ends_at_its_edge_and_has_a_leg_there(painted):
    table = (Solid(slab(-1e6, 10), Role.FLOOR),)
    camera = Camera(Vector2(600, 400), 20)

    paint = painted(lambda canvas: draw_ground(canvas, table, camera))

    assert paint[:799, 402].all()
    assert not paint[802:].any()
    assert not paint[:, :398].any()
    legs = np.nonzero(paint[:, 400 + BOARD + 20])[0]
    assert 700 < legs.min() < legs.max() < 800


def test_a_fixed_piece_larger_than_the_screen_is_drawn(painted):
    wall = Piece("wall", Outline.box(10_000, 10_000), Pose(-5000, 0))
    camera = Camera(Vector2(600, 400), 50)

    paint = painted(lambda canvas: draw_ground(canvas, (Solid(wall, Role.FLOOR),), camera))

    assert paint[:598].all()
    assert not paint[602:].any()


def test_the_games_outlines_get_their_drawn_pictures():
    def picture(name, outline):
        return piece_picture(Piece(name, named_outlines()[outline], Pose(0, 0)))

    assert picture("anything", "blue-cloud") == "pieces/blue-cloud"
    assert picture("stardust", "unicorn") == "pieces/stardust"
    assert len({picture(str(number), "unicorn") for number in range(4)}) == 4
