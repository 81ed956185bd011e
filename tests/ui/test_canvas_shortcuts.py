"""Tiling, cropping and shifting pictures must leave them where they belong."""

import numpy as np
import pytest
from pygame import Vector2, surfarray

from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.render.surfaces import opaque
from cloudcastle.game.ui.stacks.camera import Camera
from cloudcastle.game.ui.stacks.ground import draw_ground
from support.blocks import FLOOR


@pytest.mark.usefixtures("window")
@pytest.mark.parametrize("opacity", [0.6, 1])
@pytest.mark.parametrize(
    ("width", "height", "radius"), [(900, 600, 52), (700, 40, 24), (30, 500, 36), (8, 8, 16)]
)
def test_a_tiled_panel_looks_like_a_whole_one(width, height, radius, opacity):
    tiled, whole = Canvas(opaque((1280, 800))), Canvas(opaque((1280, 800)))
    look, middle = (radius, palette.CREAM, palette.GOLD, opacity), tiled.area.center
    for canvas in (tiled, whole):
        canvas.flood(palette.BLUE)
    tiled.panel(box(middle, width, height), *look)
    whole.picture(svg.panel(width, height, *look), middle, width + 2 * svg.SHADOW)
    for canvas in (tiled, whole):
        canvas.finish()
    one, other = (surfarray.array3d(canvas.screen).astype(int) for canvas in (tiled, whole))
    assert np.abs(one - other).max() <= 8


@pytest.mark.usefixtures("window")
@pytest.mark.parametrize(("degrees", "scale"), [(0, 0.5), (90, 1), (33, 0.8), (-140, 1.2)])
@pytest.mark.parametrize("flip", [False, True])
def test_a_mark_near_a_corner_turns_about_the_middle_of_its_picture(degrees, scale, flip):
    canvas, middle = Canvas(opaque((1280, 800))), Vector2(640, 400)
    marked = svg.document(400, 300, '<circle cx="150" cy="-100" r="20" fill="#fff"/>')
    canvas.picture(marked, middle, 400, degrees=degrees, scale=scale, flip=flip)
    canvas.finish()
    seen = np.argwhere(surfarray.array_red(canvas.screen) > 127).mean(axis=0) + 0.5
    expected = middle + Vector2(-150 if flip else 150, -100).rotate(-degrees) * scale
    assert expected.distance_to(seen.tolist()) < 2


@pytest.mark.usefixtures("window")
@pytest.mark.parametrize("tilt", [0, 0.2])
@pytest.mark.parametrize("origin", [(640, 512), (577, 449), (703, 575)])
def test_a_floor_is_where_the_camera_says_from_edge_to_edge(origin, tilt):
    canvas, camera = Canvas(opaque((1280, 800))), Camera(Vector2(origin), 8.0, tilt)
    draw_ground(canvas, FLOOR, camera)
    canvas.finish()
    tops = (surfarray.array_red(canvas.screen) > 60).argmax(axis=1)
    expected = origin[1] - (np.arange(1280) - origin[0]) * np.tan(tilt)
    assert np.abs(tops - expected).max() < 2.5
