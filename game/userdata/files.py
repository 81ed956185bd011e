"""The user's folder, and writing to it so that a power cut leaves the last whole file."""

import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path

import platformdirs

ABANDONED_S = 60  # no copy of the program takes so long over one write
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
        handle, draft = tempfile.mkstemp(dir=path.parent, prefix=".", suffix=".part")
        try:
            with open(handle, "wb") as file:
                file.write(content.encode() if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            _replace(draft, path)
        finally:
            Path(draft).unlink(missing_ok=True)


def _replace(draft: str, path: Path) -> None:
    """Windows refuses while anything has the file open, as a virus scanner briefly does."""
    for pause_s in _PAUSES_S:
        with suppress(PermissionError):
            return os.replace(draft, path)
        time.sleep(pause_s)
    os.replace(draft, path)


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
