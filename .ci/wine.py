"""Builds the last commit's Windows installer under Wine, and tries it over the last release.

    xvfb-run -s "-screen 0 1280x800x24" python3 .ci/wine.py FOLDER

FOLDER gets the installer and a picture of each game. pip and micromamba take their mirrors from
the environment. On Debian 12 it needs micromamba, and these packages:

    wine wine64 nsis binutils-mingw-w64-x86-64 xvfb xdotool imagemagick git python3-pip

Wine is not Windows. The trial has no sound device, gamepad, touch screen, SmartScreen or virus
scanner, and it packs a 64-bit installer, where NSIS on Windows packs a 32-bit one.
"""

import json
import os
import shutil
import subprocess
import sys
import time
import tomllib
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from installs import HERE, run
from wine_machine import LINKER, PYTHON, WINE, Wine, windows_path

PROGRAMS = (WINE, LINKER, "makensis", "micromamba", "xdotool", "import", "git")
# pip reads a requirement's conditions for the system that it runs on.
ONLY_ON_WINDOWS = ("colorama", "pefile", "pywin32-ctypes")
GAMES = ("stacking", "smashy", "white-unicorn")
LAST_RELEASE = "14fa429"  # its commit
PATIENCE_S = 180
BLANK_BYTES = 20_000  # a picture of an empty window is smaller


def build(wine: Wine, work: Path, commit: str, place: Path) -> Path:
    source, wheels = work / "source", work / "wheels"
    shutil.rmtree(source, ignore_errors=True)
    run("git", "clone", HERE.parent, source)
    run("git", "-C", source, "checkout", commit)
    settings = tomllib.loads((source / "pyproject.toml").read_text(encoding="utf-8"))
    project = settings["project"]
    needs = [*project["dependencies"], *project["optional-dependencies"]["bundle"]]
    needs += [*settings["build-system"]["requires"], *ONLY_ON_WINDOWS]
    kind = "--platform", "win_amd64", "--python-version", PYTHON, "--only-binary=:all:"
    pins = "-c", source / ".ci" / "constraints.txt"
    run(sys.executable, "-m", "pip", "download", "-d", wheels, *kind, *pins, *needs)
    offline = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": windows_path(wheels)}
    wine.run(wine.python, windows_path(source / ".ci" / "bundle.py"), **offline)
    run(sys.executable, source / ".ci" / "installer.py")
    (setup,) = (source / "dist").glob("*-setup.exe")
    place.mkdir(exist_ok=True)
    return setup.replace(place / setup.name)


