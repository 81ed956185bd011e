"""Who is on the trail, which puzzles it has, and which of them they have solved."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path

from cloudcastle.game.puzzles import TRAIL, Puzzle, load_puzzle
from cloudcastle.game.table import CHARACTERS
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.userdata.own_levels import own_levels
from cloudcastle.game.userdata.progress import merged_text, progress_path, read_progress
from cloudcastle.physics.errors import InputError

_built_in = cache(load_puzzle)


@dataclass(frozen=True)
class Stone:
    key: str  # in the progress file
    own: Puzzle | None = field(default=None, compare=False)

    @property
    def puzzle(self) -> Puzzle:
        return self.own or _built_in(self.key)


def own_stones(home: Path) -> list[Stone]:
    """Known by their content, so that a new file with an old name has no star yet."""
    stones = {}
    for path in sorted(own_levels(home).puzzles, key=lambda path: (len(path.stem), path)):
        with suppress(InputError, OSError):
            key = f"own-{hashlib.sha256(path.read_bytes()).hexdigest()[:16]}"
            stones[key] = Stone(key, load_puzzle(path))
    return list(stones.values())


class Walker:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._path = stage, progress_path(stage.home)
        self._progress, damaged = read_progress(self._path)
        if damaged:
            stage.notices.append("notice.damaged-progress")
        if self._progress.is_newer:
            stage.tell_once("notice.newer-progress")
        if earlier := stage.kept.get(Walker):  # its stars last this run, even if none can be saved
            self._progress = replace(
                self._progress.joined(earlier._progress.solved), player=earlier.player
            )
        stage.kept[Walker] = self
        self.stones = [Stone(name) for name in TRAIL]

    @property
    def player(self) -> str:
        return self._progress.player if self._progress.player in CHARACTERS else CHARACTERS[0]

    def has_solved(self, stone: Stone) -> bool:
        return self._progress.has_solved(self.player, stone.key)

    def first_unsolved(self) -> Stone | None:
        return next((stone for stone in self.stones if not self.has_solved(stone)), None)

    def after(self, stone: Stone) -> Stone | None:
        return next(iter(self.stones[self.stones.index(stone) + 1 :]), None)

    def switch_to(self, player: str) -> None:
        self._progress = replace(self._progress, player=player)
        self._keep()

    def earn_star(self, stone: Stone) -> None:
        self._progress = self._progress.joined({self.player: (stone.key,)})
        self._keep()

    def _keep(self) -> None:
        if not self._progress.is_newer:
            self._stage.write(self._path, partial(merged_text, self._progress, self._path))
