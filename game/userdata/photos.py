"""The photos of finished castles. They are plain PNG files, for a parent to send or print."""

import secrets
import time
from pathlib import Path


def new_photo_path(home: Path) -> Path:
    return home / "photos" / f"castle-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}.png"


def photo_paths(home: Path) -> list[Path]:
    """The latest first."""
    try:
        return sorted((home / "photos").glob("*.png"), reverse=True)
    except OSError:
        return []
