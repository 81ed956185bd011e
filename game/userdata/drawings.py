"""The pieces and castles that children draw: one file each in `drawings/`."""

import math
import os
import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Self

import yaml
from pydantic import model_validator

from cloudcastle.game.table import CHARACTERS
from cloudcastle.physics.documents.document import read_document
from cloudcastle.physics.documents.schema import Section, Whole, check_format, fault, validated
from cloudcastle.physics.errors import InputError
from cloudcastle.physics.files.drawn import DrawnCastle, DrawnPiece

DRAWING_FORMAT = 2  # format 1 has no ink and no artist


@dataclass(frozen=True)
class Drawing:
    path: Path
    shape: DrawnPiece | DrawnCastle
    artist: str = ""  # a character

    def belongs_to(self, player: str) -> bool:
        """One that names no character is everyone's."""
        return self.artist == player or self.artist not in CHARACTERS

    @property
    def is_castle(self) -> bool:
        return isinstance(self.shape, DrawnCastle)

    def level_changes(self) -> dict[str, object]:
        """What puts it into a level of Cloud Stacking."""
        return {"castle" if self.is_castle else "blue_cloud": self.shape.model_dump(mode="json")}

    def text(self) -> str:
        kind = "castle" if self.is_castle else "piece"
        content = {"format": DRAWING_FORMAT, "artist": self.artist}
        content[kind] = self.shape.model_dump(mode="json")
        return yaml.safe_dump(content, sort_keys=False, default_flow_style=None, width=math.inf)


class _DrawingFile(Section):
    format: Whole = DRAWING_FORMAT
    artist: str | None = None
    piece: DrawnPiece | None = None
    castle: DrawnCastle | None = None

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if (self.piece is None) == (self.castle is None):
            raise fault("needs either a `piece` or a `castle`")
        return self


def read_drawings(home: Path) -> tuple[list[Drawing], list[str]]:
    """Newest first, and what is wrong with each file that was left out."""
    drawings, complaints = [], []
    for path in sorted(drawing_files(home), key=lambda path: (_number(path), path), reverse=True):
        try:
            drawings.append(read_drawing(path))
        except InputError as error:
            complaints.append(str(error))
    return drawings, complaints


def new_drawing_path(home: Path, promised: Collection[Path] = ()) -> Path:
    """`promised` are files that may still be on their way to the disk."""
    last = max(map(_number, (*drawing_files(home), *promised)), default=0)
    return home / "drawings" / f"drawing-{last + 1}.yaml"


def drawing_files(home: Path) -> list[Path]:
    try:
        return [path for path in (home / "drawings").glob("[!.]*.yaml") if os.path.isfile(path)]
    except OSError:
        return []


def _number(path: Path) -> int:
    numbered = re.fullmatch(r"drawing-([0-9]+)", path.stem)
    return int(numbered[1]) if numbered else 0


def read_drawing(path: Path) -> Drawing:
    """Several screens list them all as they open, so an unchanged file is not read again."""
    try:
        found = path.stat()
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None
    return _read(path, (found.st_mtime_ns, found.st_ctime_ns, found.st_size))


@lru_cache(512)
def _read(path: Path, _version: tuple[int, int, int]) -> Drawing:
    document = read_document(path)
    check_format(document, DRAWING_FORMAT)
    file = validated(document, _DrawingFile)
    shape = file.piece or file.castle
    assert shape
    return Drawing(path, shape, (file.artist or "").lower())
