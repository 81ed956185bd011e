"""What is slow the first time, done a little at a time between frames."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.lab import stack_files
from cloudcastle.game.lab.sandbox import Sandbox
from cloudcastle.game.session import savefile
from cloudcastle.game.table import Table, seats_for
from cloudcastle.game.ui.render import sprites
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.userdata.drawings import drawing_files, read_drawing
from cloudcastle.physics.errors import InputError
from cloudcastle.physics.files.outlines import named_castles

_SHORT_FRAME_S = 0.005  # the longest chore fits between such a frame and the next


class Chores:
    """No chore runs during a frame, as what it builds is not safe to use until it is built."""

    def __init__(self, stage: Stage) -> None:
        self._narrator = stage.narrator
        self._left = _chores(stage)
        self._thread = ThreadPoolExecutor(1)
        self._begun: Future[object] | None = None
        self._all_done = False

    def begin_one(self, frame_s: float) -> None:
        if frame_s < _SHORT_FRAME_S and not (self._all_done or self._narrator.decoding):
            self._begun = self._thread.submit(next, self._left, StopIteration)

    def finish_one(self) -> None:
        begun, self._begun = self._begun, None
        if begun:
            self._all_done = begun.result() is StopIteration

    def close(self) -> None:
        self._thread.shutdown()


def _chores(stage: Stage) -> Iterator[None]:
    """The readers and writers of files are built when they are first used."""
    yield from sprites.reading_assets()
    for game in GAMES.values():
        game.level_file.model_rebuild()
        yield
        level = game.level()
        yield
        table = Table.new(game, level, seats_for([None] * game.players[0]))
        yield
        table.save()
        yield
        yield from savefile.preparing(game.rules.actions.values())
    for castle in named_castles().values():
        yield
        _ = castle.ground
    sandbox = Sandbox()
    for kind in sandbox.toys:
        yield
        sandbox.build.new_toy(kind)
    for path in drawing_files(stage.home):
        yield
        with suppress(InputError):
            read_drawing(path)
    stage.compute(partial(stage.thinker.wake, "cloudcastle.game.catalog"))
    yield from stage.sounds.loading()
    yield
    stage.compute(partial(stack_files.try_reading_ahead, stack_files.left_behind_path(stage.home)))
