"""A drawing has the moods of a unicorn, and what she drew apart looks apart."""

import numpy as np
import pygame
import pytest
import shapely

from cloudcastle.game.ui.render.sprites import natural_size, rasterised
from cloudcastle.game.ui.stacks.crayon_art import shape_picture
from cloudcastle.game.ui.stacks.faces import Mood
from cloudcastle.physics.sketch import shaped
from support import artist

PX_A_MM = 6


def drawn(strokes):
    shape = shaped(artist.upright(strokes), False, 10, 9)
    return shapely.Polygon(shape.corners), shape_picture(shape.corners, "pink", False, shape.ink)


def painted(picture):
    """The x, the y, the opacity and the colour of each pixel."""
    width, height = natural_size(picture)
    surface = rasterised(picture, round(width * PX_A_MM))
    alpha = pygame.surfarray.array_alpha(surface)
    across, down = (np.indices(alpha.shape) + 0.5) / PX_A_MM
    return across - width / 2, height / 2 - down, alpha, pygame.surfarray.array3d(surface)


@pytest.mark.parametrize("thing", artist.THINGS)
def test_every_mood_looks_different_and_stays_on_the_piece(thing):
    outline, picture = drawn(artist.THINGS[thing])
    looks = set()
    for mood in Mood:
        x, y, alpha, colours = painted(picture.showing(mood))
        assert shapely.contains_xy(outline.buffer(0.5), x[alpha > 127], y[alpha > 127]).all()
        looks.add(colours.tobytes())
    assert len(looks) == len(Mood)


def test_it_is_the_eyes_that_she_drew_that_blink():
    outline, picture = drawn(artist.THINGS["person"])
    _, y, _, calm = painted(picture)
    changed = (calm != painted(picture.showing(Mood.BLINK))[3]).any(axis=2)
    _, foot, _, top = outline.bounds
    assert y[changed].min() > foot + 0.8 * (top - foot)  # the head is the top quarter


def test_the_stalk_to_a_part_that_she_drew_apart_is_nearly_clear():
    _, picture = drawn([("blue", artist.oval(x, 0, 60, 60)) for x in (-200, 200)])
    x, y, alpha, _ = painted(picture)
    assert (alpha[(abs(x) < 15) & (abs(y) < 2)] < 64).mean() > 0.7
    assert (alpha[(abs(abs(x) - 34) < 3) & (abs(y) < 3)] == 255).all()
