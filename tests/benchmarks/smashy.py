"""Smashy's win rates beside a separate model's, and its speed on one core."""

import argparse
import time

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.runs.batch import Simulation

SMASHY = GAMES["smashy"]
# Per cent, from a separate model of the same rules. Its `expert` plays any known pair.
MODEL = {
    "expert": {"easy": 100, "medium": 99.9, "hard": 97.5, "ultra": 92.6},
    "child": {"easy": 99, "medium": 78, "hard": 49, "ultra": 29},
    "random": {"easy": 1.3, "medium": 0.2, "hard": 0, "ultra": 0},
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", nargs="+", choices=MODEL, default=list(MODEL))
    parser.add_argument("--levels", nargs="+", choices=SMASHY.levels, default=SMASHY.levels)
    parser.add_argument("--games", type=int, default=2000)
    options = parser.parse_args()
    print("| bot | level | wins | separate model | turns | games a second |")
    print("| --- | --- | --- | --- | --- | --- |")
    for bot in options.bots:
        for level in options.levels:
            simulation = Simulation(SMASHY.name, SMASHY.level(level), (bot, bot))
            began = time.process_time()
            games = [simulation.play(seed) for seed in range(1, options.games + 1)]
            speed = len(games) / (time.process_time() - began)
            wins = sum(game["won"] for game in games) / len(games)
            turns = sum(game["turns"] for game in games) / len(games)
            model = f"{MODEL[bot][level]}%" if level in MODEL[bot] else ""
            print(
                f"| `{bot}` | `{level}` | {wins:.1%} | {model} | {turns:.0f} | {speed:.0f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
