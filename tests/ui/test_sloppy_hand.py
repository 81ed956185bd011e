"""Whole games with a hand that misses, slips, double-clicks and drags what should be clicked."""

import math

import numpy as np
import pytest

from cloudcastle.game.referee.stacking import Site, inexact
from cloudcastle.physics.model import Role
from support.sloppy_hand import SloppyHand
from support.stacking_player import open_game


@pytest.mark.parametrize(("level", "seed"), [("first-game", 1), ("first-game", 2), ("standard", 3)])
def test_no_slip_costs_her_anything_and_the_game_ends(window, level, seed):
    window.stage.settings.speed = 4
    table, hand = open_game(window, level, bots=(None, None), seed=seed), SloppyHand(window, seed)
    hand.play()

    assert table.is_over
    assert table.summary()["won"] or level == "standard"
    before = [step.before for step in table.session.steps if step.action.physical]
    for state, (action, pointer) in zip(before, hand.releases, strict=True):
        site, pose = Site(state), inexact(action.release)
        outline = site.outline(action.piece)
        assert site.lands_on(outline, pose) is not Role.RIM
        assert math.dist(pose[:2], pointer) <= np.ptp(outline.points[:, 0]) + 1
