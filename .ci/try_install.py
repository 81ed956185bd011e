"""Plays an installed Cloudcastle in the current folder. The argument is its source tree."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from importlib.resources import files
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", CLOUDCASTLE_HOME="home")

import pygame

from cloudcastle import physics
from cloudcastle.game.catalog import GAMES
from cloudcastle.game.cli.commands import run
from cloudcastle.game.puzzles.files import TRAIL, load_puzzle
from cloudcastle.game.ui.app import App
from cloudcastle.game.ui.render import sprites
from cloudcastle.physics.files.stacks import EXAMPLES

NOT_SHIPPED = (".po",)  # the translations' sources


def load_every_file(source: Path) -> None:
    for package in ("assets", "levels", "game", "physics"):
        installed = Path(str(files(f"cloudcastle.{package}")))
        assert installed.is_relative_to(sys.prefix), f"{installed} is outside the environment"
        for original in (source / package).rglob("*.*"):
            if original.suffix in NOT_SHIPPED:
                continue
            path = installed / original.relative_to(source / package)
            assert path.read_bytes() == original.read_bytes(), f"{path} differs"
            if path.suffix == ".svg":
                sprites.rasterised(path.read_text(encoding="utf-8").strip(), 32)
            elif path.suffix == ".ogg" and path.parent.name == "music":
                pygame.mixer.music.load(path)
            elif path.suffix == ".ogg":
                assert pygame.mixer.Sound(path).get_length()
    pygame.mixer.music.unload()


def load_every_level() -> None:
    for game in GAMES.values():
        for level in game.levels:
            game.level(level)
    for puzzle in TRAIL:
        load_puzzle(puzzle)
    for example in EXAMPLES:
        physics.load_stack(example)


def open_the_menu(source: Path) -> None:
    app = App((960, 600))
    app.stage.go_home()
    app.frame([], 0.1)
    assert set(GAMES) <= {target.key for target in app.canvas.targets}
    pygame.mixer.init()
    load_every_file(source)
    app.close()


def play_each_game() -> None:
    for game in GAMES:
        assert run(["simulate", game, "--bot", "random", "--games", "1", "--save-dir", "."]) == 0
        assert run(["replay", f"{game}-1.json", "--picture", "end.png", "--size", "480x300"]) == 0
        assert pygame.image.load("end.png").size == (480, 300)


def test_stacks_in_workers() -> None:
    command = shutil.which("cloudcastle", path=sysconfig.get_path("scripts"))
    options = ["--json", "--trials", "2", "--jobs", "2"]
    done = subprocess.run([command, "stability", "arch", "falls", *options], stdout=subprocess.PIPE)
    assert [json.loads(line)["stands"] for line in done.stdout.splitlines()] == [True, False]
    assert run(["stability", "--help"]) == 0
    assert run(["stability", "--no-such-option"]) == 2


if __name__ == "__main__":
    open_the_menu(Path(sys.argv[1]))
    load_every_level()
    play_each_game()
    test_stacks_in_workers()
