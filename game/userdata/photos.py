"""The photos of finished castles. They are plain PNG files, for a parent to send or print.

A file's name holds all that is known of it, as in castle-20250301-174500-9f3a-212mm-fox-owl.png.
"""

import re
import secrets
import time
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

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
