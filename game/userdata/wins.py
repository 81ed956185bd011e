"""The stickers that each player has won, and the family's highest castle."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import Field

from cloudcastle.game.protocol import Seat
from cloudcastle.game.session.savefile import DamagedSave, NewerSave, Save, parse_save
from cloudcastle.game.userdata.saves import MOST_BYTES, all_saves
from cloudcastle.game.userdata.store import Store

WINS_FORMAT = 1


def level_sticker(game: str, level: str) -> str:
    return f"{game}/{level}"


def castle_sticker(castle: str) -> str:
    return f"castle/{castle}"


@dataclass(frozen=True)
class Wins:
    format: int = WINS_FORMAT
    stickers: dict[str, tuple[str, ...]] = field(default_factory=dict)  # by character
    record_mm: Annotated[float, Field(ge=0, le=1e6)] = 0.0

    @property
    def is_newer(self) -> bool:
        """A later version wrote the file, so this one must leave it alone."""
        return self.format > WINS_FORMAT

    def has(self, player: str, sticker: str) -> bool:
        return sticker in self.stickers.get(player, ())

    def joined(self, other: "Wins") -> "Wins":
        stickers = {
            player: tuple(sorted({*self.stickers.get(player, ()), *other.stickers.get(player, ())}))
            for player in sorted({*self.stickers, *other.stickers})
        }
        return replace(self, stickers=stickers, record_mm=max(self.record_mm, other.record_mm))


class WinsStore(Store[Wins]):
    def __init__(self, home: Path) -> None:
        super().__init__(home / "wins.json", Wins, WINS_FORMAT)

    def write(self, wins: Wins) -> None:
        """With what another copy of the program has won since."""
        self.update(lambda on_disk: self.fields(wins.joined(self.parse(on_disk))))


def wins_of(save: Save) -> Wins:
    """A sticker for the game, the level and the castle, for each person who won."""
    outcome = save.snapshot.get("outcome")
    if not (isinstance(outcome, dict) and outcome.get("won")):
        return Wins()
    stickers = [save.game, level_sticker(save.game, str(save.level.get("name")))]
    if isinstance(castle := save.level.get("castle"), str):
        stickers.append(castle_sticker(castle))
    return Wins(stickers=dict.fromkeys(_winners(save.seats, outcome), tuple(stickers)))


def _winners(seats: Sequence[Seat], outcome: Mapping[str, object]) -> list[str]:
    return [
        seat.character
        for index, seat in enumerate(seats)
        if not seat.bot and outcome.get("winner") in (None, index)
    ]


def wins_in_saves(home: Path) -> Wins:
    """Of the games that were won before there were stickers."""
    wins = Wins()
    for path, written_at in all_saves(home):
        with suppress(OSError, DamagedSave, NewerSave):
            wins = wins.joined(_wins_in(path, written_at))
    return wins


@cache
def _wins_in(path: Path, _written_at: float) -> Wins:
    with path.open("rb") as file:
        return wins_of(parse_save(file.read(MOST_BYTES)))
