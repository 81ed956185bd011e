"""The user's folder, and writing to it so that a power cut leaves the last whole file."""

import os
import tempfile
from itertools import count
from pathlib import Path

import platformdirs


def home() -> Path:
    chosen = os.environ.get("CLOUDCASTLE_HOME")
    return (
        Path(chosen).expanduser() if chosen else platformdirs.user_data_path("cloudcastle", False)
    )


def write_whole(path: Path, content: str | bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=".", suffix=".part")
    try:
        with open(handle, "wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    finally:
        Path(draft).unlink(missing_ok=True)


def unused_path(wanted: Path) -> Path:
    others = (wanted.with_stem(f"{wanted.stem}-{number}") for number in count(2))
    return next(path for path in others if not path.exists()) if wanted.exists() else wanted


def set_aside(path: Path) -> Path:
    """Moves a damaged file to where nothing will overwrite it."""
    folder = path.parent / "damaged"
    folder.mkdir(exist_ok=True)
    return path.rename(unused_path(folder / path.name))
