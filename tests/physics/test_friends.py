"""Each sky friend's trait, against mechanics."""

import math
from itertools import pairwise

import pytest

from cloudcastle.physics import build_stack, check_stack
from cloudcastle.physics.engine.world import STEP_HZ, World
from cloudcastle.physics.files.outlines import named_piece
from cloudcastle.physics.model import GRAVITY_MM_S2

CLOUD = "white-cloud"


def on(kind, x=0.0, **more):
    return {"piece": kind, "drop_at": x, **more}


def fixed(**shape):
    return {"at": (0, 0), "fixed": True, **shape}


def film(pieces, seconds=0.5, tilt_deg=0.0, hz=60):
    """The last piece's poses, with gravity turned as if the table fell away to the right."""
    stack = build_stack(pieces)
    world, tilt = World(stack.ground, stack.pieces), math.radians(tilt_deg)
    world.pull(GRAVITY_MM_S2 * math.sin(tilt), -GRAVITY_MM_S2 * math.cos(tilt))
    index = world.pieces.index(stack.pieces[-1])
    poses = [world.poses()[index]]
    for _ in range(round(seconds * hz)):
        world.step(STEP_HZ // hz)
        poses.append(world.poses()[index])
    return poses


def stays(pieces, tilt_deg=0.0):
    start, *_, end = film(pieces, tilt_deg=tilt_deg)
    return math.dist(start[:2], end[:2]) < 5


def test_the_dachshund_bridges_a_gap_that_is_wider_than_a_cloud():
    piers = [fixed(box=(30, 60), at=(x, 30)) for x in (-60, 60)]
    assert film([*piers, on("dachshund", 10)])[-1].y > 60
    assert film([*piers, on(CLOUD)])[-1].y < 60


@pytest.mark.parametrize(("kind", "friction"), [("octopus", 2.0), ("penguin", 0.02)])
def test_on_wood_it_slides_at_the_arctangent_of_the_mean_friction(kind, friction):
    limit = math.degrees(math.atan(math.sqrt(friction * 0.5)))  # 45 and 5.7; a cloud's is 26.6
    assert stays([on(kind)], limit - 1)
    assert not stays([on(kind)], limit + 1)


def test_the_elephant_stands_on_the_table_astride_a_block():
    astride = film([fixed(box=(30, 22), at=(0, 11)), on("elephant", 9)])[-1]
    assert astride.y == pytest.approx(film([on("elephant")])[-1].y, abs=0.05)


def test_the_crab_keeps_a_ball_on_a_table_tilted_by_fifteen_degrees():
    ball = {"circle": {"radius": 22}, "drop_at": 0}
    assert stays([on("crab"), ball], 15)
    assert not stays([{"box": (80, 30), "drop_at": 0}, ball], 15)


def test_the_mouses_cheese_makes_a_slope_of_one_in_three_level():
    hill, degrees = fixed(polygon=[(-90, 0), (90, 0), (90, 60)]), math.degrees(math.atan(1 / 3))
    pillar = {"box": (20, 75), "drop_at": 0}  # it tips at 14.9 degrees
    end = film([hill, on("mouse", angle=degrees), pillar])[-1]
    assert math.degrees(end.angle) == pytest.approx(0, abs=0.5)
    assert not stays([hill, pillar | {"angle": degrees}])


def test_the_giraffe_stands_taller_than_four_clouds_and_tips_over_its_front_hoof():
    giraffe, cloud = named_piece("giraffe"), named_piece(CLOUD)
    assert giraffe.top - giraffe.bottom > 4 * (cloud.top - cloud.bottom)
    toe = giraffe.points[giraffe.points[:, 1] < giraffe.bottom + 0.01, 0].max()
    limit = math.degrees(math.atan(toe / -giraffe.bottom))
    assert stays([on("giraffe")], limit - 1)
    assert not stays([on("giraffe")], limit + 3)


def lifts(heavy, light, arms):
    """Whether `heavy`, at 40 mm from a seesaw's pivot, outweighs `light` at `arms` times that."""
    seesaw = [fixed(box=(0.5, 30), at=(0, 15)), {"box": (400, 6), "drop_at": 0, "mass": 2}]
    return film([*seesaw, on(light, -40 * arms), on(heavy, 40)], seconds=0.05)[-1].angle < 0


def test_the_hippo_is_smaller_than_a_cloud_and_balances_two_and_a_half_unicorns():
    assert named_piece("hippo").outline.area < named_piece(CLOUD).outline.area
    assert lifts("hippo", "unicorn", 2.2)
    assert not lifts("hippo", "unicorn", 3)


def test_the_chick_is_larger_than_a_cloud_and_weighs_under_a_quarter_of_one():
    assert named_piece("chick").outline.area > named_piece(CLOUD).outline.area
    assert lifts(CLOUD, "chick", 4)


def test_the_whale_rocks_with_the_period_of_a_rolling_pendulum():
    whale, radius = named_piece("whale"), 50.0
    drop = radius + whale.bottom  # from the centre of its belly's arc to its centre of mass
    inertia = whale.outline.gyration_mm2 + (radius - drop) ** 2
    period_s = math.tau * math.sqrt(inertia / (GRAVITY_MM_S2 * drop))
    angles = [pose.angle for pose in film([on("whale", angle=-15)], seconds=2, hz=240)]
    rest = sum(angles) / len(angles)
    rising = [n / 240 for n, (a, b) in enumerate(pairwise(angles)) if a < rest <= b]
    assert rising[3] - rising[0] == pytest.approx(3 * period_s, rel=0.1)


def test_the_monkey_swings_with_its_centre_of_mass_under_a_peg():
    poses = film([fixed(circle={"radius": 5}, at=(0, 200)), on("monkey", 32)], seconds=3)
    assert all(130 < pose.y < 190 for pose in poses)
    assert sum(pose.x for pose in poses) / len(poses) == pytest.approx(0, abs=3)


def test_the_hedgehog_rolls_down_a_slope_at_two_thirds_of_the_pull():
    end = film([on("hedgehog")], tilt_deg=5)[-1]
    assert end.x == pytest.approx(GRAVITY_MM_S2 * math.sin(math.radians(5)) / 3 * 0.5**2, rel=0.02)
    assert end.angle == pytest.approx(-end.x / named_piece("hedgehog").outline.radius, rel=0.02)


def test_a_file_may_give_a_friend_another_weight_or_friction():
    (hippo,) = build_stack([on("hippo", density=0.72)], friction=0.3).pieces
    own, given = build_stack([on("penguin"), on("penguin", 200, friction=1)], friction=0.3).pieces
    assert (hippo.density, hippo.friction, own.friction, given.friction) == (0.72, 0.3, 0.02, 1)


def test_the_tester_weighs_a_friend():
    def load(kind):
        plank = {"box": (200, 14), "drop_at": 0}
        return check_stack(build_stack([plank, on(kind, 76)], ground={"left": -16, "right": 16}))

    assert load("chick").stands
    assert not load("hippo").stands
