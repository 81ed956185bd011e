"""Each castle is sound ground, and sets the problem that its picture shows."""

import pytest
import shapely

from cloudcastle.physics import build_stack, check_stack
from cloudcastle.physics.files.outlines import named_castles, named_outlines
from cloudcastle.physics.model import WOOD_FRICTION, Role

CLOUD = {"piece": "white-cloud", "drop_at": 0}


def frictions(ground):
    return {solid.role: solid.body.friction for solid in ground}


def stands(piece, **file):
    return check_stack(build_stack([piece], **file), trials=0).verdict == "stands"


@pytest.mark.parametrize("name", named_castles())
def test_a_castle_is_one_simple_polygon_on_the_floor_of_its_recess(name):
    castle = named_castles()[name]
    shape = shapely.Polygon(castle.corners)
    left, bottom, right, _ = shape.bounds
    assert shape.is_valid
    assert bottom == 0
    assert max(-left, right) < castle.recess_width / 2


def test_only_the_walls_of_the_ice_palace_are_ice():
    expected = {Role.CASTLE: 0.05, Role.FLOOR: WOOD_FRICTION, Role.RIM: WOOD_FRICTION}
    assert frictions(named_castles()["ice-palace"].ground) == expected


@pytest.mark.parametrize(
    ("own", "walls", "floor"), [({}, 0.05, 0.3), ({"friction": 0}, 0, 0), ({"friction": 1}, 1, 1)]
)
def test_ice_stays_ice_in_a_stack_file_unless_the_ground_has_a_friction(own, walls, floor):
    stack = build_stack([CLOUD], friction=0.3, ground={"castle": "ice-palace", **own})
    assert frictions(stack.ground) == {Role.CASTLE: walls, Role.FLOOR: floor, Role.RIM: floor}


@pytest.mark.parametrize(
    ("ground", "pitch_deg", "holds"),
    [
        ({"castle": "ice-palace"}, 13.3, False),
        ({"castle": "ice-palace", "friction": WOOD_FRICTION}, 13.3, True),
        ({"castle": "slope"}, 12.2, True),
        ({"castle": "slope", "friction": 0.05}, 12.2, False),
    ],
)
def test_a_tile_stays_on_a_sloping_roof_of_wood_and_slides_off_ice(ground, pitch_deg, holds):
    """Wood slides on wood at atan(0.5) = 26.6 degrees, and on ice at atan(0.158) = 9."""
    assert stands({"box": [20, 6], "drop_at": 18, "angle": -pitch_deg}, ground=ground) == holds


def test_a_cloud_bridges_the_twin_towers_and_a_cube_goes_between_them():
    stack = build_stack([{"box": [30, 30], "drop_at": 0}, CLOUD], ground="twin-towers")
    cube, cloud = stack.pieces
    assert cloud.bottom > cube.top + 20


def test_the_top_of_the_spire_is_narrower_than_its_foot_and_than_two_clouds():
    spire, cloud = named_castles()["spire"], named_outlines()["blue-cloud"].points[:, 0]
    left, right = spire.top_span
    assert 0 < right - left < 2 * (cloud.max() - cloud.min()) < 2 * max(spire.corners)[0]
