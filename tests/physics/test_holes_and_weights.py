"""`holes`, `centre`, `width` and `scale`, against mechanics."""

import math

import pytest
import shapely

from cloudcastle.game.lab.stack_files import build_text, read_build
from cloudcastle.physics import InputError, build_stack, check_stack, load_stack
from cloudcastle.physics.engine.world import World

WINDOW = [[10, -10], [30, -10], [30, 10], [10, 10]]


def piece(units="mm", **entry):
    return build_stack([{"at": (0, 100), **entry}], units=units).pieces[0]


def size(piece):
    left, bottom, right, top = shapely.Polygon(piece.outline_mm).bounds
    return pytest.approx((right - left, top - bottom))


def test_a_hole_takes_its_mass_away_and_moves_the_centre():
    block = piece(box=(80, 40), holes=[WINDOW], density=1)
    assert block.mass_g == pytest.approx(28)
    assert block.centre_mm == pytest.approx((-400 * 20 / 2800, 100))
    assert shapely.Polygon(block.outline_mm).bounds == pytest.approx((-40, 80, 40, 120))
    whole, hole = 3200 * (80**2 + 40**2) / 12, 400 * (2 * 20**2 / 12 + 20**2)
    assert block.outline.gyration_mm2 == pytest.approx((whole - hole) / 2800 - (20 / 7) ** 2)


def test_a_hole_turns_and_flips_with_its_piece():
    block = piece(box=(80, 40), holes=[WINDOW], flip=True, angle=90)
    assert shapely.Polygon(block.holes_mm[0]).bounds == pytest.approx((-10, 70, 10, 90))


@pytest.mark.parametrize(("holes", "verdict"), [([], "falls"), ([WINDOW], "stands")])
def test_a_hole_in_the_overhang_keeps_a_block_on_the_table(holes, verdict):
    stack = build_stack([{"box": (80, 40), "holes": holes, "drop_at": 1}], ground={"right": 0})
    assert check_stack(stack, trials=0).verdict == verdict


@pytest.mark.parametrize("flip", [False, True])
def test_a_weighted_toy_rights_itself(flip):
    toy = {"circle": {"radius": 20}, "centre": (3, -4), "angle": 100, "flip": flip, "drop_at": 0}
    stack = build_stack([toy])
    world = World(stack.ground, stack.pieces)
    world.ramp_gravity(0.01)
    world.drag(8)
    world.step(4 * world.step_hz)
    (pose,) = world.poses()
    assert pose.y == pytest.approx(20 - 5, abs=0.15)
    assert pose.angle == pytest.approx(math.atan2(3, 4) * (1 if flip else -1), abs=0.01)


@pytest.mark.parametrize("height", [-8, 8])
def test_a_weighted_toy_stands_only_with_its_weight_down(height):
    stack = build_stack([{"circle": {"radius": 20}, "centre": (0, height), "drop_at": 0}])
    assert (check_stack(stack, trials=0).verdict == "stands") == (height < 0)


def test_scaling_takes_the_holes_and_the_centre_along():
    block = piece("cm", box=(80, 40), holes=[WINDOW], centre=(-8, 0), width=4, density=1)
    assert (size(block), block.mass_g, block.centre_mm) == ((40, 20), 7, (-4, 1000))


def test_every_kind_of_shape_can_be_scaled():
    assert size(piece(circle={"radius": 20}, width=10)) == (10, 10)
    assert size(piece(polygon=[(0, 0), (8, 0), (0, 6)], scale=2.5)) == (20, 15)
    assert piece(piece="foal", scale=2).mass_g == pytest.approx(4 * piece(piece="foal").mass_g)


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ({"holes": [[[30, 0], [50, 0], [30, 9]]]}, r"holes\[1\]: must lie inside"),
        ({"holes": [WINDOW, [[0, 0], [20, 0], [0, 9]]]}, "holes: must not overlap"),
        ({"centre": (0, 21)}, "centre: must lie within"),
        ({"width": 9, "scale": 2}, "keep one of the two"),
        ({"scale": 0.001}, "scale: at that size, `box` must be from 0.25"),
        ({"scale": -1}, "scale: must be from"),
        ({"colour": "#12"}, "unknown colour"),
    ],
)
def test_what_cannot_be_is_refused(more, message):
    with pytest.raises(InputError, match=message):
        piece(box=(80, 40), **more)


def test_the_lab_saves_holes_weights_and_colours(tmp_path):
    (tmp_path / "a.yaml").write_text(f"""pieces:
      - {{box: [80, 40], holes: [{WINDOW}], scale: 2, drop_at: 0, angle: 30, colour: "#CD853F"}}
      - {{circle: {{radius: 20}}, centre: [3, -8], drop_at: 200, flip: true}}""")
    (tmp_path / "b.yaml").write_text(build_text(read_build(tmp_path / "a.yaml")))
    before, after = (load_stack(tmp_path / name).pieces for name in ("a.yaml", "b.yaml"))
    for one, other in zip(before, after, strict=True):
        assert (one.outline, one.colour) == (other.outline, other.colour)
        assert one.pose == pytest.approx(other.pose)
    assert (after[0].colour, len(after[0].outline.holes)) == ("#cd853f", 1)
