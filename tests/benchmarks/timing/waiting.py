"""The share of a core that the real loop takes while nobody plays."""

import time

import pygame

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.ui.app import WAITING_FPS
from timing import rig
from timing.window import TimedWindow

SETTLING_S, WATCHED_S = 2, 4


def measure():
    window = TimedWindow()
    rig.heading("waiting", "the window, % of a core", "its workers", "together", rig.YARDSTICK)
    clock = pygame.time.Clock()
    _report("baseline: an empty loop", lambda: (pygame.event.get(), clock.tick(WAITING_FPS)))

    def step():
        app = window.app
        app.frame(pygame.event.get(), clock.tick(app.frames_a_second) / 1000)

    _report("the menu", step)
    for name, game in GAMES.items():
        window.open_game(name, game.default_level, bots=(None, None))
        window.until(lambda: window.cues)
        window.stage.jobs.thinker.think(int).result()  # its start-up is no part of waiting
        _report(f"`{name}`", step)
    # Only a window manager can minimise a window, and Xvfb has none.
    window.frame(pygame.Event(pygame.WINDOWMINIMIZED))
    _report("minimised", step)
    window.close()


def _report(name, step):
    _repeat(step, SETTLING_S)
    before = _used_s()
    spent_s = rig.timed(lambda: _repeat(step, WATCHED_S))
    shares = [100 * (now - then) / spent_s for now, then in zip(_used_s(), before, strict=True)]
    rig.row(name, *shares, sum(shares), rig.yardstick_ms())


def _repeat(step, seconds):
    end = time.perf_counter() + seconds
    while time.perf_counter() < end:
        step()


def _used_s():
    return time.process_time(), sum(map(rig.cpu_s, rig.workers()))
