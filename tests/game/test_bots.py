"""The bots and the hint."""

import math
import pickle
from dataclasses import replace
from random import Random
from statistics import fmean, stdev

import pytest

from cloudcastle.game.bots import Bot
from cloudcastle.game.protocol import Hand, Seat
from cloudcastle.game.referee.stacking import Site, exact, inexact, judge
from cloudcastle.game.rules.stacking import RULES
from cloudcastle.game.rules.stacking.moves import HandOver, Place
from cloudcastle.game.rules.stacking.state import ROSALIE, Drawn, Face, Phase
from cloudcastle.physics.engine.trials import Trial
from cloudcastle.physics.model import Pose, Role
from support.stacking import GAME, situation, table_at, with_hand

CLOUD = "blue-cloud-1"
SITE = Site(situation())
EDGE = SITE.castle.recess_width / 2


def release(bot, seed, hand=Hand.FREE, piece=CLOUD):
    view = with_hand(situation(phase=Phase.STACK), hand)
    return inexact(GAME.bots[bot]("").choose(view, (Place(piece),), Random(seed)).release)


def gap_mm(pose):
    return pose.y - SITE.lowered(SITE.outline(CLOUD), pose).y


def choices(bot, state):
    view, options = RULES.view(state), RULES.options(state)
    return {GAME.bots[bot]("").choose(view, options, Random(seed)).tile for seed in range(40)}


@pytest.fixture
def trials(monkeypatch):
    """Stands in for the child's trials: falls left of centre move least, but are falls."""
    tried = []

    def hopes(ground, standing, drop):
        tried.append(drop)
        x = drop.start.x
        yield Trial(falls=x < 0, movement_mm=EDGE + x)

    monkeypatch.setattr("cloudcastle.physics.engine.trials._hopes", hopes)
    return tried


@pytest.mark.parametrize("bot", [bot for bot in GAME.bots if bot != "daring"])
@pytest.mark.parametrize(("crystals", "tiles"), [(9, {1, 4}), (10, {2, 5})])
def test_a_star_goes_to_any_crystal_until_there_are_ten_then_any_unicorn(bot, crystals, tiles):
    assert choices(bot, situation("WCUBCU", phase=Phase.STAR, crystals=crystals)) == tiles


@pytest.mark.parametrize("bot", GAME.bots)
def test_any_cloud_tile_may_be_turned_storm_or_not(bot):
    assert choices(bot, situation("wCBUb", phase=Phase.TURN_TILE)) == {0, 2, 4}


def test_random_lets_go_upright_and_evenly_across_the_recess_either_way_round():
    poses = [release("random", seed) for seed in range(300)]
    shares = sorted((pose.x + EDGE) / (2 * EDGE) for pose in poses)
    assert shares == pytest.approx([rank / 300 for rank in range(300)], abs=0.1)
    assert 0 <= shares[0] < shares[-1] <= 1
    assert {pose.angle for pose in poses} == {0}
    assert fmean(pose.flip for pose in poses) == pytest.approx(0.5, abs=0.1)


@pytest.mark.parametrize("bot", ["random", "child"])
@pytest.mark.parametrize(("hand", "gap"), [(Hand.GENTLE, 0), (Hand.FREE, 3), (Hand.WOBBLE, 3)])
def test_they_let_go_3_mm_above_contact_where_the_hand_allows_in_trials_too(bot, hand, gap, trials):
    assert gap_mm(release(bot, 0, hand)) == pytest.approx(gap, abs=0.02)
    assert all(drop.piece.pose.y - drop.start.y == pytest.approx(gap, abs=1e-6) for drop in trials)


def test_with_the_wobbly_hand_they_let_go_at_a_random_moment():
    angles = [release("random", seed, Hand.WOBBLE).angle for seed in range(30)]
    assert min(angles) < -0.05 < 0.05 < max(angles)


