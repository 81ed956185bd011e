"""The photos of finished castles. They are plain PNG files, for a parent to send or print.

A file's name holds all that is known of it, as in castle-20250301-174500-9f3a-212mm-fox-owl.png.
"""

import re
import secrets
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cloudcastle.game.session.savefile import DamagedSave, NewerSave, Save, parse_save
from cloudcastle.game.userdata.files import write_whole
from cloudcastle.game.userdata.keeper import Keeper

_NAME = re.compile(r"castle-([0-9]{8})-[0-9]{6}-[0-9a-f]{4}(?:-([0-9]{1,5})mm)?((?:-[a-z]+)*)")


class Photo(NamedTuple):
    path: Path
    day: date | None = None
    height_mm: int | None = None
    builders: tuple[str, ...] = ()  # characters

    def belongs_to(self, player: str, characters: Iterable[str]) -> bool:
        """One that names no character is everyone's."""
        return player in self.builders or not set(self.builders) & set(characters)


def photos_folder(home: Path) -> Path:
    return home / "photos"


def new_photo_path(home: Path, height_mm: float = 0, builders: Iterable[str] = ()) -> Path:
    """`builders` are the characters of the people who played."""
    height = [f"{round(height_mm)}mm"] if height_mm > 0 else []
    parts = ["castle", time.strftime("%Y%m%d-%H%M%S"), secrets.token_hex(2), *height, *builders]
    return photos_folder(home) / f"{'-'.join(parts)}.png"


def read_photos(home: Path) -> list[Photo]:
    """The latest first."""
    try:
        return [_photo(path) for path in sorted(photos_folder(home).glob("*.png"), reverse=True)]
    except OSError:
        return []


def _photo(path: Path) -> Photo:
    if named := _NAME.fullmatch(path.stem):
        day, height, builders = named.groups()
        with suppress(ValueError):
            height_mm = int(height) if height else None
            return Photo(path, date.fromisoformat(day), height_mm, tuple(builders.split("-")[1:]))
    return Photo(path)


class PhotoStore:
    """A photo is owed from the winning move on. Until it is written, a hidden copy of the save
    stands in for it, from which a later run can take it."""

    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        self._owed: dict[Path, Save] = {}
        self._taken: set[Path] = set()

    def owe(self, save: Save, height_mm: float) -> Path:
        builders = (seat.character for seat in save.seats if not seat.bot)
        path = new_photo_path(self._keeper.home, height_mm, builders)

        def write() -> None:
            if not path.exists():  # as it may, when a full disk has held this back
                write_whole(_stand_in(path), save.text())

        self._owed[path] = save
        self._keeper.keep(_stand_in(path), write)
        return path

    def owed(self) -> dict[Path, Save]:
        with suppress(OSError):
            for stand_in in photos_folder(self._keeper.home).glob(".castle-*.owed"):
                path = stand_in.with_name(f"{stand_in.stem[1:]}.png")
                with suppress(OSError, DamagedSave, NewerSave):
                    self._owed.setdefault(path, parse_save(stand_in.read_bytes()))
        return {path: save for path, save in self._owed.items() if path not in self._taken}

    def keep(self, path: Path, png: Callable[[], bytes]) -> None:
        def write() -> None:
            write_whole(path, once())
            _stand_in(path).unlink(missing_ok=True)

        once = cache(png)
        self._taken.add(path)
        self._keeper.keep(path, write)


def _stand_in(photo: Path) -> Path:
    return photo.with_name(f".{photo.stem}.owed")
