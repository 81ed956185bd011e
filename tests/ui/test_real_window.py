"""The installed command, in a real window under Xvfb."""

import os
import subprocess
import sys
import time
from itertools import count

import pytest

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.protocol import Roll
from cloudcastle.game.rules.stacking.moves import ChooseTile
from cloudcastle.game.rules.stacking.state import Face, Phase
from cloudcastle.game.table import Table, seats_for
from cloudcastle.game.ui.scenes.stacking.layout import Layout, tile_places
from cloudcastle.game.userdata.files import home
from cloudcastle.game.userdata.saves import open_save
from support.real_display import COMMAND, PATIENCE_S, xvfb


@pytest.fixture
def display():
    with xvfb() as environment:
        yield environment


def seed_whose_first_roll_calls_for_a_unicorn():
    game = GAMES["stacking"]
    for seed in count():
        table = Table.new(game, game.level("easy"), seats_for([None]), seed)
        table.act(ChooseTile(0))
        table.act(Roll())
        if table.view.phase is Phase.STACK and table.view.rosalie_tile.face is Face.UNICORN:
            return seed


def saved_state():
    return next((open_save(path).view for path in home().glob("saves/*.json")), None)


def test_the_command_opens_a_window_in_which_a_piece_is_placed(display):
    def xdotool(*words):
        run = ["xdotool", *map(str, words)]
        return subprocess.run(
            run, env=display, check=True, capture_output=True, text=True, timeout=PATIENCE_S
        ).stdout

    def click_until(places, happened):
        deadline = time.monotonic() + PATIENCE_S
        while not ((state := saved_state()) and happened(state)):
            assert time.monotonic() < deadline
            for x, y in places:
                xdotool(
                    "mousemove", "--window", window, round(x * unit), round(y * unit), "click", 1
                )
                time.sleep(0.4)

    seed = seed_whose_first_roll_calls_for_a_unicorn()
    options = ["--level", "easy", "--players", "1", "--seed", str(seed)]
    with subprocess.Popen(
        [COMMAND, "play", "stacking", *options], env=display, stdout=subprocess.PIPE
    ) as game:
        try:
            window = xdotool("search", "--sync", "--onlyvisible", "--pid", game.pid).split()[0]
            geometry = dict(
                line.split("=") for line in xdotool("getwindowgeometry", "--shell", window).split()
            )
            unit, layout = int(geometry["WIDTH"]) / 1280, Layout(1280, 800)
            click_until(tile_places(layout, 16)[:1], lambda state: state.phase is Phase.ROLL)
            click_until([layout.die], lambda state: state.phase is Phase.STACK)
            unicorn, castle = layout.shelves[1] - (64, 36), (layout.site.centerx, 400)
            click_until([unicorn, castle], lambda state: state.placements)
        finally:
            game.terminate()
        assert game.stdout.read() == b""
    assert saved_state().placements == 1


def test_without_a_display_a_picture_is_drawn_and_a_window_is_refused(tmp_path):
    bare = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and not k.startswith("SDL_")}

    def run(*words):
        return subprocess.run(
            [COMMAND, *words], env=bare, cwd=tmp_path, capture_output=True, text=True
        )

    run("simulate", "stacking", "--bot", "random", "--games", "1", "--save-dir", ".")
    pictures = []
    for turn in (["--at", "3"], []):
        drawn = run("replay", "stacking-1.json", "--picture", "a.png", "--size", "640x400", *turn)
        assert (drawn.returncode, drawn.stdout, drawn.stderr) == (0, "", "")
        pictures.append((tmp_path / "a.png").read_bytes())
    assert pictures[0][16:24] == (640).to_bytes(4) + (400).to_bytes(4)
    assert pictures[0] != pictures[1]

    if sys.platform == "linux":
        refused = run("play", "stacking")
        assert refused.returncode == 2
        assert "cannot open a window" in refused.stderr
