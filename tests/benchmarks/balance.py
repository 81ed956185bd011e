"""Is Cloud Stacking a game? Plays each bot on each level and prints a table."""

import argparse
import math
import time
from dataclasses import replace
from functools import partial
from itertools import product

from cloudcastle.game.bots.stacking import ChildStacker
from cloudcastle.game.catalog import GAMES
from cloudcastle.game.rules.stacking.moves import PiecesFell
from cloudcastle.game.table import Table, seats_for
from cloudcastle.game.workers import map_in_order, usable_cores
from cloudcastle.physics.files.outlines import named_castles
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


def moves_of_the_fallen(settled):
    for film in settled.films:
        for start, end in zip(film.starts, film.frames[-1], strict=True):
            if start.name in film.lifted and start.name in settled.fallen:
                yield start.outline.travel(start.pose, end) / start.outline.size


def play(level, castle, bot, seed):
    game = GAMES["stacking"]
    game = replace(game, bots={**game.bots, "beside": BesideStacker})
    began = time.process_time()
    rules = game.level(level)
    if castle:
        rules = game.amended(rules, {"castle": castle})
    table = Table.new(game, rules, seats_for([bot] * 2), seed)
    moves = []  # of each piece that is taken, in its own sizes
    while not table.is_over:
        options = table.options
        action = table.bot_thought()() if options[1:] or options[0].physical else options[0]
        ruling = table.judge(action, watched=False)
        if action.physical and ruling.show.fallen:
            moves += moves_of_the_fallen(table.judge(action).show)
        table.commit(ruling)
    events = [event for step in table.session.steps for event in step.events]
    falls = [len(event.pieces) for event in events if isinstance(event, PiecesFell)]
    return table.summary(), falls, time.process_time() - began, min(moves, default=math.inf)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", default=ROWS, metavar="LEVEL:BOT", help=" ".join(ROWS))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=usable_cores())
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument(
        "--castle", nargs="+", choices=named_castles(), help="in place of each level's own"
    )
    options = parser.parse_args()
    falls = "placements that fall | falls of two or more | least move of a fallen piece, in sizes"
    print(f"| level | bot | wins | {falls} | seconds a game |")
    print("| --- " * 7 + "|")
    for row, castle in product(options.rows, options.castle or [None]):
        level, bot = row.split(":")
        seeds = range(options.first_seed, options.first_seed + options.games)
        games = list(map_in_order(partial(play, level, castle, bot), seeds, options.jobs))
        wins = sum(summary["won"] for summary, *_ in games) / len(games)
        placements = sum(summary["stats"]["placements"] for summary, *_ in games)
        falls = [count for _, counts, *_ in games for count in counts]
        several = sum(count > 1 for count in falls) / max(1, len(falls))
        seconds = sum(seconds for _, _, seconds, _ in games) / len(games)
        where = f"`{level}` on `{castle}`" if castle else f"`{level}`"
        print(
            f"| {where} | `{bot}` | {wins:.1%} | {len(falls) / placements:.1%} "
            f"| {several:.0%} | {min(game[3] for game in games):.2f} | {seconds:.2f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
