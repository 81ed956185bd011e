"""Saved games on disk. Each game has its own file, so a new one never replaces another."""

import secrets
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from cloudcastle.game.session.savefile import DamagedSave, NewerSave, parse_save
from cloudcastle.game.storage import set_aside
from cloudcastle.game.table import Table
from cloudcastle.physics.files.document import InputError

MOST_BYTES = 20_000_000


def _read(path: Path) -> Table:
    with path.open("rb") as file:
        return Table.from_save(parse_save(file.read(MOST_BYTES)))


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
    return home / "saves" / f"{game}-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}.json"


@dataclass
class LastGame:
    """The latest save of a game that opens, and what stood in the way of later ones."""

    unfinished: tuple[Table, Path] | None = None
    damaged: list[Path] = field(default_factory=list)
    newer: list[Path] = field(default_factory=list)


def find_last_game(home: Path, game: str) -> LastGame:
    found = LastGame()
    for path in _latest_first(home / "saves", game):
        try:
            table = _read(path)
        except DamagedSave:
            found.damaged.append(path)
            with suppress(OSError):
                set_aside(path)
        except NewerSave:
            found.newer.append(path)
        except OSError:
            continue
        else:
            found.unfinished = None if table.is_over else (table, path)
            break
    return found


def _latest_first(folder: Path, game: str) -> list[Path]:
    dated = []
    with suppress(OSError):
        for path in folder.glob(f"{game}-*.json"):
            with suppress(OSError):
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]
