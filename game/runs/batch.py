"""Whole games between bots, on the real rules and physics."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.protocol import Level
from cloudcastle.game.table import Table, seats_for
from cloudcastle.game.userdata.files import unused_path, write_whole
from cloudcastle.game.workers import map_in_order

Z_95 = 1.959964


@dataclass(frozen=True)
class Simulation:
    game: str
    level: Level
    bots: tuple[str, ...]  # one a seat, from the seat that moves first
    save_dir: Path | None = None

    def play(self, seed: int) -> dict[str, Any]:
        table = self._table(seed)
        table.play_out()
        if self.save_dir:
            path = unused_path(self.save_dir / f"{self.game}-{seed}.json")
            write_whole(path, table.save().text())
        return table.summary()

    def run(self, seeds: Sequence[int], jobs: int) -> Iterator[dict[str, Any]]:
        return map_in_order(self.play, seeds, jobs, batch=1 + len(seeds) // 400)

    def _table(self, seed: int) -> Table:
        """An opening throw depends on the seed alone, so a rehearsal tells who will win it."""
        game = GAMES[self.game]
        table = Table.new(game, self.level, seats_for(self.bots), seed)
        while (first := game.rules.first_seat(table.session.state)) is None:
            table.act(table.options[0])
        bots = self.bots[-first:] + self.bots[:-first]
        return table if bots == self.bots else Table.new(game, self.level, seats_for(bots), seed)


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval of a win rate, which stays honest near 0% and 100%."""
    centre = wins + Z_95**2 / 2
    spread = Z_95 * math.sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    scale = games + Z_95**2
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)
