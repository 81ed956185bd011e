"""A short run of tests/soak/monkey.py, and the faults that long runs found."""

import pytest

from cloudcastle.game.ui.scenes.menu import MenuScene
from soak.antics import TINY_SIZES
from soak.monkey import SIZE, Monkey, files_to_drop
from support.tour import LEGS
from support.window import Window

pytestmark = pytest.mark.painted

EVENTS = 300


@pytest.fixture
def window():
    opened = Window(SIZE)
    yield opened
    opened.close()


def test_a_monkey_breaks_nothing_and_the_menu_can_be_reached_again(window, tmp_path):
    monkey = Monkey(window, files_to_drop(tmp_path / "dropped"))
    for leg in LEGS:
        monkey.romp(monkey.go_to(leg, 0), EVENTS)
        monkey.go_home()
        assert isinstance(window.scene, MenuScene)
    assert len(monkey.visited) >= len(LEGS)


@pytest.mark.parametrize("size", TINY_SIZES)
def test_a_tiny_window_keeps_the_whole_layout(window, size):
    window.frame()
    keys = set(window.targets)
    window.resize(size)
    assert window.app.canvas.size_px == size
    assert set(window.targets) == keys
    assert all(window.app.canvas.area.contains(each.area) for each in window.targets.values())