def wait_until(happened: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE_S
    while not happened():
        if time.monotonic() > deadline:
            sys.exit(f"never happened: {what}")
        time.sleep(0.5)


def window() -> str:
    search = ["xdotool", "search", "--onlyvisible", "--name", "^Cloudcastle$"]
    return subprocess.run(search, capture_output=True, text=True).stdout.partition("\n")[0]


def press(key: str) -> None:
    run("xdotool", "windowfocus", window(), "key", key)


class Trial:
    def __init__(self, wine: Wine, setup: Path, last_setup: Path) -> None:
        self._wine, self._setup, self._last_setup = wine, setup, last_setup
        self._installed = wine.user / "AppData/Local/Programs/Cloudcastle"
        self._program = self._installed / "Cloudcastle.exe"
        self._command = self._installed / "cloudcastle.com"
        self._home = wine.user / "AppData/Local/cloudcastle"
        menu = wine.user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs"
        self._shortcut = menu / "Cloudcastle.lnk"

    def upgrades_the_last_release_and_keeps_its_home(self) -> None:
        for folder in (self._installed, self._home):  # of an earlier trial
            shutil.rmtree(folder, ignore_errors=True)
        self._wine.run(self._last_setup, "/S")
        last_version = self._wine.run(self._command, "--version")
        shutil.copytree(HERE.parent / "tests" / "stored" / "format-2", self._home)
        saves = "--save-dir", windows_path(self._home / "saves")
        self._wine.run(self._command, "simulate", "smashy", "--games", 1, *saves)
        kept = {path: path.read_bytes() for path in self._home.rglob("*.*")}
        self._wine.run(self._setup, "/S")
        assert self._shortcut.is_file()
        assert self._wine.run(self._command, "--version") != last_version
        assert all(path.read_bytes() == content for path, content in kept.items())
        for save in self._home.glob("saves/*.json"):
            self._wine.run(self._command, "replay", windows_path(save), "--json")
        shutil.rmtree(self._home)  # or its saves would pass for the next steps' games

    def tests_stacks_in_a_console(self) -> None:
        options = "--json", "--trials", 2, "--jobs", 2
        lines = self._wine.run(self._command, "stability", "arch", "falls", *options, status=1)
        assert [json.loads(line)["stands"] for line in lines.splitlines()] == [True, False]
        for picture in ("arch.png", "arch.gif"):
            self._wine.run(self._command, "stability", "arch", "--trials", 0, "--picture", picture)

    def plays_a_turn_of_each_game(self) -> None:
        for game in GAMES:
            words = windows_path(self._program), "play", game, "--bots", 1, "--seed", 1
            playing = self._wine.start("start", "/wait", *words)  # no console, as on a double click
            wait_until(window, f"the window of {game}")
            # The second turn is the bot's, which thinks in another process.
            wait_until(lambda g=game: press("Return") or self._turns(g) >= 2, f"turns of {game}")
            self._shoot(game)
            self._wine.run("taskkill", "/im", self._program.name)  # as the close button does
            assert playing.wait(PATIENCE_S) == 0
        assert not (self._home / "logs").exists()

    def opens_from_the_start_menu_and_is_not_replaced_meanwhile(self) -> None:
        self._wine.start("start", windows_path(self._shortcut))
        wait_until(window, "the menu")
        self._wine.run(self._setup, "/S", status=2)
        wait_until(lambda: self._shoot("menu").stat().st_size > BLANK_BYTES, "the menu's picture")
        self._wine.run("taskkill", "/im", self._program.name)
        wait_until(lambda: not window(), "closing")

    def says_why_it_cannot_start(self) -> None:
        next(self._installed.rglob("_pydantic_core*.pyd")).unlink()
        self._wine.start("start", windows_path(self._shortcut))
        wait_until(window, "the message box")
        time.sleep(2)
        self._shoot("failure")
        press("Return")
        wait_until(lambda: not window(), "closing")
        assert "pydantic_core" in (self._home / "logs" / "start.log").read_text(encoding="utf-8")

    def installs_over_itself(self) -> None:
        self._wine.run(self._setup, "/S")
        assert self._wine.run(self._command, "--version").startswith("cloudcastle ")

    def uninstalls_only_its_own_files(self) -> None:
        own = self._installed / "_internal" / "our-stack.yaml"
        own.touch()
        saves = {path: path.read_bytes() for path in self._home.glob("saves/*.json")}
        self._wine.run(self._installed / "uninstall.exe", "/S")
        wait_until(lambda: set(self._installed.rglob("*")) == {own, own.parent}, "the removal")
        assert not self._shortcut.exists()
        assert saves and all(path.read_bytes() == content for path, content in saves.items())

    def _turns(self, game: str) -> int:
        saves = (json.loads(path.read_bytes()) for path in self._home.glob(f"saves/{game}-*.json"))
        return max((save["snapshot"]["turns"] for save in saves), default=0)

    def _shoot(self, name: str) -> Path:
        run("import", "-window", "root", picture := self._setup.with_name(f"{name}.png"))
        return picture


STEPS = (
    Trial.upgrades_the_last_release_and_keeps_its_home,
    Trial.tests_stacks_in_a_console,
    Trial.plays_a_turn_of_each_game,
    Trial.opens_from_the_start_menu_and_is_not_replaced_meanwhile,
    Trial.says_why_it_cannot_start,
    Trial.installs_over_itself,
    Trial.uninstalls_only_its_own_files,
)


def main(work: Path) -> None:
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        sys.exit(f"not installed: {', '.join(missing)}\n\n{__doc__}")
    if not (work / "prefix").is_dir() and any(work.glob("*")):
        sys.exit(f"{work} holds other files: name a new folder, or that of an earlier run")
    (work / "prefix").mkdir(parents=True, exist_ok=True)
    with closing(Wine(work)) as wine:
        wine.boot()
        earlier = work / LAST_RELEASE
        last_setup = next(earlier.glob("*.exe"), None) or build(wine, work, LAST_RELEASE, earlier)
        setup = build(wine, work, "HEAD", work)
        print(f"built: {setup}", flush=True)
        trial = Trial(wine, setup, last_setup)
        for step in STEPS:
            step(trial)
            print(step.__name__.replace("_", " "), flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1].startswith("-") or "DISPLAY" not in os.environ:
        sys.exit(__doc__)
    main(Path(sys.argv[1]).resolve())
