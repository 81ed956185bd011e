"""A copy of the program in a process of its own: `python family_copy.py DEED [ARGUMENT]`."""

import errno
import os
import shutil
import signal
import sys
from contextlib import contextmanager, suppress

import pygame

from cloudcastle.game.lab.stack_files import build_text
from cloudcastle.game.table import Table, seats_for
from cloudcastle.game.text import say
from cloudcastle.game.userdata.drawings import Drawing
from cloudcastle.game.userdata.files import home
from cloudcastle.physics.files.drawn import from_strokes
from cloudcastle.physics.model import Pose
from support import artist, tower
from support.stacking import GAME
from support.stacking_player import play_until
from support.window import Window

EACH = 30


class Won(Exception):
    pass


def make_the_winning_move(window):
    """Of a short game. It stops in the frame of that move, before any of it is shown."""
    tiles = {"white_cloud": 0, "blue_cloud": 0, "unicorn": 2, "crystal": 2}
    short = {"tiles": tiles, "backs": {"storm": 0, "sun": 0}, "die": [1], "crystals": 1}
    short["storms_to_lose"] = "never"
    short["pieces"] = {"white_cloud": 0, "blue_cloud": 0, "unicorn": 1}
    table = Table.new(GAME, GAME.amended(GAME.level("easy"), short), seats_for([None]), seed=1)
    window.stage.go("game", table=table)
    window.frame()
    frame = window.frame

    def frame_until_won(*events, **options):
        frame(*events, **options)
        if table.is_over:
            raise Won

    window.frame = frame_until_won
    with suppress(Won):
        play_until(window)
    del window.frame
    assert table.view.outcome.won


def die(window):
    window.stage.keeper.flush()
    os.kill(os.getpid(), signal.SIGKILL)


@contextmanager
def disk_filled():
    """The home is on a small disk of its own."""
    filler = home().parent / "filler"
    with suppress(OSError), filler.open("wb", buffering=0) as file:
        while True:
            file.write(bytes(4096))
    yield
    filler.unlink()


def win_and_die(window):
    make_the_winning_move(window)
    die(window)


def reach_a_friend_and_die(window):
    tower.build_to(window, tower.lowest_mm(tower.sit_down(window)))
    window.until(lambda: window.scene.words() == say("friends.reached"), dt=0.5)
    os.kill(os.getpid(), signal.SIGKILL)


def draw_and_die(window):
    window.pick("drawing")
    artist.draw_thing(window, "square")
    die(window)


def win_and_draw_on_a_full_disk(window, elsewhere):
    with disk_filled():
        make_the_winning_move(window)
        window.until(lambda: window.scene.board.party)
        window.wait(3)
        window.stage.go("drawing")
        window.frame()
        artist.draw_thing(window, "square")
        window.key(pygame.K_ESCAPE)
        assert window.stage.keeper.error.errno == errno.ENOSPC
        assert not [path for path in home().rglob("*") if path.is_file()]
    window.close()
    shutil.copytree(home(), elsewhere)


def draw_and_build(window, who):
    """In step with another copy, which does the same."""
    stage, sandbox = window.stage, window.stage.lab.open()
    shape = from_strokes(artist.in_pink(artist.FISH), False, 1)
    stage.drawings.all()
    print("ready", flush=True)
    sys.stdin.read()
    sandbox.take_new("cube" if who == "fox" else "brick")
    sandbox.let_go(Pose(0, 100))
    for number in range(EACH):
        stage.drawings.keep(Drawing.of(stage.drawings.new_path(), shape, who))
        stage.progress.add_solved(who, f"puzzle-{number}")
        sandbox.set_friction(0.1 + number / 100)
        assert stage.lab.stacks.save(lambda: build_text(sandbox.build))
    sandbox.set_friction(1)
    stage.lab.save(even_moving=True)
    window.close()


if __name__ == "__main__":
    globals()[sys.argv[1]](Window((640, 400)), *sys.argv[2:])
