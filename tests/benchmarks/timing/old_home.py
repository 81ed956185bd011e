"""A home after two years of daily play, beside younger ones. Each start is a fresh process."""

import io
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from statistics import median

STARTS = 5
SCREENS = {"setup": {"game": "stacking"}, "lab": {}, "drawing": {}, "album": {}}


def measure():
    from cloudcastle.game.userdata.files import home
    from timing import rig

    homes = _, week, old = [home() / age for age in ("new", "week", "old")]
    _fill(week, 15, 8, 15)  # enough to fill the first page of every screen
    _fill(old, 1500, 700, 500)
    *_, first = map(_start, homes)  # which compile the bytecode and make the indexes
    runs = [[_start(one) for one in homes] for _ in range(STARTS)]
    ages = "new home", "a week old", "two years old", "to new", "to a week old"
    rig.heading("processor time, ms", *ages, "two years old, with no index yet")
    for screen in first:
        new, week, old = (
            1000 * median(run[screen] for run in age) for age in zip(*runs, strict=True)
        )
        rig.row(
            screen, new, week, old, f"{old / new:.2f}", f"{old / week:.2f}", 1000 * first[screen]
        )


def _start(home):
    tests = Path(__file__).parents[2]
    environment = os.environ | {"CLOUDCASTLE_HOME": str(home), "PYTHONPATH": str(tests)}
    return json.loads(subprocess.check_output([sys.executable, __file__], env=environment))


def _fill(home, games, photos, drawings):
    """One game in five was left unfinished, and one drawing in five is a castle."""
    import pygame

    from cloudcastle.game.catalog import GAMES
    from cloudcastle.game.table import Table, seats_for
    from cloudcastle.game.userdata.drawings import Drawing
    from cloudcastle.game.userdata.files import write_whole
    from cloudcastle.game.userdata.photos import new_photo_path
    from cloudcastle.physics.files.drawn import from_strokes
    from cloudcastle.physics.sketch import Stroke
    from support import artist

    saves = []
    for game in GAMES.values():
        table = Table.new(game, game.level(), seats_for(["child", "child"]), 1)
        begun = table.save().text()
        table.play_out()
        saves += [(game.name, text) for text in [table.save().text()] * 4 + [begun]]
    for number in range(games):
        name, text = saves[number % len(saves)]
        write_whole(home / "saves" / f"{name}-20260101-120000-0a1b2c3d-play{number}.json", text)
    photo, png = (
        pygame.image.load(Path(__file__).parents[3] / "docs/pictures/lab.png"),
        io.BytesIO(),
    )
    pygame.image.save(photo, png, "png")
    for _ in range(photos):
        write_whole(new_photo_path(home, 200, ["bunny"]), png.getvalue())
    shake = Random(1).uniform
    for number in range(drawings):
        strokes = [
            Stroke(crayon, [(x + shake(-2, 2), shake(-2, 2) - y) for x, y in points])
            for crayon, points in artist.THINGS["unicorn"]
        ]
        shape = from_strokes(strokes, number % 5 == 0, 1, 12)
        Drawing.of(home / "drawings" / f"drawing-{number + 1}.yaml", shape, "bunny").write()


def _visit():
    """The menu counts from the start of Python, and each other screen from its button."""
    from support.window import Window

    window = Window((1920, 1080))
    times = {"the menu is up": time.process_time()}
    for route, details in SCREENS.items():
        began = time.process_time()
        window.stage.go(route, **details)
        window.frame()
        times[route] = time.process_time() - began
    window.close()
    print(json.dumps(times))


if __name__ == "__main__":
    _visit()
