"""Is Cloud Stacking a game? Plays each bot on each level and prints a table."""

import argparse
import time
from dataclasses import replace
from functools import partial

from cloudcastle.game.bots.stacking import ChildStacker
from cloudcastle.game.catalog import GAMES
from cloudcastle.game.rules.stacking.moves import PiecesFell
from cloudcastle.game.table import Table, seats_for
from cloudcastle.game.workers import map_in_order, usable_cores
from cloudcastle.physics.model import Pose

ROWS = [
    "standard:child",
    "standard:expert",
    "standard:random",
    "standard:beside",
    "first-game:child",
    "easy:child",
    "hard:child",
]


class BesideStacker(ChildStacker):
    """The child, building only beside the castle while that is possible."""

    def aim(self, site, whim):
        wall = max(x for x, _ in site.castle.corners)
        if len(site.standing) and sum(p.outline.size > 50 for p in site.standing) == 4:
            return super().aim(site, whim)  # Rosalie may not stand on the floor
        x = whim.uniform(wall, site.castle.recess_width / 2)
        return Pose(whim.choice((-x, x)), 0, 0, whim.random() < 0.5)


def play(level, bot, seed):
    game = GAMES["stacking"]
    game = replace(game, bots={**game.bots, "beside": BesideStacker})
    began = time.process_time()
    table = Table.new(game, game.level(level), seats_for([bot] * 2), seed)
    table.play_out()
    events = [event for step in table.session.steps for event in step.events]
    falls = [len(event.pieces) for event in events if isinstance(event, PiecesFell)]
    return table.summary(), falls, time.process_time() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", default=ROWS, metavar="LEVEL:BOT", help=" ".join(ROWS))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=usable_cores())
    options = parser.parse_args()
    print("| level | bot | wins | placements that fall | falls of two or more | seconds a game |")
    print("| --- | --- | --- | --- | --- | --- |")
    for row in options.rows:
        level, bot = row.split(":")
        seeds = range(1, options.games + 1)
        games = list(map_in_order(partial(play, level, bot), seeds, options.jobs))
        wins = sum(summary["won"] for summary, _, _ in games) / len(games)
        placements = sum(summary["stats"]["placements"] for summary, _, _ in games)
        falls = [count for _, counts, _ in games for count in counts]
        several = sum(count > 1 for count in falls) / max(1, len(falls))
        seconds = sum(seconds for _, _, seconds in games) / len(games)
        print(
            f"| `{level}` | `{bot}` | {wins:.1%} | {len(falls) / placements:.1%} "
            f"| {several:.0%} | {seconds:.2f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
