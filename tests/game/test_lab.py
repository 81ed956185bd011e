import math
import random

import numpy as np
import pytest

from cloudcastle.game.lab import stack_files
from cloudcastle.game.lab.sandbox import Sandbox
from cloudcastle.game.lab.supplies import FRICTIONS, TOYS, grounds
from cloudcastle.physics.errors import InputError
from cloudcastle.physics.files.stacks import EXAMPLES, load_stack
from cloudcastle.physics.model import GRAVITY_MM_S2, Pose

FUSSY = """
friction: 0.7
ground: {left: -300, right: 40, friction: 0.9}
meta: {author: "Zoë", "no": [1, 2.0, "007"]}
pieces:
  - {box: [80, 10], at: [-100, 5], fixed: true, friction: 0.1}
  - {name: "no", polygon: [[0, 0], [0, 20], [30, 0]], drop_at: -90, flip: true, density: 7.8}
  - {piece: foal, drop_at: -200, angle: 12, friction: 0}
  - {name: cube-8, polygon: [[5, 5], [25, 5], [25, 15]], at: [0, 80], angle: 200, flip: true}
"""


def put(sandbox, kind, x, y):
    sandbox.take_new(kind)
    return sandbox.let_go(Pose(x, y))


def run(sandbox, seconds):
    return [knock for _ in range(round(seconds * 60)) for knock in sandbox.update(1 / 60)]


def poses(sandbox):
    return [piece.pose for piece in sandbox.build.stack.pieces]


def reloaded(build, tmp_path):
    path = tmp_path / "saved.yaml"
    path.write_text(stack_files.build_text(build), encoding="utf-8")
    return stack_files.read_build(path).stack


def assert_same(stack, other, within_mm):
    assert stack.meta == other.meta
    ours, theirs = ([*(solid.body for solid in s.ground), *s.pieces] for s in (stack, other))
    assert len(stack.pieces) == len(other.pieces)
    for a, b in zip(ours, theirs, strict=True):
        assert (a.name, a.density, a.friction) == (b.name, b.density, b.friction)
        assert a.name == "ground" or np.allclose(a.points, b.points, rtol=0, atol=within_mm)


@pytest.fixture
def fussy(tmp_path):
    path = tmp_path / "fussy.yaml"
    path.write_text(FUSSY, encoding="utf-8")
    return path


def test_a_dropped_cube_knocks_at_the_speed_of_its_fall_and_the_world_sleeps():
    sandbox = Sandbox()
    put(sandbox, "cube", -100, 15.1)
    run(sandbox, 1)
    put(sandbox, "cube", 0, 115)
    knocks = run(sandbox, 2)
    assert knocks[0].speed_mm_s == pytest.approx(math.sqrt(2 * GRAVITY_MM_S2 * 100), rel=0.02)
    assert poses(sandbox)[1].y == pytest.approx(15, abs=0.2)
    assert not sandbox.moving


def test_pause_lets_one_build_what_needs_its_counterweight():
    def plank_stays(paused):
        sandbox = Sandbox()
        sandbox.set_ground(grounds()["table"])
        sandbox.paused = paused
        for kind, x, y in (("plank", 125, 8), ("brick", 90, 31)):
            put(sandbox, kind, x, y)
            run(sandbox, 1)
        sandbox.paused = False
        run(sandbox, 1)
        return len(poses(sandbox)) == 2

    assert plank_stays(paused=True)
    assert not plank_stays(paused=False)


def test_a_paused_piece_needs_something_under_it():
    sandbox = Sandbox()
    sandbox.set_ground(grounds()["table"])
    sandbox.toggle_pause()
    assert not put(sandbox, "cube", 170, 50)
    assert sandbox.held


@pytest.mark.parametrize("surface", ["soap", "wood"])
@pytest.mark.parametrize("way", [1, -1])
def test_a_plank_slides_downhill_once_the_tilt_passes_its_friction(surface, way):
    sandbox = Sandbox()
    sandbox.set_friction(FRICTIONS[surface])
    put(sandbox, "plank", 0, 8)
    sandbox.tilt_by(way * int(math.degrees(math.atan(FRICTIONS[surface])) / 2))
    run(sandbox, 2)
    assert abs(poses(sandbox)[0].x) < 0.5
    sandbox.tilt_by(way)
    run(sandbox, 0.8)
    assert way * poses(sandbox)[0].x < -5


def test_a_shake_topples_two_pillars_but_not_a_brick():
    """0.4 g is above the column's 20/150, and below the brick's friction of 0.5."""
    sandbox = Sandbox()
    put(sandbox, "brick", -150, 15.1)
    put(sandbox, "pillar", 0, 37.6)
    put(sandbox, "pillar", 0, 112.8)
    run(sandbox, 1)
    sandbox.shake()
    run(sandbox, 4)
    brick, _, upper = poses(sandbox)
    assert brick.x == pytest.approx(-150, abs=0.5)
    assert upper.y < 60
    assert sandbox.shake_mm == 0


