"""The bots' trials, beside real placements."""

import math
from random import Random

import pytest

from cloudcastle.physics.engine.hand import Obstacles
from cloudcastle.physics.engine.settle import Drop, settle
from cloudcastle.physics.engine.trials import best_drop
from cloudcastle.physics.engine.world import World
from cloudcastle.physics.files.outlines import named_castles, named_outlines
from cloudcastle.physics.model import Piece, Pose
from support.blocks import FLOOR, block, ledge

CLIFF = (*FLOOR, ledge(200))  # its edge is at x = 0


def laid(piece):
    return Drop(piece, piece.pose)


@pytest.mark.parametrize("seed", range(3))
def test_the_best_trial_is_a_drop_that_really_stands(seed):
    whim, castle, standing = Random(seed), named_castles()["cloud-castle"], ()
    for name in ("white-cloud", "unicorn", "blue-cloud"):
        outline, site = named_outlines()[name], Obstacles(castle.ground, standing)
        aims = [Pose(whim.uniform(-0.5, 0.5) * castle.recess_width, 0) for _ in range(6)]
        held = [site.lowered_from_above(outline, aim).moved(dy=3) for aim in aims]
        drops = [site.drop(Piece(name, outline, pose), gently=False) for pose in held]
        real = [settle(castle.ground, standing, drop, filmed=False) for drop in drops]
        settled = real[best_drop(castle.ground, standing, drops)]
        assert not settled.fallen or all(other.fallen for other in real)
        standing = settled.standing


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
