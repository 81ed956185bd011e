"""Can a child believe Cloud Stacking's helpers? Measures the hint, `careful` and "why?"."""

import argparse
import math
import time
from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import count
from random import Random

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.referee.stacking import Site, exact, inexact
from cloudcastle.game.rules.stacking.moves import Place
from cloudcastle.game.table import Table, seats_for
from cloudcastle.game.ui.hand.held_piece import goes_to_hint
from cloudcastle.game.workers import map_in_order
from cloudcastle.physics.engine.causes import FEATHER, NEARBY_MM, STICKY, Cause, explain
from cloudcastle.physics.engine.margin import UPRIGHT_RAD
from cloudcastle.physics.engine.settle import Drop, settle
from cloudcastle.physics.model import Solid

GAME = GAMES["stacking"]
ERROR_MM = 8.0


def placements(bots, seed):
    """Yields the table whenever a piece is due, for the caller to place it."""
    table = Table.new(GAME, GAME.level("standard"), seats_for(bots), seed)
    while not table.is_over:
        if table.options[0].physical:
            yield table
        else:
            table.act(table.bot_thought()())


def commit(table, ruling, tally):
    edge = Site(table.view).castle.recess_width / 2
    for piece in ruling.show.standing:
        if piece.name == ruling.action.piece and piece.bottom < 0.5:
            tally["set on the floor"] += 1
            tally["beyond the rim"] += int(abs(piece.points[:, 0]).max() > edge + 0.5)
    table.commit(ruling)


def sloppily(site, name, hint, whim, helped):
    """The free hand lets go with an error across and up. Where it will not, she tries again."""
    outline = site.outline(name)
    while True:
        aim = hint.moved(whim.gauss(0, ERROR_MM), whim.gauss(0, ERROR_MM))
        if helped and goes_to_hint(outline, hint, aim.x, aim.y):
            aim = hint.moved(dy=0.5)
        release = exact(site.lifted_clear(outline, aim))
        if site.welcomes(site.piece(name, inexact(release))):
            return Place(name, release)


def hint(seed):
    tally, whim = Counter(), Random(seed)
    for table in placements(["child"] * 2, seed):
        began = time.process_time()
        shown, site = table.hint_thought()(), Site(table.view)
        tally["search ms"] += round(1000 * (seconds := time.process_time() - began))
        tally["searches over 2 s"] += seconds > 2
        if shown.release is None:
            tally["no hint"] += 1
            commit(table, table.judge(table.bot_thought()(), watched=False), tally)
            continue
        place = inexact(shown.release)
        ruling, unhelped = (
            table.judge(sloppily(site, shown.piece, place, whim, helped), watched=False)
            for helped in (True, False)
        )
        ends = (piece.pose for piece in ruling.show.standing if piece.name == shown.piece)
        tally["hints"] += 1
        tally["fall"] += bool(ruling.show.fallen)
        tally["fall if not drawn to the hint"] += bool(unhelped.show.fallen)
        tally["shown upright"] += place.angle == 0
        tally["rest upright"] += any(abs(end.angle) <= UPRIGHT_RAD for end in ends)
        commit(table, ruling, tally)
    return tally + Counter(won=int(table.summary()["won"]))


def beside_child(bot, seed):
    tally = Counter()
    for table in placements([bot, "child"][:: 1 if seed % 2 else -1], seed):
        ruling = table.judge(table.bot_thought()(), watched=False)
        tally[f"{table.mover.bot} places"] += 1
        tally[f"{table.mover.bot} drops"] += bool(ruling.show.fallen)
        commit(table, ruling, tally)
    return tally + Counter(won=int(table.summary()["won"]))


def stands(ground, standing, piece):
    return not settle(ground, standing, Drop(piece, piece.pose), filmed=False).fallen


def stands_without(site, placed, told):
    """With only what was blamed changed."""
    ground, standing, better = site.ground, site.standing, told.better
    match told.cause:
        case Cause.TOO_HEAVY:
            placed = replace(placed, density=placed.density * FEATHER)
        case Cause.SLIPPERY:
            ground = tuple(Solid(replace(s.body, friction=STICKY), s.role) for s in ground)
            *standing, placed = (replace(p, friction=STICKY) for p in (*standing, placed))
        case Cause.EDGE | Cause.TIPPED | Cause.CROOKED | Cause.NO_ROOM:
            is_near = better and math.dist(better[:2], placed.pose[:2]) <= NEARBY_MM
            if not (is_near or (better and told.cause is Cause.NO_ROOM)):
                return False
            placed = placed.at(better)
    return stands(ground, standing, placed)


def why(seed):
    tally = Counter()
    for table in placements(["child", "random"], seed):
        site, ruling = Site(table.view), table.judge(table.bot_thought()())
        if ruling.show.fallen:
            told, placed = explain(site, ruling.show), ruling.show.films[0].starts[-1]
            tally.update(["falls", str(told.cause)])
            tally["stand without the cause"] += stands_without(site, placed, told)
            if told.advised:
                tally["places shown"] += 1
                tally["that stand"] += stands(site.ground, site.standing, placed.at(told.advised))
        commit(table, ruling, tally)
    return tally


def main():
    bots = {bot: partial(beside_child, bot) for bot in ("careful", "child")}
    measures = {"hint": hint, "why": why, **bots}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=30001)
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.games)
    total = Counter()
    for done, tally in zip(count(1), map_in_order(measures[options.measure], seeds, options.jobs)):
        total.update(tally)
        if done % 20 == 0 or done == options.games:
            print(
                done, "games:", ", ".join(f"{n} {k}" for k, n in sorted(total.items())), flush=True
            )


if __name__ == "__main__":
    main()
