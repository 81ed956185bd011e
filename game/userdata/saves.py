"""Saved games on disk. Each game has its own file, so a new one never replaces another.

A file's name ends in a count, which orders the games by play however wrong the clock has been.
"""

import os
import re
import secrets
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial, reduce
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import TypeAdapter

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.session.savefile import DamagedSave, NewerSave, Save, parse_save
from cloudcastle.game.table import Table
from cloudcastle.game.userdata.files import set_aside, write_whole
from cloudcastle.game.userdata.index import Index, Stamp
from cloudcastle.game.userdata.keeper import Keeper
from cloudcastle.game.userdata.wins import Prize, Wins, WinsStore, prize_of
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
    count = 1 + max(
        map(_count, _names(home / "saves") + _names(home / "saves" / "damaged")), default=0
    )
    name = f"{game}-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(4)}-play{count}.json"
    return home / "saves" / name


def _count(name: str) -> int:
    found = _COUNT.search(name)
    return int(found[1]) if found else 0


def _names(folder: Path) -> list[str]:
    with suppress(OSError):
        return [name for name in os.listdir(folder) if name.endswith(".json")]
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
        if _count((later := self._new_path()).name) > _count(self.path.name) + 1:
            self.path = self.path.rename(later)

    def _take_over(self, path: Path, save: Save) -> None:
        if _holds(path, save):
            path.rename(self.path)
            if not _holds(self.path, save):  # the other copy wrote between the look and the move
                self.path.rename(self._new_path())


def _holds(path: Path, save: Save) -> bool:
    """An earlier release wrote the same log with fewer fields, so it is read and written first."""
    found = _read(path).save()
    return (found.seed, found.log) == (save.seed, save.log)


@dataclass
class LastGame:
    """The latest unfinished save of a game, and what stood in the way of later ones."""

    unfinished: tuple[Table, Path] | None = None
    damaged: list[Path] = field(default_factory=list)
    newer: list[Path] = field(default_factory=list)


class _Facts(NamedTuple):
    is_over: bool
    prize: Prize


def _facts(path: Path) -> _Facts | None:
    with suppress(OSError, DamagedSave, NewerSave):
        save = _parse(path)
        return _Facts(save.snapshot.get("outcome") is not None, prize_of(save))
    return None


class SaveStore:
    def __init__(self, keeper: Keeper, wins: WinsStore) -> None:
        self._keeper, self._wins = keeper, wins
        codec = TypeAdapter(dict[str, tuple[Stamp, _Facts]])
        self._index = Index(keeper, "saves", ".json", codec, _facts)
        self._played: dict[str, tuple[Table, SaveSlot]] = {}  # the last of each game, in this run

    def slot_for(self, table: Table, continued: Path | None) -> SaveSlot:
        known = (slot for one, slot in self._played.values() if one is table)
        return next(known, None) or SaveSlot(self._keeper.home, table, continued)

    def save(self, table: Table, slot: SaveSlot) -> None:
        save = table.save()
        self._played[table.game.name] = table, slot
        self._keeper.keep(slot, partial(slot.write, save))
        self._wins.add(prize_of(save).wins)

    def last_games(self) -> dict[str, LastGame]:
        """By game. It also adds any sticker that a save has earned and the wins lack."""
        files = self._index.files()
        prizes = {facts.prize for _, facts in files.values() if facts}
        self._wins.add(reduce(Wins.joined, (prize.wins for prize in prizes), Wins()))
        open_ones = [name for name, (_, facts) in files.items() if not (facts and facts.is_over)]
        open_ones.sort(key=lambda name: (_count(name), files[name][0], name), reverse=True)
        return {game: self._last_game(game, open_ones) for game in GAMES}

    def _last_game(self, game: str, names: Iterable[str]) -> LastGame:
        found = LastGame()
        if game in self._played:
            table, slot = self._played[game]
            if not table.is_over and self._keeper.owes(slot):
                return LastGame((table, slot.path))
        for path in (self._index.folder / name for name in names if name.startswith(f"{game}-")):
            try:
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


class Listed(NamedTuple):
    path: Path
    written_at: float
    table: Table | None = None
    fault: Literal["damaged", "newer", "unreadable"] | None = None


def all_saves(home: Path) -> list[tuple[Path, float]]:
    """Each with when it was written, the latest first. Those set aside are among them."""
    dated = []
    for folder in (home / "saves", home / "saves" / "damaged"):
        for name in _names(folder):
            with suppress(OSError):
                dated.append((_count(name), (folder / name).stat().st_mtime, folder / name))
    return [(path, written_at) for _, written_at, path in sorted(dated, reverse=True)]


def look_at(path: Path, written_at: float) -> Listed:
    try:
        return Listed(path, written_at, _read(path))
    except DamagedSave:
        return Listed(path, written_at, fault="damaged")
    except NewerSave:
        return Listed(path, written_at, fault="newer")
    except OSError:
        return Listed(path, written_at, fault="unreadable")
