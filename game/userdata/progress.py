"""Which puzzles each player has solved. A player is a character."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from cloudcastle.game.userdata.store import Store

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


class ProgressStore(Store[Progress]):
    def __init__(self, home: Path) -> None:
        super().__init__(home / "progress.json", Progress, PROGRESS_FORMAT)

    def write(self, progress: Progress) -> None:
        """With what another copy of the program has solved since."""
        self.update(lambda on_disk: self.fields(progress.joined(self.parse(on_disk).solved)))
