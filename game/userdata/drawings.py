"""The pieces and castles that children draw: one file each in `drawings/`."""

import math
import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Self

import yaml
from pydantic import TypeAdapter, model_validator

from cloudcastle.game.table import CHARACTERS
from cloudcastle.game.userdata.files import write_whole
from cloudcastle.game.userdata.index import Index, Stamp
from cloudcastle.game.userdata.keeper import Keeper
from cloudcastle.physics.documents.document import (
    decode_document,
    read_bytes,
    readable,
)
from cloudcastle.physics.documents.schema import Section, Whole, check_format, fault, validated
from cloudcastle.physics.errors import InputError
from cloudcastle.physics.files.drawn import DrawnCastle, DrawnPiece

DRAWING_FORMAT = 2  # format 1 has no ink and no artist


Shape = DrawnPiece | DrawnCastle


@dataclass(frozen=True)
class Drawing:
    """Its shape is made when it is first asked for, since a screen shows few of very many."""

    path: Path
    artist: str  # a character
    is_castle: bool
    _make_shape: Callable[[], Shape] = field(compare=False)

    @classmethod
    def of(cls, path: Path, shape: Shape, artist: str = "") -> Self:
        return cls(path, artist, isinstance(shape, DrawnCastle), lambda: shape)

    @cached_property
    def shape(self) -> Shape:
        return self._make_shape()

    def belongs_to(self, player: str) -> bool:
        """One that names no character is everyone's."""
        return self.artist == player or self.artist not in CHARACTERS

    def level_changes(self) -> dict[str, object]:
        """What puts it into a level of Cloud Stacking."""
        return {"castle" if self.is_castle else "blue_cloud": self.shape.model_dump(mode="json")}

    def write(self) -> None:
        kind = "castle" if self.is_castle else "piece"
        content = {"format": DRAWING_FORMAT, "artist": self.artist}
        content[kind] = self.shape.model_dump(mode="json")
        text = yaml.safe_dump(content, sort_keys=False, default_flow_style=None, width=math.inf)
        write_whole(self.path, readable(text, self.path))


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


class DrawingStore:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        codec = TypeAdapter(dict[str, tuple[Stamp, tuple[str, bool]]])
        self._index = Index(keeper, "drawings", ".yaml", codec, _facts)
        self._listed: dict[tuple[str, Stamp], Drawing] = {}
        self._kept: dict[Path, Drawing] = {}  # in this run
        self._last_number = 0
        self.faults: list[str] = []  # what is wrong with each file that `all` left out

    def all(self) -> list[Drawing]:
        """The newest first, with any that the disk has not yet taken."""
        before, self._listed, self.faults = self._listed, {}, []
        for name, (stamp, facts) in self._index.files().items():
            try:
                known = before.get((name, stamp)) if facts else None
                self._listed[name, stamp] = known or _listed(self._index.folder / name, facts)
            except (InputError, OSError) as error:
                self.faults.append(str(error))
        self._kept = {path: one for path, one in self._kept.items() if self._keeper.owes(path)}
        saved = (one for one in self._listed.values() if one.path not in self._kept)
        drawings = sorted([*self._kept.values(), *saved], key=_age, reverse=True)
        self._last_number = max([self._last_number, *(_age(one)[0] for one in drawings[:1])])
        return drawings

    def new_path(self) -> Path:
        """The number orders the drawings, and the letters keep another copy's apart."""
        self._last_number += 1
        return self._index.folder / f"drawing-{self._last_number}-{secrets.token_hex(4)}.yaml"

    def keep(self, drawing: Drawing) -> None:
        self._kept[drawing.path] = drawing
        self._keeper.keep(drawing.path, drawing.write)

    def keep_draft(self, path: Path, artist: str, shape: Callable[[], Shape | None]) -> None:
        """For a sheet that is still being drawn on. While it makes no shape, it has no file."""

        def write() -> None:
            if made := shape():
                Drawing.of(path, made, artist).write()
            elif path.exists():
                path.unlink()

        self._keeper.keep(path, write)

    def delete(self, drawing: Drawing) -> None:
        """Raises `OSError`."""
        self._keeper.forget(drawing.path)
        self._keeper.flush()
        drawing.path.unlink(missing_ok=True)


def _age(drawing: Drawing) -> tuple[int, str]:
    numbered = re.fullmatch(r"drawing-([0-9]{1,9})(-[0-9a-f]+)?\.yaml", drawing.path.name)
    return int(numbered[1]) if numbered else 0, drawing.path.name


def _facts(path: Path) -> tuple[str, bool] | None:
    """One that names an SVG file is not remembered, since that file may change or go."""
    with suppress(InputError):
        drawing = _parse(data := read_bytes(path), path)
        return None if b"svg" in data.lower() else (drawing.artist, drawing.is_castle)
    return None


def _listed(path: Path, facts: tuple[str, bool] | None) -> Drawing:
    if not facts:
        return _parse(read_bytes(path), path)
    data = path.read_bytes()  # its size is known to be within the limit
    return Drawing(path, *facts, lambda: _parse(data, path).shape)


def _parse(data: bytes, path: Path) -> Drawing:
    document = decode_document(data, path)
    check_format(document, DRAWING_FORMAT)
    file = validated(document, _DrawingFile)
    shape = file.piece or file.castle
    assert shape
    return Drawing.of(path, shape, (file.artist or "").lower())
