"""Which puzzles each player has solved. A player is a character."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from pydantic import TypeAdapter

from cloudcastle.game.session.versioned_json import versioned_json
from cloudcastle.game.userdata.files import set_aside

PROGRESS_FORMAT = 1


@dataclass(frozen=True)
class Progress:
    format: int = PROGRESS_FORMAT
    player: str = ""  # who was last on the trail
    solved: dict[str, tuple[str, ...]] = field(default_factory=dict)

    @property
    def is_newer(self) -> bool:
        """A later version wrote the file, so this one must leave it alone."""
        return self.format > PROGRESS_FORMAT

    def has_solved(self, player: str, puzzle: str) -> bool:
        return puzzle in self.solved.get(player, ())

    def joined(self, more: dict[str, tuple[str, ...]]) -> "Progress":
        solved = {
            player: tuple(sorted({*self.solved.get(player, ()), *more.get(player, ())}))
            for player in sorted({*self.solved, *more})
        }
        return replace(self, solved=solved)


def progress_path(home: Path) -> Path:
    return home / "progress.json"


def read_progress(path: Path) -> tuple[Progress, bool]:
    """The progress, and whether the file was damaged and set aside."""
    try:
        return _parsed(path), False
    except OSError:
        return Progress(), False
    except ValueError:
        with suppress(OSError):
            set_aside(path)
        return Progress(), True


def merged_text(progress: Progress, path: Path) -> str:
    """With what another copy of the program has written since. OSError if that would be lost."""
    try:
        on_disk = _parsed(path)
    except FileNotFoundError:
        on_disk = Progress()
    except ValueError:
        set_aside(path)
        on_disk = Progress()
    if on_disk.is_newer:
        raise OSError(f"{path} is from a newer version")
    whole = replace(progress.joined(on_disk.solved), format=PROGRESS_FORMAT)
    return TypeAdapter(Progress).dump_json(whole, indent=2).decode() + "\n"


def _parsed(path: Path) -> Progress:
    return TypeAdapter(Progress).validate_python(versioned_json(path.read_bytes(), PROGRESS_FORMAT))
