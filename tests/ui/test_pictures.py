import io
from random import Random

import numpy as np
import pygame
import pytest
import shapely

from cloudcastle.game.rules.stacking.state import UNICORNS
from cloudcastle.game.ui.render.offscreen import png_bytes
from cloudcastle.game.ui.render.sprites import natural_size, rasterised
from cloudcastle.physics.files.outlines import named_castles, named_outlines

PX_A_MM = 8
SHAPES = {
    **{name: outline.corners for name, outline in named_outlines().items() if name != "unicorn"},
    **dict.fromkeys(UNICORNS, named_outlines()["unicorn"].corners),
}
SHAPES |= {name: castle.corners for name, castle in named_castles().items()}


@pytest.mark.parametrize("name", SHAPES)
def test_a_picture_and_its_collision_shape_agree_within_half_a_millimetre(name):
    width, height = natural_size(f"pieces/{name}")
    alpha = pygame.surfarray.array_alpha(rasterised(f"pieces/{name}", round(width * PX_A_MM)))
    across, down = (np.indices(alpha.shape) + 0.5) / PX_A_MM
    x, y, painted = across - width / 2, height / 2 - down, alpha > 127
    shape = shapely.Polygon(SHAPES[name])

    assert shapely.contains_xy(shape.buffer(0.5), x[painted], y[painted]).all()
    assert painted[shapely.contains_xy(shape.buffer(-0.5), x, y)].all()


def test_a_png_reads_back_to_the_last_pixel():
    noise = pygame.image.frombytes(Random(1).randbytes(3 * 37 * 23), (37, 23), "RGB")
    read = pygame.image.load(io.BytesIO(png_bytes(noise)))
    assert pygame.image.tobytes(read, "RGB") == pygame.image.tobytes(noise, "RGB")
