"""The bots' trials, beside real placements."""

import math
from random import Random

import pytest

from cloudcastle.physics.engine.hand import Obstacles
from cloudcastle.physics.engine.settle import Drop, settle
from cloudcastle.physics.engine.trials import Trial, best_drop, try_drop
from cloudcastle.physics.engine.world import World
from cloudcastle.physics.files.outlines import named_castles, named_outlines
from cloudcastle.physics.model import Piece, Pose
from support.blocks import FLOOR, block, ledge

UNBEATEN = Trial(True, math.inf)
CLIFF = (*FLOOR, ledge(200))  # its edge is at x = 0


def laid(piece):
    return Drop(piece, piece.pose)


@pytest.mark.parametrize("seed", range(3))
def test_cutting_trials_short_does_not_change_which_one_wins(seed):
    whim, castle, standing = Random(seed), named_castles()["cloud-castle"], ()
    for name in ("white-cloud", "unicorn", "blue-cloud"):
        outline, site = named_outlines()[name], Obstacles(castle.ground, standing)
        aims = [Pose(whim.uniform(-0.5, 0.5) * castle.recess_width, 0) for _ in range(6)]
        held = [site.lowered_from_above(outline, aim).moved(dy=3) for aim in aims]
        drops = [site.drop(Piece(name, outline, pose), gently=False) for pose in held]
        in_full = [try_drop(castle.ground, standing, drop, UNBEATEN) for drop in drops]
        best = UNBEATEN
        for drop in drops:
            best = min(best, try_drop(castle.ground, standing, drop, best))
        assert best == min(in_full) == in_full[best_drop(castle.ground, standing, drops)]
        settled = settle(castle.ground, standing, drops[in_full.index(best)])
        assert bool(settled.fallen) == best.falls
        standing = settled.standing


@pytest.mark.parametrize(("x", "falls"), [(9, False), (11, True)])
def test_a_resting_plank_tips_under_a_load_beyond_the_law_of_the_lever(x, falls):
    """Plank and load weigh the same, and the plank's centre is 10 mm behind the edge."""
    plank = block("plank", -10, 200, 90, 10)
    load = block("load", x, 210, 30, 30)
    assert try_drop(CLIFF, [plank], laid(load), UNBEATEN).falls is falls


def test_when_every_drop_falls_the_shortest_fall_is_best():
    high, low = block("a", 5, 200, 30, 30), block("a", 100, 60, 30, 30)
    assert best_drop(CLIFF, [], [laid(high), laid(low)]) == 1


def test_a_fall_is_not_followed_to_its_end_beside_a_drop_that_stands(monkeypatch):
    steps, step = {}, World.step

    def counted(world, count):
        steps[world.pieces[0].pose.x] = world.time_s
        step(world, count)

    monkeypatch.setattr(World, "step", counted)
    off, on = block("a", 100, 200, 30, 30), block("a", -50, 200, 30, 30)
    assert best_drop(CLIFF, [], [laid(off), laid(on)]) == 1
    assert steps[100] < math.sqrt(2 * 200 / 9810) / 4
