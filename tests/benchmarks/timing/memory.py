"""Resident memory over many games and many sizes of window."""

import os
from itertools import cycle, islice
from random import Random

import pygame

from timing import rig

GAME_COUNT, RESIZES, READINGS = 50, 200, 5
FRAMES_SHOWN = 12


def measure():
    rig.heading("resident memory", "the window, MB", "its workers", "together, shared pages once")
    pygame.display.set_mode(rig.SIZE).fill("white")
    pygame.display.flip()
    _report("baseline: a bare pygame window")
    pygame.quit()

    from cloudcastle.game.catalog import GAMES
    from support.tour import tour
    from timing.window import TimedWindow

    window = TimedWindow()
    _report("the menu")
    for number, game in enumerate(islice(cycle(GAMES.values()), GAME_COUNT), 1):
        _play(window, game, number)
        if number % (GAME_COUNT // READINGS) == 0:
            _report(f"after {number} games")
    window.open_game("stacking", "standard")
    for number, size in enumerate(_sizes(), 1):
        window.resize(size)
        if number % (RESIZES // READINGS) == 0:
            window.resize(rig.SIZE)
            _report(f"after {number} resizes")
    for _ in tour(window):
        pass
    _report("after visiting every screen as well")
    window.close()


def _play(window, game, seed):
    """The window shows the opening and the end. The middle is played unseen, to save time."""
    from cloudcastle.game.ui.routes import SCREENS
    from cloudcastle.game.ui.scenes.play.live import LiveScene

    table = window.open_game(game.name, game.levels[0], bots=("child", "child"), seed=seed)
    window.wait(FRAMES_SHOWN, dt=1)
    window.stage.go_home()
    table.play_out()
    window.show(LiveScene(window.stage, table, SCREENS[game.name]))
    window.wait(FRAMES_SHOWN / 4, dt=0.25)
    window.stage.go_home()
    window.frame()


def _sizes():
    whim = Random(1)
    return [(whim.randint(960, 1920), whim.randint(600, 1080)) for _ in range(RESIZES)]


def _report(name):
    window, workers = os.getpid(), rig.workers()
    together = sum(rig.resident_mb(pid, "Pss") for pid in (window, *workers))
    rig.row(name, rig.resident_mb(window), float(sum(map(rig.resident_mb, workers))), together)
