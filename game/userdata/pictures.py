"""The pictures that commands write. One replaces only an earlier picture."""

from pathlib import Path

from cloudcastle.game.userdata.files import blamed_on
from cloudcastle.physics.documents.document import SUFFIXES
from cloudcastle.physics.errors import InputError
from cloudcastle.physics.figure import SVG_MARK

_HEAD_BYTES = 1024


def check_picture_path(path: Path) -> None:
    """A forgotten name makes the first of `games/*.json` the picture."""
    if path.is_file() and not _is_replaceable(path):
        raise InputError(f"--picture: will not replace {path}, which is not an earlier picture")
    if path.suffix.lower() in SUFFIXES:
        raise InputError(f"--picture: {path} is a name for a save or a stack, not for a picture")


def write_picture(path: Path, content: bytes) -> None:
    check_picture_path(path)
    with blamed_on(path):
        path.write_bytes(content)


def _is_replaceable(path: Path) -> bool:
    """An SVG file that is not ours may be the shape of a stack's piece."""
    with path.open("rb") as file:
        head = file.read(_HEAD_BYTES)
    return not head or head.startswith((b"\x89PNG", b"GIF8")) or SVG_MARK.encode() in head
