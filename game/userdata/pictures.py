"""The pictures that commands write. One replaces only an earlier picture, and never a photo."""

import os
from pathlib import Path

from cloudcastle.game.userdata.files import blamed_on, home, write_whole
from cloudcastle.game.userdata.photos import photos_folder
from cloudcastle.physics.documents.document import SUFFIXES
from cloudcastle.physics.errors import InputError
from cloudcastle.physics.figure import MARK

_HEAD_BYTES = 1024


def check_picture_path(path: Path, named: bool = True) -> None:
    """Unless the user `named` the file, it may replace only what a command has drawn."""
    if path.is_file():
        with path.open("rb") as file:
            head = file.read(_HEAD_BYTES)
        album = photos_folder(home())
        if album.is_dir() and any(album.samefile(it.parent) for it in (path, path.resolve())):
            raise InputError(f"--picture: will not replace {path}, which is a photo in the album")
        is_bitmap = head.startswith((b"\x89PNG", b"GIF8"))  # an SVG may be a piece's shape
        if head and MARK.encode() not in head and not (named and is_bitmap):
            raise InputError(f"--picture: will not replace {path}, which it has not drawn")
    if path.suffix.lower() in SUFFIXES:
        raise InputError(f"--picture: {path} is a name for a save or a stack, not for a picture")


def write_picture(path: Path, content: bytes) -> None:
    check_picture_path(path)
    with blamed_on(path):
        if path.exists() and not path.is_file():  # a pipe or a device must stay what it is
            path.write_bytes(content)
        else:
            write_whole(Path(os.path.realpath(path)), content)
