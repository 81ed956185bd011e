"""Times the window in a real X server: the start, frames, waiting and hints."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median, quantiles

sys.path.insert(0, str(Path(__file__).parents[1]))

SIZE = (1920, 1080)
FRAME_S = 1 / 60
SOONEST_HINT_S = 1.5  # the die and one hop take this long, while the search is already running
BOT_PLAY_S = 25  # at four times the speed
FIRST_FRAME = """
import os, pygame
from cloudcastle.game.cli import main
pygame.display.update = lambda *_: os._exit(0)
main()
"""
BARE_WINDOW = "import pygame; pygame.display.set_mode((1280, 800)); pygame.display.flip()"


@contextmanager
def x_server():
    options = ["-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset"]
    with (
        subprocess.Popen(["Xvfb", *options], stdout=subprocess.PIPE, text=True) as server,
        tempfile.TemporaryDirectory() as home,
    ):
        os.environ.update(
            DISPLAY=f":{server.stdout.readline().strip()}",
            SDL_VIDEODRIVER="x11",
            SDL_AUDIODRIVER="dummy",
            SDL_FRAMEBUFFER_ACCELERATION="0",
            PYGAME_HIDE_SUPPORT_PROMPT="1",
            CLOUDCASTLE_HOME=home,
        )
        try:
            yield
        finally:
            server.terminate()


def report(name, seconds):
    worst = quantiles(seconds, n=100, method="inclusive")[98], max(seconds)
    figures = " | ".join(f"{1000 * figure:.1f}" for figure in (median(seconds), *worst))
    print(f"| {name} | {len(seconds)} | {figures} |", flush=True)


def timed(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def paced_frames(window, until, speed=1):
    """Frames at 60 a second, as in play, and the time that each took."""
    times = []
    while not until():
        times.append(timed(lambda: window.frame(dt=speed * FRAME_S)))
        time.sleep(max(0, FRAME_S - times[-1]))
    return times


def placements(games):
    """Tables just before each placement of some games by the child bot."""
    from cloudcastle.game.catalog import GAMES
    from cloudcastle.game.replay import Replay
    from cloudcastle.game.table import Table, seats_for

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


def main():
    from cloudcastle.game.catalog import GAMES
    from cloudcastle.game.ui.scenes.play.live import LiveScene
    from cloudcastle.game.ui.scenes.stacking.board import StackingBoard
    from support.window import Window

    print(
        "| what | samples | median, ms | 99th percentile | worst |\n| --- | --- | --- | --- | --- |"
    )
    for name, code in (
        ("a bare pygame window opens", BARE_WINDOW),
        ("the menu is up", FIRST_FRAME),
    ):
        run = [sys.executable, "-c", code]
        report(name, [timed(lambda run=run: subprocess.run(run, check=True)) for _ in range(9)])

    moments = list(placements(games=12))
    window = Window(SIZE)

    def open_table(table):
        window.show(LiveScene(window.stage, table, StackingBoard))
        window.wait(0.3)
        return window.scene

    def whole_repaint():
        window.app.canvas.forget_screen()
        window.frame(dt=FRAME_S)

    open_table(moments[-1][0])
    report("a still frame, repainted whole", [timed(whole_repaint) for _ in range(200)])

    searches, hints, frames = [], [], []
    for table, _ in Random(1).sample(moments, 60):
        searches.append(timed(table.hint_thought()))
        board = open_table(table).board
        soonest = time.perf_counter() + SOONEST_HINT_S
        frames += paced_frames(window, lambda soonest=soonest: time.perf_counter() > soonest)
        began = time.perf_counter()
        window.targets["hint"].pick()
        frames += paced_frames(window, lambda board=board: board.holding or board.remark)
        hints.append(time.perf_counter() - began)
    report("a hint's search", searches)
    report("a hint shows, after its button", hints)
    report("a frame while it is sought", frames)

    frames = []
    for table, action in sorted(moments, key=lambda moment: -len(moment[1].landing.fallen))[:8]:
        scene = open_table(table)
        scene.send(action)
        frames += paced_frames(window, lambda scene=scene: not scene.timeline.playing)
    report("a frame in the eight largest collapses", frames)

    for name, game in GAMES.items():
        window.open_game(name, game.default_level, bots=("child", "child"))
        end = time.perf_counter() + BOT_PLAY_S
        report(
            f"a frame of `{name}` between bots",
            paced_frames(window, lambda end=end: time.perf_counter() > end, 4),
        )
    window.close()


if __name__ == "__main__":
    with x_server():
        main()
