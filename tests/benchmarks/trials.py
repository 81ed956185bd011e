"""How often do the child's quick trials pick the place that real placements would?"""

import argparse

from cloudcastle.game.bots import stacking as stackers
from cloudcastle.game.catalog import GAMES
from cloudcastle.game.table import Table, seats_for
from cloudcastle.game.workers import map_in_order, usable_cores
from cloudcastle.physics.engine.settle import settle
from cloudcastle.physics.engine.trials import Trial, best_drop

NUDGE_MM = 0.1


def really(ground, standing, drop, nudge_mm=0.0):
    nudged = drop._replace(piece=drop.piece.at(drop.piece.pose.moved(nudge_mm)))
    film = settle(ground, standing, nudged).films[0]
    ends = zip(film.starts, film.frames[-1], strict=True)
    return Trial(bool(film.lifted), max(was.outline.travel(was.pose, end) for was, end in ends))


def play(seed):
    """For each choice: the real results, the trials' pick, and the pick with a nudged hand."""
    choices = []

    def compared(ground, standing, drops, _between_steps):
        real = [really(ground, standing, drop) for drop in drops]
        nudged = [really(ground, standing, drop, NUDGE_MM) for drop in drops]
        choices.append((real, best_drop(ground, standing, drops), nudged.index(min(nudged))))
        return choices[-1][1]

    stackers.best_drop = compared
    game = GAMES["stacking"]
    Table.new(game, game.level(), seats_for(["child"] * 2), seed).play_out()
    return choices


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    seeds = range(3001, 3001 + parser.parse_args().games)
    choices = [choice for game in map_in_order(play, seeds, usable_cores()) for choice in game]
    print(f"| of {len(choices)} choices | the same place | a fall where a place stood |")
    print("| --- | --- | --- |")
    for column, name in enumerate(("the trials", f"baseline: real, {NUDGE_MM} mm aside"), 1):
        picked = [(choice[0][choice[column]], min(choice[0])) for choice in choices]
        same = sum(pick == best for pick, best in picked) / len(picked)
        worse = sum(pick.falls > best.falls for pick, best in picked) / len(picked)
        print(f"| {name} | {same:.1%} | {worse:.1%} |")


if __name__ == "__main__":
    main()
