"""The hands, and where a piece may be let go."""

import math
from dataclasses import replace
from random import Random

import pytest

from cloudcastle.game.bots.stacking import Hint
from cloudcastle.game.protocol import Hand, IllegalAction, Seat
from cloudcastle.game.referee.stacking import Site, exact, inexact, judge
from cloudcastle.game.rules.stacking.moves import Landing, Place
from cloudcastle.game.rules.stacking.state import ROSALIE, Face, Standing
from cloudcastle.physics.engine.settle import settle
from cloudcastle.physics.model import Pose
from support.stacking import about_to_stack, situation, with_hand

EMPTY = situation()
SITE = Site(EMPTY)
RIM_X = SITE.castle.recess_width / 2
BESIDE_X = (max(x for x, _ in SITE.castle.corners) + RIM_X) / 2
CLOUD = "blue-cloud-1"


def above(piece, x, gap_mm=0):
    pose = SITE.lowered_from_above(SITE.outline(piece), Pose(x, 0))
    return Place(piece, exact(pose.moved(dy=gap_mm)))


@pytest.mark.parametrize(
    ("levels_hand", "players_hand", "gap_mm"),
    [
        (Hand.GENTLE, None, 0),
        (Hand.FREE, None, 40),
        (Hand.WOBBLE, None, 40),
        (Hand.WOBBLE, Hand.GENTLE, 0),
        (Hand.GENTLE, Hand.WOBBLE, 0),
    ],
)
def test_the_gentler_of_the_levels_and_the_players_hand_lets_go(levels_hand, players_hand, gap_mm):
    seat = Seat("fox", hand=players_hand)
    film = judge(with_hand(EMPTY, levels_hand), seat, above(CLOUD, 0, gap_mm=40)).show.films[0]
    assert film.frames[0][0].y - film.starts[0].pose.y == pytest.approx(gap_mm, abs=0.02)


def test_a_blue_cloud_can_lie_flat_beside_the_castle():
    (cloud,) = judge(EMPTY, Seat("fox"), above(CLOUD, BESIDE_X)).show.standing
    assert cloud.bottom == pytest.approx(0, abs=0.2)
    assert abs(cloud.pose.angle) < math.radians(10)


@pytest.mark.parametrize("x", [RIM_X, -RIM_X, RIM_X + 60])
def test_the_hand_does_not_let_go_over_the_rim_or_the_board(x):
    with pytest.raises(IllegalAction, match="will not let go"):
        judge(EMPTY, Seat("fox"), above(CLOUD, x, gap_mm=80))


@pytest.mark.parametrize(
    ("levels_hand", "seat", "hand"),
    [
        (Hand.GENTLE, Seat("fox", hand=Hand.REAL), Hand.REAL),
        (Hand.REAL, Seat("fox"), Hand.REAL),
        (Hand.REAL, Seat("fox", hand=Hand.GENTLE), Hand.GENTLE),
        (Hand.REAL, Seat("fox", "child"), Hand.FREE),
    ],
)
def test_any_person_may_have_the_real_hand_and_no_bot(levels_hand, seat, hand):
    assert with_hand(EMPTY, levels_hand).setup.hand_of(seat) is hand


@pytest.mark.parametrize("gap_mm", [0, 150])
@pytest.mark.parametrize("x", [-BESIDE_X, BESIDE_X, RIM_X])
def test_the_hand_will_not_set_rosalie_on_the_floor(x, gap_mm):
    with pytest.raises(IllegalAction, match="will not let go"):
        judge(EMPTY, Seat("fox"), above(ROSALIE, x, gap_mm))


@pytest.mark.parametrize(("top_mm", "allowed"), [(75, False), (85, True)])
def test_beside_the_castle_rosalie_needs_a_pile_as_high_as_its_lowest_roof(top_mm, allowed):
    """The cloud castle's walls are 80 mm high."""
    cloud = SITE.piece(CLOUD, Pose(BESIDE_X + 5, 0))
    site = Site(EMPTY, [cloud.at(cloud.pose.moved(dy=top_mm - cloud.top))])
    assert site.hovering(ROSALIE, Pose(0, 0), 0)
    assert bool(site.hovering(ROSALIE, Pose(BESIDE_X + 5, 0), 0)) is allowed


@pytest.mark.parametrize("pose", [Pose(5000, 100), Pose(0, 5000), Pose(0, -500)])
def test_a_pose_out_of_reach_is_refused(pose):
    with pytest.raises(IllegalAction):
        judge(EMPTY, Seat("fox"), Place(CLOUD, exact(pose)))


def test_a_placement_lands_the_same_whether_or_not_it_is_watched():
    falls = set()
    for x in range(-120, 121, 8):
        placement = above(CLOUD, x, gap_mm=10)
        watched, unseen = (judge(EMPTY, Seat("fox"), placement, flag) for flag in (True, False))
        assert unseen.action == watched.action
        assert unseen.show.standing == watched.show.standing  # before the log rounds them
        assert watched.show.films and not unseen.show.films
        falls.add(watched.show.fallen)
    assert falls == {(), (CLOUD,)}


def test_a_player_cannot_bring_their_own_landing():
    table = about_to_stack(Face.BLUE_CLOUD)
    piece = table.options[0].piece
    table.act(Place(piece, above(piece, 125).release, Landing(())))
    assert table.session.state.falls == 1


def test_a_logged_pose_is_in_micrometres_and_microradians():
    logged = exact(Pose(1.2345678, -2, math.tau + 0.5, True))
    assert logged == (1235, -2000, 500_000, True)
    assert exact(inexact(logged)) == logged


def test_a_pile_whose_foot_brushes_the_rim_stays_when_a_cloud_slips_off_it():
    state, x = EMPTY, RIM_X - 34  # a white cloud's end is over the rim here
    for name, at in (("white-cloud-1", x + 8), ("white-cloud-2", x + 8), (CLOUD, x + 52)):
        site = Site(state)
        pose = site.lowered_from_above(site.outline(name), Pose(at, 0))
        drop = site.drop(site.piece(name, pose), gently=True)
        settled = settle(site.ground, site.standing, drop)
        state = replace(
            state, standing=tuple(Standing(p.name, exact(p.pose)) for p in settled.standing)
        )
    assert {"white-cloud-1", "white-cloud-2"} <= {piece.name for piece in state.standing}


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("name", ["stardust", CLOUD])
def test_a_hint_stands_a_piece_upright_on_the_castle(name, seed):
    hint = Hint("").choose(EMPTY, (Place(name),), Random(seed))
    (piece,) = judge(EMPTY, Seat("fox"), hint).show.standing
    assert abs(piece.pose.angle) < math.radians(20)
    assert piece.bottom > 75  # the lowest roof is at 80 mm
