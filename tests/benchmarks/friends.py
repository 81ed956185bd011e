"""How often two bots reach each sky friend, and win, in `standard`."""

import argparse
from itertools import product

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.runs.batch import Simulation


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", default="child")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--castle", nargs="+", default=["cloud-castle"])
    parser.add_argument("--invite", nargs="+", default=[""], help="each in games of its own")
    options, game = parser.parse_args(), GAMES["stacking"]
    for castle, friend in product(options.castle, options.invite):
        level = game.amended(game.level(), {"castle": castle, "friends": friend.split()})
        simulation = Simulation(game.name, level, (options.bot,) * 2)
        games = list(simulation.run(range(1, options.games + 1), options.jobs))
        shares = [sum(one["stats"]["friends"] > n for one in games) / len(games) for n in range(3)]
        won = sum(one["won"] for one in games) / len(games)
        print(castle, friend, "reached", *(f"{share:.0%}" for share in shares), f"won {won:.0%}")


if __name__ == "__main__":
    main()
