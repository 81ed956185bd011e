"""The engine against closed forms."""

import math
from dataclasses import replace

import pytest
import shapely

from cloudcastle.physics.convex import convex_parts
from cloudcastle.physics.engine.settle import settle
from cloudcastle.physics.engine.world import STEP_HZ, World
from cloudcastle.physics.files.outlines import named_castles, named_outlines
from cloudcastle.physics.model import Outline, Pose, Role, Solid, centroid, slab
from support.blocks import FLOOR, block, ledge, set_down

ELL = [(0, 0), (30, 0), (30, 10), (10, 10), (10, 30), (0, 30)]
COMB = [(0, 0), (50, 0), (50, 30), (40, 5), (30, 30), (20, 5), (10, 5), (5, 5), (0, 30)]


def moves_on_a_slope(piece, degrees, ground_friction=0.5):
    angle = math.radians(degrees)

    def tilted(body):
        x, y = body.pose[:2]
        cos, sin = math.cos(angle), math.sin(angle)
        return body.at(Pose(x * cos - y * sin, x * sin + y * cos, angle))

    piece, slope = tilted(piece), tilted(slab(-500, 500, friction=ground_friction))
    world = World((Solid(slope, Role.FLOOR),), [piece])
    world.ramp_gravity()
    world.step(STEP_HZ // 2)
    return piece.outline.travel(piece.pose, world.poses()[0]) > 1


def overhang(share, side):
    """Ten blocks of length 50; the kth from the top juts 25 / k beyond the one below."""
    blocks, right = [], 0.0
    for layer, k in enumerate(range(10, 0, -1)):
        right += share * 25 / k
        blocks.append(block(str(k), side * (right - 25), 200 + 15 * layer))
    return (*FLOOR, ledge(200, right=0 if side > 0 else 400)), blocks


@pytest.mark.parametrize(
    ("own", "ground", "friction"), [(0.5, 0.5, 0.5), (0.2, 0.2, 0.2), (0.1, 0.9, 0.3)]
)
def test_a_block_slides_at_the_arctangent_of_the_geometric_mean_friction(own, ground, friction):
    flat, limit = block("flat", 0, 0, friction=own), math.degrees(math.atan(friction))
    assert not moves_on_a_slope(flat, limit - 0.5, ground)
    assert moves_on_a_slope(flat, limit + 0.5, ground)


@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize(("width", "height"), [(15, 50), (10, 80)])
def test_a_block_tips_at_the_arctangent_of_width_over_height(width, height, side):
    tall, limit = block("tall", 0, 0, width, height), math.degrees(math.atan(width / height))
    assert not moves_on_a_slope(tall, side * (limit - 0.5))
    assert moves_on_a_slope(tall, side * (limit + 0.5))


@pytest.mark.parametrize("side", [-1, 1])
def test_99_percent_of_the_ten_block_overhang_stands(side):
    ground, blocks = overhang(0.99, side)
    settled = settle(ground, blocks)
    assert settled.fallen == ()
    assert max(abs(piece.pose.angle) for piece in settled.standing) < math.radians(1)


@pytest.mark.parametrize("side", [-1, 1])
def test_101_percent_of_the_ten_block_overhang_falls(side):
    assert settle(*overhang(1.01, side)).fallen


@pytest.mark.parametrize("standing", [[], [block("bystander", 300, 0)]])
def test_a_dropped_piece_falls_at_full_gravity_from_the_first_moment(standing):
    film = settle(FLOOR, standing, set_down(block("a", 0, 0), from_mm=300)).films[0]
    for time_s in (0.1, 0.2):
        fallen_mm = 307.5 - film.poses_at(time_s)["a"].y
        assert fallen_mm == pytest.approx(9810 * time_s**2 / 2, rel=0.02)


def test_wood_does_not_bounce():
    film = settle(FLOOR, [], set_down(block("a", 0, 0), from_mm=50)).films[0]
    heights = [frame[0].y for frame in film.frames]
    landed = next(index for index, y in enumerate(heights) if y < 7.6)
    assert max(heights[landed:]) < 8


def test_a_collapse_is_the_same_to_the_bit_in_any_order_of_the_pieces():
    ground, blocks = overhang(1.2, 1)
    first = settle(ground, blocks)
    assert first.fallen
    assert settle(ground, blocks) == first
    assert settle(ground, blocks[::-1]) == first


def test_settling_an_untouched_stack_200_times_changes_nothing():
    post, plank = block("post", 0, 0, 20, 20), block("plank", 32, 21, 90, 8)
    leaning = plank.at(plank.pose.moved(dy=2))
    stack = settle(FLOOR, [post], set_down(leaning)).standing
    stack = again = settle(FLOOR, stack, set_down(block("top", -5, 30, 12, 12))).standing
    assert len(stack) >= 2
    for _ in range(200):
        again = settle(FLOOR, again).standing
    assert again == stack


def test_a_block_has_the_mass_and_inertia_of_a_rectangle():
    piece = block("a", 0, 0)
    assert piece.mass_g == pytest.approx(5 * 1.5 * 1 * 0.72)
    assert piece.outline.gyration_mm2 == pytest.approx((50**2 + 15**2) / 12)
    assert replace(piece, density=1.44).mass_g == pytest.approx(2 * piece.mass_g)


@pytest.mark.parametrize("corners", [ELL, ELL[::-1]])
def test_a_concave_outline_has_its_area_and_centre_in_either_winding(corners):
    assert centroid(corners) == pytest.approx((11, 11))  # (300 * 15 + 200 * 5) / 500
    assert Outline.around_centre(corners).area == pytest.approx(500)


def test_a_piece_is_mirrored_before_it_is_turned():
    corners = Outline(((2, 0), (-1, 1), (-1, -1))).at(Pose(0, 0, math.pi / 2, flip=True))
    assert corners[:, 1].min() == pytest.approx(-2)


OUTLINES = {
    **named_outlines(),
    **{name: Outline.around_centre(castle.corners) for name, castle in named_castles().items()},
    "ell": Outline.around_centre(ELL),
    "comb": Outline.around_centre(COMB),
}


@pytest.mark.parametrize("name", OUTLINES)
def test_convex_parts_cover_the_outline_exactly_once(name):
    for outline in (OUTLINES[name], OUTLINES[name].mirrored):
        whole = shapely.Polygon(outline.corners)
        parts = [shapely.Polygon(part) for part in convex_parts(outline)]
        assert all(part.convex_hull.area == pytest.approx(part.area) for part in parts)
        assert sum(part.area for part in parts) == pytest.approx(whole.area)
        assert shapely.union_all(parts).symmetric_difference(whole).area < 1e-6
