"""The tests' window, with a stopwatch on every frame."""

import gc
import time
import warnings
from dataclasses import dataclass, field

import pygame

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.runs.replay import Replay
from cloudcastle.game.table import Table, seats_for
from cloudcastle.game.ui.scenes.play.live import LiveScene
from cloudcastle.game.ui.scenes.stacking.board import StackingBoard
from support.window import Window
from timing import rig

FRAME_S = 1 / 60


@dataclass
class Lap:
    frames: list = field(default_factory=list)
    longest_filling_s: float = 0.0  # until the last picture of a new screen had come


class TimedWindow(Window):
    def __init__(self):
        self.lap = Lap()
        self.speed = None  # if set, frames come at 60 a second and the game's clock runs this fast
        self.openings, self.on_the_way, self._last_scene = [], [], None
        super().__init__(rig.SIZE)
        self.app.keep_real_time()
        self.lap, self.openings = Lap(), []

    def frame(self, *events, dt=0.1):
        began = time.perf_counter()
        self._timed_frame(events, dt)
        while self.app.canvas.art.studio.missing:
            self._timed_frame((), FRAME_S)
            filling_s = time.perf_counter() - began
            self.lap.longest_filling_s = max(self.lap.longest_filling_s, filling_s)

    def _timed_frame(self, events, dt):
        due, began = time.perf_counter() + FRAME_S, rig.frame_clock()
        self.app.frame([*pygame.event.get(), *events], self.speed * FRAME_S if self.speed else dt)
        self._note(rig.frame_clock() - began)
        if self.speed or self.app.canvas.art.studio.missing:
            time.sleep(max(0, due - time.perf_counter()))

    def _note(self, seconds):
        """A lap is one kind of scene, from the frame that opens it."""
        if self.scene is not self._last_scene:
            self.openings.append(seconds)
            if type(self.scene) is not type(self._last_scene):
                self.on_the_way += self.lap.frames
                self.lap.frames = []
            self._last_scene = self.scene
        self.lap.frames.append(seconds)

    def watch(self, seconds):
        end = time.perf_counter() + seconds
        while time.perf_counter() < end:
            self.frame(dt=FRAME_S)

    def resize(self, size):
        with warnings.catch_warnings(action="ignore"):
            pygame.Window.from_display_module().size = size
        self.until(lambda: self.app.canvas.size_px == size)

    def report(self, name):
        filling_ms = 1000 * self.lap.longest_filling_s
        rig.times_row(name, self.lap.frames, filling_ms, rig.yardstick_ms())
        self.lap = Lap()

    def end_table(self):
        rig.times_row("every frame that opens a scene", self.openings, "", "")
        rig.times_row("scenes that were only passed through", self.on_the_way, "", "")
        self.close()

    def begin_table(self, what):
        """Its baseline is the least that a whole new frame can cost."""
        rig.times_heading(what, "longest filling in", rig.YARDSTICK)
        screen = self.app.canvas.screen
        sheet, frames = screen.copy(), []
        for _ in range(100):
            began = rig.frame_clock()
            screen.blit(sheet)
            pygame.display.flip()
            frames.append(rig.frame_clock() - began)
        rig.times_row("baseline: one picture copied to the whole window", frames, "", "")

    def open_stacking(self, table):
        self.show(LiveScene(self.stage, table, StackingBoard))
        return self.scene


def placements(games):
    """Tables just before each placement of some games by the child bot."""
    game = GAMES["stacking"]
    for seed in range(1, games + 1):
        played = Table.new(game, game.level(), seats_for(["child"]), seed)
        played.play_out()
        played.seats = seats_for([None])
        replay = Replay(played)
        while action := replay.upcoming:
            if action.physical:
                yield Table.from_save(replay.table.save()), action
            replay.advance()
    gc.collect()  # or the window would pay for the worlds of these games, which it never made
