"""Who is on the trail, which puzzles it has, and which of them they have solved."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path

from cloudcastle.game.puzzles import BUILT_IN, Attempt, Puzzle, load_puzzle
from cloudcastle.game.puzzles.journey import journey
from cloudcastle.game.rules.stacking.friends import FRIENDS
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.userdata.own_levels import own_levels
from cloudcastle.physics.errors import InputError

built_in = cache(load_puzzle)


@dataclass(frozen=True)
class Stone:
    key: str  # in the progress file
    own_puzzle: Puzzle | None = field(default=None, compare=False)

    @property
    def puzzle(self) -> Puzzle:
        """A built-in one is read when its page is first shown."""
        return self.own_puzzle or built_in(self.key)

    @property
    def own(self) -> bool:
        return self.key not in BUILT_IN


def own_key(path: Path) -> str:
    """It goes by content, so that a new file with an old name has no star."""
    return f"own-{hashlib.sha256(path.read_bytes()).hexdigest()[:16]}"


def read_stones(home: Path) -> list[Stone]:
    stones = {name: Stone(name) for name in BUILT_IN}
    for path in sorted(own_levels(home).puzzles, key=lambda path: (len(path.stem), path)):
        with suppress(InputError, OSError):
            key = own_key(path)
            stones[key] = Stone(key, load_puzzle(path))
    return list(stones.values())


class Walker:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._progress = stage, stage.progress
        self._progress.refresh()
        self.found: list[Stone] = []  # with those of the friends that she does not have

    @property
    def stones(self) -> list[Stone]:
        to_come = set(FRIENDS).difference(self._stage.friends_of(self.player))
        return [stone for stone in self.found if stone.key not in to_come]

    @property
    def last_played(self) -> Stone | None:
        key = self._progress.value.last_played.get(self.player)
        return next((stone for stone in self.stones if stone.key == key), None)

    @property
    def place(self) -> Stone | None:
        """Where she left off, or if she solved that, the next that she has not solved."""
        stones, last = self.stones, self.last_played
        ahead = stones[stones.index(last) :] if last else []
        return next((stone for stone in (*ahead, *stones) if not self.has_solved(stone)), None)

    @property
    def player(self) -> str:
        return self._progress.player

    def has_solved(self, stone: Stone) -> bool:
        return self._progress.has_solved(self.player, stone.key)

    def after(self, stone: Stone) -> Stone | None:
        return next(iter(self.stones[self.stones.index(stone) + 1 :]), None)

    def finished_lands(self) -> set[str]:
        solved = partial(self._progress.has_solved, self.player)
        return {land for land, puzzles in journey() if all(map(solved, puzzles))}

    def switch_to(self, player: str) -> None:
        self._progress.set_player(player)

    def resume(self, stone: Stone) -> Attempt:
        """As she left it, unless that no longer fits the puzzle."""
        self._progress.set_last_played(self.player, stone.key)
        start = Attempt.start(stone.puzzle)
        poses = self._progress.half_built(self.player, stone.key)
        return start if poses is None else start.resumed(poses)

    def keep(self, stone: Stone, attempt: Attempt) -> None:
        if attempt.solved:
            self._progress.add_solved(self.player, stone.key)
        half_built = not (attempt.solved or attempt.is_at_start)
        poses = {piece.name: piece.pose for piece in attempt.standing} if half_built else None
        self._progress.set_half_built(self.player, stone.key, poses)
