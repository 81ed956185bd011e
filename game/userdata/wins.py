"""The stickers and the sky friends that each player has won, and the family's highest castle."""

from dataclasses import dataclass, field, replace
from typing import Annotated, NamedTuple

from pydantic import Field

from cloudcastle.game.session.savefile import Save
from cloudcastle.game.userdata.keeper import Keeper
from cloudcastle.game.userdata.store import Store

WINS_FORMAT = 1


def level_sticker(game: str, level: str) -> str:
    return f"{game}/{level}"


def castle_sticker(castle: str) -> str:
    return f"castle/{castle}"


def friend_sticker(friend: str) -> str:
    return f"friend/{friend}"


@dataclass(frozen=True)
class Wins:
    format: int = WINS_FORMAT
    stickers: dict[str, tuple[str, ...]] = field(default_factory=dict)  # by character
    record_mm: Annotated[float, Field(ge=0, le=1e6)] = 0.0

    def joined(self, other: "Wins") -> "Wins":
        stickers = {
            player: tuple(sorted({*self.stickers.get(player, ()), *other.stickers.get(player, ())}))
            for player in sorted({*self.stickers, *other.stickers})
        }
        return replace(self, stickers=stickers, record_mm=max(self.record_mm, other.record_mm))


class WinsStore(Store[Wins]):
    def __init__(self, keeper: Keeper) -> None:
        super().__init__(keeper, "wins", Wins, WINS_FORMAT)

    @property
    def record_mm(self) -> float:
        """The height of the family's highest castle, or 0 before the first."""
        return self.value.record_mm

    def has(self, player: str, sticker: str) -> bool:
        return sticker in self.value.stickers.get(player, ())

    def add(self, more: Wins) -> None:
        self._change(lambda wins: wins.joined(more))


class Prize(NamedTuple):
    """What a game that was won gives."""

    winners: tuple[str, ...] = ()  # the characters of people
    stickers: tuple[str, ...] = ()

    @property
    def wins(self) -> Wins:
        return Wins(stickers=dict.fromkeys(self.winners, self.stickers))


def prize_of(save: Save) -> Prize:
    """A sticker for the game, the level and the castle."""
    outcome = save.snapshot.get("outcome")
    if not (isinstance(outcome, dict) and outcome.get("won")):
        return Prize()
    stickers = [save.game, level_sticker(save.game, str(save.level.get("name")))]
    if isinstance(castle := save.level.get("castle"), str):
        stickers.append(castle_sticker(castle))
    winners = (
        seat.character
        for index, seat in enumerate(save.seats)
        if not seat.bot and outcome.get("winner") in (None, index)
    )
    return Prize(tuple(winners), tuple(stickers))
