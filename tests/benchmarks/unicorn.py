"""The White Unicorn's fairness, length and speed, what good choices are worth, and its odds.

The timed hand knows what to do, and has a normal error of 0.2 s. The see-saw cannot be foreseen, so
there the error is added to a reaction of 0.4 s. The random hand presses at any moment, and moves to
any place once a second. Neither was compared with children.
"""

import argparse
import sys
import time
from pathlib import Path
from statistics import median, quantiles

sys.path.insert(0, str(Path(__file__).parents[1]))

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.referee.tasks.skill import Ease
from cloudcastle.game.rules.unicorn.state import Task
from cloudcastle.game.runs.batch import Simulation
from cloudcastle.game.table import Table, seats_for
from support.task_odds import random_odds, timing_odds

UNICORN = GAMES["white-unicorn"]


def play(level, bots, seeds):
    simulation = Simulation(UNICORN.name, UNICORN.level(level), bots)
    return [simulation.play(seed) for seed in seeds]


def children(level, players, count):
    began = time.process_time()
    games = play(level, ("child",) * players, range(1, count + 1))
    speed = count / (time.process_time() - began)
    shares = (sum(game["winner"] == seat for game in games) / count for seat in range(players))
    turns = [game["turns"] / players for game in games]
    return (
        f"| `{level}` | {players} | {', '.join(f'{share:.1%}' for share in shares)} "
        f"| {median(turns):.1f} | {quantiles(turns, n=100)[-1]:.0f} | {speed:.0f} "
        f"| {few_places(level, players, count // 20 + 1):.0%} |"
    )


def few_places(level, players, count):
    """Of the rolls and cards after which a pawn or a troll is to be moved."""
    offered = []
    for seed in range(1, count + 1):
        table = Table.new(UNICORN, UNICORN.level(level), seats_for(["child"] * players), seed)
        table.play_out()
        rolled = (s.before for s in table.session.steps if s.before.phase in ("move", "trolls"))
        offered += [len({one.to for one in UNICORN.rules.options(state)}) for state in rolled]
    return sum(places <= 3 for places in offered) / len(offered)


def expert_against_child(level, count):
    """The expert moves first in every other game."""
    first = play(level, ("expert", "child"), range(1, count + 1, 2))
    second = play(level, ("child", "expert"), range(2, count + 1, 2))
    wins = sum(game["winner"] == 0 for game in first) + sum(game["winner"] == 1 for game in second)
    return f"On `{level}`, `expert` beats `child` in {wins / count:.1%}."


def task_odds(task, tries=200):
    timed = [timing_odds(task, ease, tries) for ease in (Ease.USUAL, Ease.HARD)]
    usual, first, second = (
        random_odds(task, ease, tries) for ease in (Ease.USUAL, Ease.GENTLE, Ease.GENTLER)
    )
    odds = (*timed, usual, first, 1 - (1 - first) * (1 - second))
    return f"| {task} | {' | '.join(f'{share:.0%}' for share in odds)} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", nargs="+", choices=UNICORN.levels, default=UNICORN.levels)
    parser.add_argument("--games", type=int, default=2000)
    options = parser.parse_args()
    print(
        "| level | players | wins by seat | median turns | 99th percentile | games a second ",
        end="",
    )
    print("| at most three places |")
    print("| --- | --- | --- | --- | --- | --- | --- |")
    for level in options.levels:
        for players in UNICORN.players:
            print(children(level, players, options.games), flush=True)
    print()
    for level in options.levels:
        print(expert_against_child(level, options.games), flush=True)
    print("\n| task | timed | timed, hard | at random | at random, gentle | gentle, in two tries |")
    print("| --- | --- | --- | --- | --- | --- |")
    for task in Task:
        print(task_odds(task), flush=True)


if __name__ == "__main__":
    main()