def test_child_tries_six_places_and_misses_the_best_by_2_mm_and_3_degrees(trials):
    misses, tilts = [], []
    for seed in range(200):
        trials.clear()
        pose = release("child", seed)
        assert len(set(trials)) == 6
        best = min((drop.start for drop in trials), key=lambda start: (start.x < 0, start.x))
        assert pose.flip == best.flip
        misses.append(pose.x - best.x)
        tilts.append(math.degrees(pose.angle))
    assert (fmean(misses), fmean(tilts)) == pytest.approx((0, 0), abs=0.7)
    assert (stdev(misses), stdev(tilts)) == pytest.approx((2, 3), rel=0.15)


def test_no_bot_holds_rosalie_over_the_floor(trials):
    for bot in ("random", "child"):
        for seed in range(15):
            pose = release(bot, seed, piece=ROSALIE)
            assert SITE.lands_on(SITE.outline(ROSALIE), pose) is Role.CASTLE


def test_expert_sets_down_exactly_even_with_the_wobbly_hand():
    assert gap_mm(release("expert", 0, Hand.WOBBLE)) == pytest.approx(0, abs=0.02)


@pytest.mark.parametrize("hand", [Hand.GENTLE, Hand.FREE])
def test_a_castle_built_on_hints_stands(hand):
    state = with_hand(situation(phase=Phase.STACK), hand)
    pieces = ["white-cloud-1", "stardust", CLOUD, "magicswirl", "glitterluck", ROSALIE]
    for piece in pieces:
        hint = GAME.hint("").choose(state, (Place(piece),), Random(f"{hand} {piece}"))
        landing = judge(state, Seat("fox"), hint).action.landing
        assert landing.fallen == ()
        state = replace(state, standing=landing.standing)


def test_the_hint_shows_no_place_where_nothing_can_stand():
    ramp = Drawn(((-300, 0), (300, 0), (-300, 490)), "red")  # 39 degrees
    state = situation(phase=Phase.STACK)
    state = replace(state, setup=replace(state.setup, castle=ramp))
    assert GAME.hint("").choose(state, (Place(ROSALIE),), Random(0)).release is None


@pytest.mark.parametrize(("bots", "mover"), [(["careful", "child", None], 2), (["careful"] * 2, 0)])
def test_the_computer_hands_rosalie_to_the_next_person_if_there_is_one(bots, mover):
    table = table_at(Phase.ROSALIE, bots=bots)
    table.session.state = replace(table.session.state, seat=0, standing=())
    action = table.bot_thought()()
    assert action == HandOver(2) if mover else isinstance(action, Place)
    if mover:
        table.act(action)
        assert (table.view.seat, table.view.phase) == (2, Phase.ROSALIE)


@pytest.mark.parametrize(("x", "welcome"), [(150.5, True), (153, False)])
def test_a_cloud_for_the_floor_must_be_wholly_inside_the_recess_but_old_logs_stay_legal(x, welcome):
    cloud = SITE.piece(CLOUD, Pose(x, 30))  # 66 mm wide, and the rim is at 184
    assert SITE.welcomes(cloud) == welcome
    assert judge(situation(), Seat("fox"), Place(CLOUD, exact(cloud.pose))).show.standing


def test_a_bot_is_given_no_secrets():
    class Spy(Bot):
        def choose(self, view, options, whim):
            return {tile.back for tile in view.circle if tile.face is not Face.CRYSTAL}

    table = table_at(Phase.ROLL, bots=["child"])
    table.game = replace(GAME, bots={"child": Spy})
    assert table.bot_thought()() == {None}


def test_a_thought_sent_to_another_process_makes_the_same_choice():
    table = table_at(Phase.STACK, bots=["random"])
    assert pickle.loads(pickle.dumps(table.bot_thought()))() == table.bot_thought()()


def test_a_star_takes_the_bot_that_plays_for_height_to_anything_that_can_be_stacked():
    assert choices("daring", situation("WCUBCU", phase=Phase.STAR, crystals=9)) == {0, 2, 3, 5}