def test_slow_motion_and_steps_show_the_same_fall():
    def height_after(go_on):
        sandbox = Sandbox()
        put(sandbox, "cube", 0, 1000)
        run(sandbox, 0.25)
        go_on(sandbox)
        return poses(sandbox)[0].y

    whole = height_after(lambda sandbox: run(sandbox, 0.1))
    assert height_after(lambda s: (s.toggle_slow(), run(s, 0.5))) == pytest.approx(whole, abs=6)
    assert height_after(lambda s: ([s.step() for _ in range(6)], run(s, 1))) == pytest.approx(whole)
    assert whole < height_after(lambda sandbox: None) - 100


def test_undo_brings_back_a_stack_that_fell_and_keeps_it_paused():
    sandbox = Sandbox()
    sandbox.open(stack_files.read_build("falls"))
    opened = poses(sandbox)
    assert sandbox.paused
    sandbox.toggle_pause()
    run(sandbox, 2)
    assert poses(sandbox) != opened
    sandbox.undo()
    run(sandbox, 1)
    assert poses(sandbox) == opened


@pytest.mark.parametrize("ground", grounds())
def test_a_stack_moves_whole_to_another_ground(ground):
    sandbox = Sandbox(stack_files.read_build("tower"))
    before = np.array(poses(sandbox))
    sandbox.set_ground(grounds()[ground])
    shifts = np.array(poses(sandbox)) - before
    assert np.allclose(shifts, shifts[0])
    under = Sandbox(sandbox.build.without(set(sandbox.build.file.names))).obstacles()
    gaps = [
        piece.pose.y - under.lowered_from_above(piece.outline, piece.pose).y
        for piece in sandbox.build.stack.pieces
    ]
    assert min(gaps) == pytest.approx(0, abs=1e-6)  # one touches, and none is sunk in


@pytest.mark.parametrize("example", [*EXAMPLES, None])
def test_an_opened_file_is_saved_as_the_same_stack(example, fussy, tmp_path):
    sandbox = Sandbox()
    sandbox.open(stack_files.read_build(example or fussy))
    run(sandbox, 0.5)
    assert_same(reloaded(sandbox.build, tmp_path), load_stack(example or fussy), 1e-6)


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_done_the_lab_saves_a_file_that_loads(seed, fussy, tmp_path):
    chance = random.Random(seed)
    sandbox = Sandbox(stack_files.read_build(fussy))

    def drop():
        put(sandbox, chance.choice([*TOYS]), chance.uniform(-90, 40), chance.uniform(0, 400))

    def take():
        if pieces := sandbox.build.stack.pieces:
            sandbox.take(chance.choice(pieces).name)

    actions = [
        *[drop] * 8,
        take,
        sandbox.put_back,
        sandbox.shake,
        sandbox.step,
        sandbox.toggle_pause,
        lambda: sandbox.can_undo and sandbox.undo(),
        lambda: sandbox.tilt_by(chance.choice((-3, 3))),
        lambda: sandbox.set_friction(chance.choice([*FRICTIONS.values()])),
        lambda: sandbox.set_ground(chance.choice([*grounds().values()])),
    ]
    for _ in range(40):
        chance.choice(actions)()
        run(sandbox, chance.uniform(0, 0.3))
        assert_same(reloaded(sandbox.whole, tmp_path), sandbox.whole.stack, within_mm=8)


def test_pieces_pressed_into_each_other_are_eased_apart_for_the_file(tmp_path):
    sandbox = Sandbox()
    put(sandbox, "cube", 0, 20)
    put(sandbox, "cube", 0, 60)
    lower, upper = sandbox.build.file.names
    squashed = sandbox.build.posed({lower: Pose(0, 14.5), upper: Pose(0, 44)})
    heights = [piece.pose.y for piece in reloaded(squashed, tmp_path).pieces]
    assert heights == pytest.approx([15, 45], abs=0.4)


def test_balls_masses_and_loads_are_written_as_they_were_read(tmp_path):
    (tmp_path / "a.yaml").write_text(
        "units: cm\ndepth: 2\npieces:\n- {name: plank, box: [20, 1], mass: 30, drop_at: 5}\n"
        "- {circle: {radius: 2}, drop_at: 5}\nloads: [{on: plank, at: [12, 1], newtons: [0, -1]}]"
    )
    build = stack_files.read_build(tmp_path / "a.yaml")
    (tmp_path / "b.yaml").write_text(stack_files.build_text(build.on_ground(build.file.ground)))
    plank, ball = load_stack(tmp_path / "b.yaml").pieces  # brought 50 mm left, to the middle
    assert (plank.mass_g, ball.outline.circle_mm, ball.depth_mm) == pytest.approx((30, 20, 20))
    assert plank.loads[0].point(plank.pose) == pytest.approx((70, 10))
    assert not build.without({"plank"}).as_file().loads


def test_the_lab_eases_out_a_small_overlap_as_the_tester_does(tmp_path):
    (path := tmp_path / "measured.yaml").write_text("pieces: [{box: [40, 20], at: [0, 9]}]")
    (block,) = stack_files.read_build(path).stack.pieces
    assert block.pose[:2] == pytest.approx((0, 10), abs=0.1)
    path.write_text("pieces: [{box: [40, 20], at: [0, 5]}]")
    with pytest.raises(InputError, match="overlaps the ground"):
        stack_files.read_build(path)
