"""Who is on the trail, which puzzles it has, and which of them they have solved."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from cloudcastle.game.puzzles import TRAIL, Attempt, Puzzle, load_puzzle
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.userdata.own_levels import own_levels
from cloudcastle.physics.errors import InputError

built_in = cache(load_puzzle)


@dataclass(frozen=True)
class Stone:
    key: str  # in the progress file
    puzzle: Puzzle = field(compare=False)

    @property
    def own(self) -> bool:
        return self.key not in TRAIL


def own_key(path: Path) -> str:
    """It goes by content, so that a new file with an old name has no star."""
    return f"own-{hashlib.sha256(path.read_bytes()).hexdigest()[:16]}"


def read_stones(home: Path) -> list[Stone]:
    stones = {name: Stone(name, built_in(name)) for name in TRAIL}
    for path in sorted(own_levels(home).puzzles, key=lambda path: (len(path.stem), path)):
        with suppress(InputError, OSError):
            key = own_key(path)
            stones[key] = Stone(key, load_puzzle(path))
    return list(stones.values())


class Walker:
    def __init__(self, stage: Stage) -> None:
        self._progress = stage.progress
        self._progress.refresh()
        self.stones: list[Stone] = []

    @property
    def player(self) -> str:
        return self._progress.player

    def has_solved(self, stone: Stone) -> bool:
        return self._progress.has_solved(self.player, stone.key)

    def first_unsolved(self) -> Stone | None:
        return next((stone for stone in self.stones if not self.has_solved(stone)), None)

    def after(self, stone: Stone) -> Stone | None:
        return next(iter(self.stones[self.stones.index(stone) + 1 :]), None)

    def switch_to(self, player: str) -> None:
        self._progress.set_player(player)

    def resume(self, stone: Stone) -> Attempt:
        """As she left it, unless that no longer fits the puzzle."""
        start = Attempt.start(stone.puzzle)
        poses = self._progress.half_built(self.player, stone.key)
        return start if poses is None else start.resumed(poses)

    def keep(self, stone: Stone, attempt: Attempt) -> None:
        if attempt.solved:
            self._progress.add_solved(self.player, stone.key)
        half_built = not (attempt.solved or attempt.is_at_start)
        poses = {piece.name: piece.pose for piece in attempt.standing} if half_built else None
        self._progress.set_half_built(self.player, stone.key, poses)
