"""What a copy of the program finds when it starts in a home."""

from contextlib import closing, contextmanager

from cloudcastle.game.lab.stack_files import KeptLab
from cloudcastle.game.userdata.drawings import DrawingStore
from cloudcastle.game.userdata.keeper import Keeper
from cloudcastle.game.userdata.saves import SaveStore
from cloudcastle.game.userdata.wins import WinsStore


@contextmanager
def opened(owner, home, told=None):
    """All that it was to keep has been tried by the end. Notices are added to `told`."""
    with closing(Keeper(home, ([] if told is None else told).append)) as keeper:
        yield owner(keeper)
        keeper.flush()


def read_store(kind, home):
    """Its content, and whether the file was damaged."""
    with opened(kind, home, told := []) as store:
        return store.value, bool(told)


def find_last_game(home, game):
    with opened(lambda keeper: SaveStore(keeper, WinsStore(keeper)), home) as saves:
        return saves.last_games()[game]


def read_drawings(home):
    with opened(DrawingStore, home) as drawings:
        return drawings.all(), drawings.faults


def left_behind(home):
    """What stands in the lab, if anything, and whether its file was damaged."""
    with opened(KeptLab, home, told := []) as lab:
        build = lab.open().build
        return build if build.file.pieces else None, bool(told)
