"""What is slow the first time, done a little in each frame that has nothing else to do."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.drawings import drawing_files, read_drawing
from cloudcastle.game.lab.sandbox import Sandbox
from cloudcastle.game.table import Table, seats_for
from cloudcastle.game.ui.kit.scene import Stage
from cloudcastle.physics.files.document import InputError


def chores(stage: Stage) -> Iterator[None]:
    """The readers and writers of files are built when they are first used."""
    for game in GAMES.values():
        game.level_file.model_rebuild()
        yield
        level = game.level()
        yield
        table = Table.new(game, level, seats_for([None] * game.players[0]))
        yield
        table.save()
        yield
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
