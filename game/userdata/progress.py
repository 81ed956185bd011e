"""Which puzzles each player has solved, and what stands in the others. A player is a character."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from cloudcastle.game.table import CHARACTERS
from cloudcastle.game.userdata.keeper import Keeper
from cloudcastle.game.userdata.store import Store
from cloudcastle.physics.model import Pose

PROGRESS_FORMAT = 1


@dataclass(frozen=True)
class Progress:
    format: int = PROGRESS_FORMAT
    player: str = ""  # who was last on the trail
    solved: dict[str, tuple[str, ...]] = field(default_factory=dict)
    half_built: dict[str, dict[str, Pose]] = field(default_factory=dict)  # by "player/puzzle"
    last_played: dict[str, str] = field(default_factory=dict)


class ProgressStore(Store[Progress]):
    def __init__(self, keeper: Keeper) -> None:
        super().__init__(keeper, "progress", Progress, PROGRESS_FORMAT)

    @property
    def player(self) -> str:
        return self.value.player if self.value.player in CHARACTERS else CHARACTERS[0]

    def has_solved(self, player: str, puzzle: str) -> bool:
        return puzzle in self.value.solved.get(player, ())

    def half_built(self, player: str, puzzle: str) -> dict[str, Pose] | None:
        return self.value.half_built.get(f"{player}/{puzzle}")

    def set_player(self, player: str) -> None:
        self._change(lambda progress: replace(progress, player=player))

    def set_last_played(self, player: str, puzzle: str) -> None:
        self._change(lambda now: replace(now, last_played=now.last_played | {player: puzzle}))

    def add_solved(self, player: str, *puzzles: str) -> None:
        def added(progress: Progress) -> Progress:
            hers = tuple(sorted({*progress.solved.get(player, ()), *puzzles}))
            return replace(progress, solved=progress.solved | {player: hers})

        self._change(added)

    def set_half_built(self, player: str, puzzle: str, poses: Mapping[str, Pose] | None) -> None:
        key = f"{player}/{puzzle}"

        def changed(progress: Progress) -> Progress:
            others = {other: built for other, built in progress.half_built.items() if other != key}
            hers = {} if poses is None else {key: dict(poses)}
            return replace(progress, half_built=others | hers)

        self._change(changed)
