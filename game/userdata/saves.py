"""Saved games on disk. Each game has its own file, so a new one never replaces another.

A file's name ends in a count, which orders the games by play however wrong the clock has been.
"""

import re
import secrets
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import Literal, NamedTuple

from cloudcastle.game.session.savefile import DamagedSave, NewerSave, Save, parse_save
from cloudcastle.game.table import Table
from cloudcastle.game.userdata.files import set_aside, write_whole
from cloudcastle.physics.errors import InputError

MOST_BYTES = 20_000_000

_COUNT = re.compile(r"-play([0-9]{1,12})\b")


def _parse(path: Path) -> Save:
    with path.open("rb") as file:
        return parse_save(file.read(MOST_BYTES))


def _read(path: Path) -> Table:
    return Table.from_save(_parse(path))


def open_save(path: Path) -> Table:
    try:
        return _read(path)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None
    except DamagedSave as error:
        raise InputError(f"{path}: is not a whole save: {error}") from None
    except NewerSave as error:
        raise InputError(f"{path}: needs a newer Cloudcastle: {error}") from None


def new_save_path(home: Path, game: str) -> Path:
    count = 1 + max(map(_count, _save_files(home)), default=0)
    name = f"{game}-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(4)}-play{count}.json"
    return home / "saves" / name


def _count(path: Path) -> int:
    found = _COUNT.search(path.name)
    return int(found[1]) if found else 0


def _save_files(home: Path) -> list[Path]:
    with suppress(OSError):
        return [*home.glob("saves/*.json"), *home.glob("saves/damaged/*.json")]
    return []


class SaveSlot:
    """The file of a game in play, which no other copy of the program writes to.

    A continued game's file takes a new name, unless another copy has played on in it.
    """

    def __init__(self, home: Path, table: Table, continued: Path | None = None) -> None:
        self._new_path = partial(new_save_path, home, table.game.name)
        self.path = self._new_path()
        self._earlier = (continued, table.save()) if continued else None

    def write(self, save: Save) -> None:
        """At no moment does the game have two files, or none."""
        with suppress(OSError, DamagedSave, NewerSave):
            if self.path.exists():
                self._stay_latest()
            elif self._earlier:
                self._take_over(*self._earlier)
        write_whole(self.path, save.text())

    def _stay_latest(self) -> None:
        """Another copy of the program may have begun a game since."""
        if _count(later := self._new_path()) > _count(self.path) + 1:
            self.path = self.path.rename(later)

    def _take_over(self, path: Path, save: Save) -> None:
        if _holds(path, save):
            path.rename(self.path)
            if not _holds(self.path, save):  # the other copy wrote between the look and the move
                self.path.rename(self._new_path())


def _holds(path: Path, save: Save) -> bool:
    found = _parse(path)
    return (found.seed, found.log) == (save.seed, save.log)


@dataclass
class LastGame:
    """The latest unfinished save of a game, and what stood in the way of later ones."""

    unfinished: tuple[Table, Path] | None = None
    damaged: list[Path] = field(default_factory=list)
    newer: list[Path] = field(default_factory=list)


def find_last_game(home: Path, game: str) -> LastGame:
    found = LastGame()
    for path, written_at in _latest_first((home / "saves").glob(f"{game}-*.json")):
        try:
            if not _is_finished(path, written_at):
                found.unfinished = _read(path), path
                break
        except DamagedSave:
            found.damaged.append(path)
            with suppress(OSError):
                set_aside(path)
        except NewerSave:
            found.newer.append(path)
        except OSError:
            continue
    return found


@cache
def _is_finished(path: Path, _written_at: float) -> bool:
    """Without playing its log, since finished games pile up."""
    return _parse(path).snapshot.get("outcome") is not None


class Listed(NamedTuple):
    path: Path
    written_at: float
    table: Table | None = None
    fault: Literal["damaged", "newer", "unreadable"] | None = None


def all_saves(home: Path) -> list[tuple[Path, float]]:
    """Each with when it was written, the latest first. Those set aside are among them."""
    return _latest_first(_save_files(home))


def look_at(path: Path, written_at: float) -> Listed:
    try:
        return Listed(path, written_at, _read(path))
    except DamagedSave:
        return Listed(path, written_at, fault="damaged")
    except NewerSave:
        return Listed(path, written_at, fault="newer")
    except OSError:
        return Listed(path, written_at, fault="unreadable")


def _latest_first(paths: Iterable[Path]) -> list[tuple[Path, float]]:
    dated = []
    with suppress(OSError):
        for path in paths:
            with suppress(OSError):
                dated.append((_count(path), path.stat().st_mtime, path))
    return [(path, written_at) for _, written_at, path in sorted(dated, reverse=True)]
