"""Drives the real app through its events, on a clock of its own."""

import time
from concurrent import futures
from dataclasses import replace

import pygame
from pygame import Event, Vector2

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.table import Table, seats_for
from cloudcastle.game.ui.app import App
from cloudcastle.game.ui.routes import SCREENS
from cloudcastle.game.ui.scenes.play.live import LiveScene
from support.unpainted import UnpaintedCanvas

FRAME_S = 0.1
MOST_FRAMES = 5000


class Window:
    def __init__(self, size=(1280, 800)):
        self.app = App(size)
        self.stage = self.app.stage
        self.stage.go_home()
        self.frame()

    @property
    def scene(self):
        return self.stage.scene

    @property
    def targets(self):
        return {target.key: target for target in self.app.canvas.targets}

    @property
    def cues(self):
        return [target for target in self.app.canvas.targets if target.cue]

    def close(self):
        self.app.close()

    def show(self, scene):
        self.stage.show(scene)
        self.frame()

    def start_from_the_menu(self, game, level):
        for key in (game, ("level", level), "play"):
            self.pick(key)
        return self.scene.table

    def open_game(self, name, level, bots=(None,), seed=1, **setup):
        game = GAMES[name]
        level = game.level(level)
        level = replace(level, setup=replace(level.setup, **setup))
        table = Table.new(game, level, seats_for(bots), seed)
        self.show(LiveScene(self.stage, table, SCREENS[name]))
        return table

    def frame(self, *events, dt=FRAME_S):
        """And any fade that it begins."""
        self.app.frame(events, dt)
        time.sleep(0)  # as the real loop rests, or other threads may never get Python's lock
        for _ in range(MOST_FRAMES):
            if not self.app.transition or self.app.window.hidden:
                return
            time.sleep(0 if self.scene.ready else 0.01)
            self.app.frame((), FRAME_S)
        raise AssertionError("the screen never comes")

    def resize(self, size):
        self.app.window.system.size = size
        self.frame()

    @property
    def screen(self):
        """What the scene has drawn."""
        assert not isinstance(self.app.canvas, UnpaintedCanvas), "mark this test as `painted`"
        return self.app.canvas.screen

    def picture(self):
        """What the user sees."""
        assert self.screen
        return pygame.surfarray.array3d(self.app.window.system.get_surface())

    def wait(self, seconds, dt=FRAME_S):
        for _ in range(round(seconds / dt)):
            self.frame(dt=dt)

    def until(self, happened, dt=FRAME_S):
        for _ in range(MOST_FRAMES):
            if happened():
                return
            self.frame(dt=dt)
            self._let_the_workers_work()
        raise AssertionError("the window is stuck")

    def _let_the_workers_work(self):
        """They need real time, and frames that only wait for them would take it away."""
        if jobs := [job for job in self.stage.jobs._begun_s if not job.done()]:
            futures.wait(jobs, 0.05)
        else:
            time.sleep(0.001 if self.scene.moving else 0.02)

    def pixel(self, at):
        points_a_unit = self.app.window.width_in_points / self.app.canvas.area.width
        return tuple(round(part) for part in Vector2(at) * points_a_unit)

    def move(self, at):
        self.frame(Event(pygame.MOUSEMOTION, pos=self.pixel(at)))

    def press(self, at, button=1, dt=FRAME_S):
        self.frame(Event(pygame.MOUSEBUTTONDOWN, pos=self.pixel(at), button=button), dt=dt)

    def release(self, at, button=1):
        self.frame(Event(pygame.MOUSEBUTTONUP, pos=self.pixel(at), button=button))

    def click(self, at, button=1):
        self.move(at)
        self.press(at, button)
        self.release(at, button)

    def pick(self, key, button=1):
        self.until(lambda: key in self.targets)
        self.wait(0.2)  # a pause, so that it is no double click
        self.click(self.targets[key].area.center, button)

    def key(self, key):
        self.frame(Event(pygame.KEYDOWN, key=key), Event(pygame.KEYUP, key=key))

    def shoot(self, path):
        pygame.image.save(self.screen, path)
