import os
import subprocess
import sys

import pygame
import pytest
from pygame import Color

from cloudcastle.game.cli.stack_pictures.page import SIZE_PX, draw_report, frame_times
from cloudcastle.game.ui.stacks import forces
from cloudcastle.physics.files.stacks import load_stack
from cloudcastle.physics.model import Outline, Piece, Pose, Role, Solid, Stack, slab
from cloudcastle.physics.tester.stability import check_stack


def block(name="block", scale=1, x=0, lift=0):
    table = (Solid(slab(-100 * scale, 100 * scale), Role.FLOOR),)
    pose = Pose(x * scale, 40 * scale + lift)
    return Stack(table, (Piece(name, Outline.box(20 * scale, 80 * scale), pose),))


def drawn(stack, folder):
    draw_report(check_stack(stack, trials=0), folder / "out.png")
    return pygame.image.load(folder / "out.png")


def count(picture, colour):
    site = picture.subsurface(0, 0, picture.width * 0.65, picture.height)
    return pygame.mask.from_threshold(site, Color(colour), (4, 4, 4, 255)).count()


@pytest.mark.parametrize("scale", [0.025, 1, 125])
def test_a_stack_of_any_size_shows_its_forces_and_weakest_piece(tmp_path, scale):
    picture = drawn(block(scale=scale), tmp_path)

    assert picture.size == SIZE_PX
    assert count(picture, forces.ARROW_COLOUR) > 1000
    assert count(picture, forces.ALARM) > 1000


@pytest.mark.parametrize("name", ["{piece} <b>\0\n\ud800", " ", "雲" * 500], ids=range(3))
def test_a_floating_piece_of_any_name_is_drawn_without_forces(tmp_path, name):
    picture = drawn(block(name, lift=5), tmp_path)

    assert count(picture, forces.ARROW_COLOUR) == 0
    assert count(picture, forces.ALARM) > 1000


@pytest.mark.parametrize("stack", [load_stack("falls"), block(x=105)], ids=["topples", "drops"])
def test_a_fall_has_five_different_frames_from_the_start(stack):
    times = frame_times(stack, check_stack(stack, trials=0))

    assert times[0] == 0
    assert len(times) == 5
    assert times == sorted(set(times))


def test_a_stack_that_stands_has_no_frames():
    assert frame_times(block(), check_stack(block(), trials=0)) == []


def test_workers_without_a_display_write_the_pictures_and_nothing_else(tmp_path):
    names = ["tower", "arch", "falls"]
    env = {key: value for key, value in os.environ.items() if not key.startswith(("SDL", "DISP"))}
    command = [sys.executable, "-m", "cloudcastle.game", "stability", *names, "--trials", "0"]
    result = subprocess.run(
        [*command, "--jobs", "2", "--picture", tmp_path],
        env=env | {"CLOUDCASTLE_HOME": str(tmp_path / "home")},
        capture_output=True,
        timeout=120,
    )

    assert (result.returncode, result.stderr) == (1, b"")
    assert {path.name for path in tmp_path.iterdir()} == {f"{name}.png" for name in names}
