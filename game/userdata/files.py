"""The user's folder, and writing to it so that a power cut leaves the last whole file."""

import os
import secrets
import tempfile
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path

import platformdirs
from filelock import BaseFileLock, FileLock

ABANDONED_S = 60  # no copy of the program takes so long over one write
_PATIENCE_S = 5  # with another copy that holds the lock
_PAUSES_S = (0.01, 0.04, 0.15, 0.3)


def home() -> Path:
    chosen = os.environ.get("CLOUDCASTLE_HOME")
    return (
        Path(chosen).expanduser() if chosen else platformdirs.user_data_path("cloudcastle", False)
    )


@contextmanager
def blamed_on(path: Path) -> Iterator[None]:
    """The system's error for a full disk names no file, and that for a draft names the draft."""
    try:
        yield
    except OSError as error:
        error.filename = str(path)
        raise


def write_whole(path: Path, content: str | bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with blamed_on(path):
        draft = path.with_name(f".{secrets.token_hex(8)}.part")
        try:
            with draft.open("xb") as file:
                file.write(content.encode() if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            _replace(draft, path)
        finally:
            with suppress(OSError):
                draft.unlink()


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses while anything has the file open, as a virus scanner briefly does."""
    for pause_s in _PAUSES_S:
        with suppress(PermissionError):
            return os.replace(draft, path)
        time.sleep(pause_s)
    os.replace(draft, path)


def home_lock(home: Path) -> BaseFileLock:
    """Copies of the program take turns by it. It is kept on this computer's own disk, because a
    home on a network may have no file locks."""
    name = zlib.crc32(os.fsencode(f"{Path.home()} {home.resolve()}"))
    return FileLock(Path(tempfile.gettempdir(), f"cloudcastle-{name:08x}.lock"), _PATIENCE_S)


def write_numbered(folder: Path, stem: str, content: bytes) -> Path:
    """Writes `stem`-N.yaml in a folder of the home, unless a file there already holds the same.

    The caller holds the home's lock, so that no other copy takes the same number.
    """
    for path in folder.glob("*.yaml"):
        with suppress(OSError):
            if path.stat().st_size == len(content) and path.read_bytes() == content:
                return path
    paths = (folder / f"{stem}-{number}.yaml" for number in count(1))
    write_whole(path := next(path for path in paths if not os.path.lexists(path)), content)
    return path


def sweep_drafts(folder: Path) -> None:
    """Removes the half-written files that a killed program left."""
    with suppress(OSError):
        for draft in chain(folder.glob(".*.part"), folder.glob("*/.*.part")):
            with suppress(OSError):
                if time.time() - draft.stat().st_mtime > ABANDONED_S:
                    draft.unlink()


def unused_path(wanted: Path) -> Path:
    others = (wanted.with_stem(f"{wanted.stem}-{number}") for number in count(2))
    return next(path for path in others if not path.exists()) if wanted.exists() else wanted


def set_aside(path: Path) -> Path:
    """Moves a damaged file to where nothing will overwrite it."""
    folder = path.parent / "damaged"
    folder.mkdir(exist_ok=True)
    return path.rename(unused_path(folder / path.name))
