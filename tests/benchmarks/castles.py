"""Tests the castles of won games of Cloud Stacking, each by way of its save."""

import argparse
import tempfile
from collections import Counter
from itertools import count, cycle
from pathlib import Path

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.table import Table, seats_for
from cloudcastle.physics import check_stack, load_stack


def won_games():
    game = GAMES["stacking"]
    for seed, level in zip(count(), cycle(("easy", "standard"))):
        table = Table.new(game, game.level(level), seats_for(["child", "child"]), seed)
        table.play_out()
        if table.summary()["won"]:
            yield table


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--keep", type=Path, help="a folder for the saves")
    options, verdicts = parser.parse_args(), Counter()
    with tempfile.TemporaryDirectory() as scratch:
        for _, table in zip(range(options.games), won_games(), strict=False):
            path = Path(options.keep or scratch, f"{table.session.seed}.json")
            path.write_text(table.save().text(), encoding="utf-8")
            verdicts[verdict := check_stack(load_stack(path), trials=0).verdict] += 1
            if verdict != "stands":
                print(f"seed {table.session.seed}: {verdict}", flush=True)
    print(dict(verdicts))


if __name__ == "__main__":
    main()
