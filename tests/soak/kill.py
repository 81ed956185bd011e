"""Kills the program while bots play: `python tests/soak/kill.py [KILLS [SEED]]`. Needs `fork`.

Each run is forked from a process that has the art loaded, and goes on from the menu's "continue".
One in five spawns its thinker, as the program does. The others fork it, to save a second each.
"""

import multiprocessing
import os
import select
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parents[1]))

PATIENCE_S = 60
LONGEST_PLAY_S = 0.25


def play_for_ever(game, seed, spawn):
    """Prints each action as it is taken: its game's seed, and the log's length before and after."""
    from cloudcastle.game import table, workers
    from support.window import Window

    commit = table.Table.commit

    def telling(self, ruling):
        before, events = len(self.session.steps), commit(self, ruling)
        os.write(1, f"{self.session.seed} {before} {len(self.session.steps)}\n".encode())
        return events

    table.Table.commit = telling
    table.fresh_seed = iter(range(seed + 1, seed + 1000)).__next__
    if not spawn:
        workers._SPAWN = multiprocessing.get_context("fork")
    window = Window((960, 600))
    window.stage.settings.muted = True
    if go_on := window.targets.get((game, "continue")):
        go_on.pick()
    else:
        window.open_game(game, "first-game", bots=("random", "random"), seed=seed)
    while True:
        window.frame(dt=5)
        time.sleep(0.001)
        if window.scene.ended_s is not None:
            window.scene.again()


def run_and_kill(game, seed, spawn, whim):
    """The last action that the run told of."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            os.setsid()
            os.dup2(writing, 1)
            play_for_ever(game, seed, spawn)
        except BaseException:
            traceback.print_exc()
        os._exit(1)
    os.close(writing)
    told = b""
    try:
        if whim.random() < 0.9:  # the other kills fall in the start-up
            assert select.select([reading], [], [], PATIENCE_S)[0], "the bots do not play"
        time.sleep(whim.uniform(0, LONGEST_PLAY_S))
        os.kill(child, signal.SIGKILL)
        assert os.WIFSIGNALED(os.waitpid(child, 0)[1]), "the program failed by itself"
        while True:  # workers hold the pipe open for as long as they live
            assert select.select([reading], [], [], PATIENCE_S)[0], "a worker outlived the program"
            if not (more := os.read(reading, 65536)):
                break
            told += more
    except BaseException:
        with suppress(ProcessLookupError):
            os.killpg(child, signal.SIGKILL)
        raise
    os.close(reading)
    return tuple(map(int, told.splitlines()[-1].split())) if told else None


def saved_lengths(home, game):
    from cloudcastle.game.session.savefile import parse_save
    from support.kept import find_last_game

    saves = [parse_save(path.read_bytes()) for path in home.glob(f"saves/{game}-*.json")]
    lengths = {save.seed: len(save.log) for save in saves}
    assert len(lengths) == len(saves), "a game has two files"
    last = find_last_game(home, game)
    offered = [last.unfinished[0].session.seed] if last.unfinished else []
    assert offered == [save.seed for save in saves if not save.snapshot["outcome"]]
    assert not last.damaged
    return lengths


def warm_up():
    from cloudcastle.game.catalog import GAMES
    from cloudcastle.game.table import Table, seats_for
    from cloudcastle.game.ui.routes import SCREENS
    from cloudcastle.game.ui.scenes.play.watch import StillScene
    from support.window import Window

    window = Window((960, 600))
    for name, game in GAMES.items():
        table = Table.new(game, game.level("first-game"), seats_for([None, None]), seed=1)
        window.show(StillScene(window.stage, table, SCREENS[name]))
    window.close()
    return list(GAMES)


def main(home, kills=200, seed=0):
    games, whim, tally = warm_up(), Random(seed), Counter()
    for number in range(kills):
        game = games[number % len(games)]
        earlier, old_drafts = saved_lengths(home, game), set(home.rglob("*.part"))
        for draft in old_drafts:
            os.utime(draft, (0, 0))  # as if the family came back another day
        last = run_and_kill(game, 1000 * number, number % 5 == 0, whim)
        lengths, drafts = saved_lengths(home, game), set(home.rglob("*.part"))
        assert all(lengths[one] >= length for one, length in earlier.items()), "a game went back"
        missing = False
        if last:
            played, before, after = last
            missing = lengths.get(played) != after
            is_first = played not in lengths and before <= 1  # only the deal came before
            assert is_first or lengths.get(played) in (before, after), (last, lengths)
            assert not drafts & old_drafts, "half-written files pile up"
        tally["lost the last action" if missing else "lost nothing"] += 1
        tally["fell in a write"] += bool(drafts - old_drafts)
    files = {path for path in home.rglob("*") if path.is_file()} - drafts
    saves = set(home.glob("saves/*.json"))
    others = {home / name for name in ("settings.json", "wins.json", "index/saves.json")}
    assert files - saves <= others, files - saves
    counts = ", ".join(f"{count} {what}" for what, count in sorted(tally.items()))
    print(f"{kills} kills in {len(saves)} games: {counts}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", CLOUDCASTLE_HOME=folder)
        os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", OPENBLAS_NUM_THREADS="1")
        os.environ["PYTHONWARNINGS"] = "ignore:resource_tracker"  # it reports what it tidies up
        main(Path(folder), *map(int, sys.argv[1:]))
