"""The hand that presses, nudges and knocks over."""

import math

import pytest
import shapely

from cloudcastle.physics.engine.real_hand import MOST_TICKS, Aim, Path, RealHand, follow_path
from cloudcastle.physics.model import Pose
from support.blocks import FLOOR, block

TOWER = [block("low", 0, 0, 20, 40), block("high", 0, 40, 20, 40)]


def holding(x, bottom, stack=TOWER):
    return RealHand(FLOOR, stack, block("held", x, bottom, 30, 30))


def lead(hand, to, mm_s, seen=lambda: None):
    start = hand.piece.pose
    ticks = math.ceil(60 * math.dist(start[:2], to) / mm_s)
    for tick in range(ticks + 20):
        hand.update(1 / 60, start.towards(Pose(*to), min(1, tick / ticks)))
        seen()


def let_go(hand, stack=TOWER):
    return follow_path(FLOOR, stack, hand.path, take_back=False, filmed=True)


def test_a_slow_set_down_disturbs_nothing():
    hand = holding(0, 150)
    lead(hand, (0, 94), 60)
    settled = let_go(hand)
    assert (hand.has_disturbed, settled.fallen) == (False, ())
    assert set(TOWER) < set(settled.standing)


def test_a_swipe_topples_and_that_is_the_placements_fall():
    hand = holding(-120, 50)
    lead(hand, (120, 65), 900)
    lead(hand, (-120, 200), 900)
    settled = let_go(hand)
    assert "high" in settled.fallen
    assert settled.films[0].first_to_go(frozenset(["high"]))[1] < settled.films[0].let_go_s


def test_the_path_gives_again_to_the_bit_what_was_seen_live():
    hand = holding(-60, 50)
    lead(hand, (0, 65), 300)
    film = let_go(hand).films[0]
    live = {piece.name: piece.pose for piece in (*hand.standing, hand.piece)}
    assert dict(zip(live, film.frames[round(film.let_go_s * 240)], strict=True)) == live


@pytest.mark.parametrize("mm_s", [100, 900, 100_000])
def test_no_speed_or_pressure_drives_a_piece_through_another(mm_s):
    card = [block("card", 0, 0, 200, 3)]
    hand, overlaps_mm = holding(0, 200, card), []

    def measure():
        shapes = (shapely.Polygon(piece.points) for piece in (hand.piece, *hand.standing))
        overlaps_mm.append(shapely.intersection(*shapes).area / 30)

    lead(hand, (0, -300), mm_s, measure)
    assert max(overlaps_mm) < 1
    assert hand.piece.bottom == pytest.approx(3, abs=1)


@pytest.mark.parametrize(("width", "slides"), [(400, True), (2600, False)])
def test_it_pushes_with_no_more_than_a_childs_finger(width, slides):
    """Friction holds these with 43 g and 281 g, and the hand has under 253 g."""
    heavy = [block("heavy", width / 2 + 20, 0, width, 30)]
    hand = holding(0, 3, heavy)
    lead(hand, (60, 18), 30)
    assert (hand.standing[0].pose.x - heavy[0].pose.x > 15) is slides


def test_time_stops_while_all_is_still():
    hand = holding(0, 150)
    for _ in range(600):
        hand.update(1, Pose(0, 94))
    assert sum(aim.ticks for aim in hand.path.aims) < 120


def test_the_path_stays_short_after_a_knock_and_the_fall_still_counts():
    hand = holding(-120, 50)
    lead(hand, (120, 65), 900)
    for tick in range(MOST_TICKS + 60):
        hand.update(1 / 60, Pose(-200 + 30 * math.sin(tick / 9), 200))
    assert len(hand.path.aims) < MOST_TICKS / 4
    assert "high" in let_go(hand).fallen


@pytest.mark.parametrize(("firm", "pushed"), [(True, True), (False, False)])
def test_a_light_piece_pushes_a_heavy_one_except_in_a_path_of_format_2(firm, pushed):
    """Friction holds the block with 18 g, and twice the held piece's weight is 6 g."""
    heavy, light = block("heavy", 0, 0, 100, 50), block("held", -65, 5, 20, 20)
    path = Path((heavy,), light, [Aim(1, -650 + 10 * mm, 150, 0) for mm in range(70)], firm)
    settled = follow_path(FLOOR, [heavy], path, take_back=False, filmed=False)
    assert (settled.standing[0].pose.x > 30) is pushed
