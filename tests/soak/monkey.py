"""Sends random events to the window from each stop of the tour, and then finds the way home.

    python tests/soak/monkey.py [--events 200000] [--seed 1] [--legs lab drawing]

The seed fixes the monkey's dice and the games'. Background work still ends when it ends, so two
runs with one seed may part ways.
"""

import argparse
import faulthandler
import os
import shutil
import sys
import tempfile
import time
import traceback
from collections import Counter
from itertools import islice
from pathlib import Path
from random import Random
from unittest.mock import patch

sys.path.insert(0, str(Path(__file__).parents[1]))

import pygame
from pygame import Event

from cloudcastle.game import table
from cloudcastle.game.text import set_language
from cloudcastle.game.ui.controls import Controls
from cloudcastle.game.ui.scenes.menu import MenuScene
from cloudcastle.game.ui.scenes.parents.corner import ParentsScene
from cloudcastle.game.ui.scenes.parents.gate import GateScene
from cloudcastle.game.ui.scenes.parents.goodnight import GoodnightScene
from cloudcastle.game.userdata.settings import SettingsStore
from soak.antics import TINY_SIZES, Antics
from support.kept import read_store
from support.parent import open_page, pass_the_gate
from support.tour import LEGS, tour
from support.window import Window

SIZE = (640, 400)
FRAMES_S = (0.0, 1 / 60, 0.05, 0.1, 0.1, 0.1, 0.4)
MOST_EVENTS_A_FRAME = 16
MOST_STEPS_HOME = 60
FROZEN_S = 300  # at one stop; the run then ends with each thread's place
BAD_FILES = {
    "empty.yaml": b"",
    "photo.png": b"\x89PNG\r\n\x1a\n\x00\xff",
    "list.json": b"[1, 2]",
    "odd {name} 🦄.yaml": b'"\\0\\ud800": {' + b"x" * 500 + b": 1}",
    "deep.json": b"[" * 5000,
}


def files_to_drop(folder):
    folder.mkdir()
    for name, content in BAD_FILES.items():
        (folder / name).write_bytes(content)
    examples = sorted((Path(__file__).parents[2] / "levels" / "stacks").glob("*.yaml"))
    assert examples
    not_unicode = folder / "missing-\udcff.yaml"
    return [*sorted(folder.iterdir()), folder, not_unicode, *examples[:7]]


class Monkey:
    def __init__(self, window, files):
        self.window, self.files = window, files
        self.visited = Counter()  # events, by screen

    def go_to(self, leg, index):
        """In a new home. Returns the stop's name, or nothing past the leg's end."""
        window, stage = self.window, self.window.stage
        stage.go_home()
        stage.keeper.flush()
        shutil.rmtree(stage.home, ignore_errors=True)
        vars(stage.settings).update(vars(read_store(SettingsStore, stage.home)[0]))
        set_language(stage.settings.language)
        stage.lab.forget()
        stage.progress.refresh()
        stage.notices.clear()
        self._calm_down()
        with patch.object(table, "fresh_seed", lambda: 5):
            return next(islice(tour(window, [leg]), index, None), None)

    def romp(self, seed, events):
        random, stage = Random(seed), self.window.stage
        antics, waiting = Antics(self.window, random, self.files), []
        stage.settings.kiosk = random.random() < 0.25
        with patch.object(table, "fresh_seed", lambda: random.randrange(10**9)):
            for size in (random.choice(TINY_SIZES), SIZE):
                self._frame(antics.resize(size), 0.0)
            while events:
                count = min(events, random.randint(0, MOST_EVENTS_A_FRAME))
                if antics.minimised and random.random() < 0.3:
                    waiting += antics.restore()
                while len(waiting) < count:
                    waiting += antics.any()
                self._frame(waiting[:count], random.choice(FRAMES_S))
                del waiting[:count]
                events -= count

    def go_home(self):
        """By the screen's own buttons and the Escape key."""
        window = self.window
        self._calm_down()
        for _ in range(MOST_STEPS_HOME):
            window.wait(0.4, dt=0.2)
            if isinstance(window.scene, MenuScene):
                break
            if isinstance(window.scene, GoodnightScene):
                open_page(window, "bedtime")
                window.pick(("bedtime", None))
            elif "home" in window.targets:
                window.pick("home")
            else:
                window.key(pygame.K_ESCAPE)
        else:
            raise AssertionError(f"{self._screen} cannot be left")
        if window.stage.settings.kiosk:
            window.frame(Event(pygame.QUIT))
            assert window.stage.running
            pass_the_gate(window)
            assert not window.stage.running
        window.stage.running = True
        window.stage.keeper.flush()
        logs = [log.read_text("utf-8") for log in (window.stage.home / "logs").glob("*.log")]
        assert not logs, logs[0]

    def _frame(self, events, dt):
        stage = self.window.stage
        locked = stage.settings.kiosk and not isinstance(stage.scene, GateScene | ParentsScene)
        self.visited[self._screen] += len(events)
        self.window.app.frame(events, dt)  # in the middle of a fade, too
        assert stage.running or not locked, "the kiosk was closed without the gate"
        stage.running = True

    def _calm_down(self):
        """Lets go of every key and button, in a window of a usable size."""
        app = self.window.app
        app.stage.running = True
        app.controls = Controls(app.stage, app.canvas, app.window)
        self.window.frame(Event(pygame.WINDOWRESTORED))
        app.controls.follow(app.canvas)
        for _ in range(2):  # leaving full screen brings back an earlier size
            self.window.resize(SIZE)

    @property
    def _screen(self):
        scene = self.window.scene
        parts = (getattr(scene, name, None) for name in ("board", "page", "card"))
        ours = [part for part in parts if type(part).__module__.startswith("cloudcastle")]
        return "/".join(type(each).__name__ for each in (scene, *ours))


def soak(monkey, legs, seed, events):
    """Returns the number of faults. Each is printed, and the next stop starts afresh."""
    monkey.go_to(legs[0], 0)
    stops = [(leg, index) for leg in legs for index, _ in enumerate(tour(monkey.window, [leg]))]
    faults = 0
    for leg, index in stops:
        name = f"{leg.__name__} {index}"
        faulthandler.dump_traceback_later(FROZEN_S, exit=True)
        try:
            name = monkey.go_to(leg, index)
            monkey.romp(f"{seed} {name}", -(-events // len(stops)))
            monkey.go_home()
        except Exception:
            faults += 1
            print(f"From {name}: {traceback.format_exc(-6)}", flush=True)
        print(f"{name}: {monkey.visited.total()} events, {time.process_time():.0f} s", flush=True)
    return faults


def main():
    legs = {leg.__name__: leg for leg in LEGS}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--events", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--legs", nargs="+", choices=legs, default=legs)
    options = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LANGUAGE="en")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CLOUDCASTLE_HOME"] = str(Path(folder, "home"))
        monkey = Monkey(Window(SIZE), files_to_drop(Path(folder, "dropped")))
        try:
            faults = soak(monkey, [legs[leg] for leg in options.legs], options.seed, options.events)
        finally:
            monkey.window.close()
    for screen, events in sorted(monkey.visited.items()):
        print(f"{events:8} {screen}")
    print(f"{monkey.visited.total():8} events, {faults} faults")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
