"""A panel that is tiled from its corners, beside the same one rasterised whole."""

import numpy as np
import pytest
from pygame import surfarray

from cloudcastle.game.ui.kit import palette, shapes
from cloudcastle.game.ui.kit.canvas import Canvas, blank, box


@pytest.mark.usefixtures("window")
@pytest.mark.parametrize("opacity", [0.6, 1])
@pytest.mark.parametrize(
    ("width", "height", "radius"), [(900, 600, 52), (700, 40, 24), (30, 500, 36), (8, 8, 16)]
)
def test_it_has_no_seams(width, height, radius, opacity):
    tiled, whole = Canvas(blank((1280, 800))), Canvas(blank((1280, 800)))
    look, middle = (radius, palette.CREAM, palette.GOLD, opacity), tiled.area.center
    for canvas in (tiled, whole):
        canvas.flood(palette.BLUE)
    tiled.panel(box(middle, width, height), *look)
    whole.picture(shapes.panel(width, height, *look), middle, width + 2 * shapes.SHADOW)
    for canvas in (tiled, whole):
        canvas.finish()
    one, other = (surfarray.array3d(canvas.screen).astype(int) for canvas in (tiled, whole))
    assert np.abs(one - other).max() <= 8
