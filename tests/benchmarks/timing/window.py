"""The tests' window, with a stopwatch on every frame."""

import gc
import time
from dataclasses import dataclass, field

import pygame

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.runs.replay import Replay
from cloudcastle.game.table import Table, seats_for
from cloudcastle.game.ui.app import tune_python
from cloudcastle.game.ui.scenes.play.live import LiveScene
from cloudcastle.game.ui.scenes.stacking.board import StackingBoard
from support.window import Window
from timing import rig

FRAME_S = 1 / 60


@dataclass
class Lap:
    frames: list = field(default_factory=list)  # in play, so without the fades
    longest_change_s: float = 0.0  # from the frame that asks for a screen until it is whole


class TimedWindow(Window):
    def __init__(self):
        self.lap = Lap()
        self.speed = None  # if set, frames come at 60 a second and the game's clock runs this fast
        super().__init__(rig.SIZE)
        tune_python()
        self.lap = Lap()

    def frame(self, *events, dt=0.1):
        began = time.perf_counter()
        seconds = self._timed_frame(events, self.speed * FRAME_S if self.speed else dt)
        if not self.app.transition:
            self.lap.frames.append(seconds)
            return
        while self.app.transition:
            self._timed_frame((), FRAME_S)
        self.lap.longest_change_s = max(self.lap.longest_change_s, time.perf_counter() - began)

    def _timed_frame(self, events, dt):
        due, began = time.perf_counter() + FRAME_S, rig.frame_clock()
        self.app.frame([*pygame.event.get(), *events], dt)
        seconds = rig.frame_clock() - began
        if self.speed or self.app.transition:
            time.sleep(max(0, due - time.perf_counter()))
        return seconds

    def watch(self, seconds):
        end = time.perf_counter() + seconds
        while time.perf_counter() < end:
            self.frame(dt=FRAME_S)

    def resize(self, size):
        super().resize(size)
        self.until(lambda: self.app.canvas.size_px == size)

    def report(self, name):
        change_ms = 1000 * self.lap.longest_change_s
        rig.times_row(name, self.lap.frames, change_ms, rig.yardstick_ms())
        self.lap = Lap()

    def begin_table(self, what):
        """Its baseline is the least that a whole new frame can cost."""
        rig.times_heading(what, "slowest new screen", rig.YARDSTICK)
        screen, frames = self.app.canvas.screen, []
        for _ in range(100):
            began = rig.frame_clock()
            self.app.window.show(screen, [screen.get_rect()])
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
