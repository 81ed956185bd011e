"""What counts as fallen, and what the film says about it."""

import math

import pytest

from cloudcastle.physics.engine.hand import Obstacles
from cloudcastle.physics.engine.settle import LONGEST_S, fallen_pieces, has_dropped, settle
from cloudcastle.physics.engine.world import World
from cloudcastle.physics.model import Castle, Outline, Piece, Pose, Role, Solid
from support.blocks import FLOOR, block, ledge, names, set_down

CLIFF = (*FLOOR, ledge(200))
RECESS = Castle(((-20, 0), (20, 0), (20, 50), (-20, 50)), recess_width=300, recess_depth=2).ground


def cube(name, x, bottom):
    """Its size is 30 mm."""
    return block(name, x, bottom, 30, 30)


class TestFallen:
    @pytest.mark.parametrize(
        ("drop_mm", "on_floor", "fell"),
        [(29, False, False), (31, False, True), (9, True, False), (11, True, True)],
    )
    def test_the_limit_is_its_size_or_a_third_of_it_on_the_floor(self, drop_mm, on_floor, fell):
        assert has_dropped(cube("a", 0, drop_mm), cube("a", 0, 0), on_floor) is fell

    @pytest.mark.parametrize(
        ("step_mm", "lands_on", "fell"),
        [
            (8, Role.FLOOR, False),
            (20, Role.FLOOR, True),
            (20, Role.CASTLE, False),
            (45, Role.CASTLE, True),
        ],
    )
    def test_toppling_off_a_step_is_judged_by_where_it_ends(self, step_mm, lands_on, fell):
        ground = (Solid(FLOOR[0].body, lands_on), ledge(step_mm))
        settled = settle(ground, [], set_down(cube("a", 8, step_mm)))
        assert settled.fallen == (("a",) if fell else ())

    def test_rolling_over_is_no_fall_though_the_centre_drops_far(self):
        pole = block("pole", 0, 0, 6, 120)
        pole = pole.at(Obstacles(FLOOR, []).lowered_from_above(pole.outline, Pose(0, 0, 0.3)))
        (lying,) = settle(FLOOR, [], set_down(pole)).standing
        assert lying.pose.y == pytest.approx(3, abs=0.2)

    def test_an_end_swinging_down_is_no_fall_while_the_centre_stays_up(self):
        plank = block("plank", 0, 100, 120, 6)
        assert not has_dropped(plank, plank.at(plank.pose.moved(turn=1.2)), on_floor=False)

    def test_a_drop_from_the_hand_to_its_start_is_no_fall(self):
        assert settle(FLOOR, [], set_down(block("a", 0, 0), from_mm=200)).fallen == ()

    def test_lying_on_the_floor_of_the_recess_is_no_fall(self):
        assert settle(RECESS, [], set_down(cube("a", 130, 0))).fallen == ()

    @pytest.mark.parametrize("x", [-140, 140, 400])
    def test_touching_the_rim_or_the_board_is_not_by_itself_a_fall(self, x):
        assert settle(RECESS, [], set_down(cube("a", x, 2))).fallen == ()

    @pytest.mark.parametrize(("x", "fell"), [(70, False), (140, True)])
    def test_rolling_over_is_a_fall_only_onto_the_board(self, x, fell):
        pole = block("pole", 0, 0, 6, 60)
        pole = pole.at(
            Obstacles(RECESS, []).lowered_from_above(pole.outline, Pose(x - 10, 0, -0.3))
        )
        assert bool(settle(RECESS, [], set_down(pole)).fallen) is fell

    def test_a_short_drop_onto_the_board_counts_as_one_onto_the_floor(self):
        board = (Solid(FLOOR[0].body, Role.RIM),)
        world = World(board, [cube("a", 0, 0)])
        world.ramp_gravity()
        for height, fallen in ((9, set()), (11, {"a"})):
            assert fallen_pieces(world, {"a": cube("a", 0, height)}, world.pieces) == fallen

    def test_hanging_on_by_a_hook_is_no_fall(self):
        corners = [(-16, 4), (-16, -90), (-10, -90), (-10, 0), (10, 0), (10, -90), (16, -90)]
        hook = Outline.around_centre([*corners, (16, 4)])
        ground = (*FLOOR, Solid(block("ground", 0, 200, 8, 8), Role.CASTLE))
        pose = Obstacles(ground, []).lowered_from_above(hook, Pose(0, 0))
        assert pose.y < 200
        assert settle(ground, [], set_down(Piece("hook", hook, pose))).fallen == ()


class TestAFall:
    def test_it_lifts_out_what_fell_and_leaves_the_rest_where_it_was(self):
        safe = cube("safe", -100, 200)
        settled = settle(CLIFF, [safe], set_down(cube("a", 10, 200)))
        assert (settled.fallen, settled.standing) == (("a",), (safe,))

    def test_what_falls_once_the_fallen_are_lifted_belongs_to_the_same_fall(self):
        ground = (*FLOOR, ledge(100))
        pieces = [
            block("prop", 60, 12, 20, 30),
            block("post", 60, 42, 60, 70),
            block("bridge", 30, 112, 100, 10),
        ]
        settled = settle(
            ground, pieces
        )  # all sink 12 mm, which is a fall only for what meets the floor
        assert settled.films[0].lifted == {"prop"}
        assert (settled.fallen[0], settled.first) == ("prop", "prop")
        assert {"post", "bridge"} <= set(settled.fallen)

    @pytest.mark.parametrize(("take_back", "left"), [(False, ["foal"]), (True, [])])
    def test_take_back_lifts_the_dropped_piece_though_it_stayed_up(self, take_back, left):
        drop = set_down(cube("foal", -100, 200))
        settled = settle(CLIFF, [cube("doomed", 10, 200)], drop, take_back=take_back)
        assert (settled.fallen, names(settled.standing)) == (("doomed",), left)

    def test_take_back_leaves_the_piece_when_nothing_falls(self):
        settled = settle(CLIFF, [], set_down(cube("foal", -100, 200)), take_back=True)
        assert names(settled.standing) == ["foal"]

    def test_what_the_taken_back_piece_held_down_falls_too(self):
        pieces = [block("plank", 5, 200, 100, 8), cube("doomed", 300, 200)]
        weight = set_down(cube("foal", -28, 208))
        assert settle(CLIFF, pieces, weight).fallen == ("doomed",)
        assert settle(CLIFF, pieces, weight, take_back=True).fallen == ("doomed", "plank")

    @pytest.mark.parametrize(("quick", "slow"), [("a", "b"), ("b", "a")])
    def test_the_first_to_go_is_the_one_further_over_its_edge(self, quick, slow):
        ground = (*CLIFF, ledge(200, right=1000))
        settled = settle(ground, [cube(quick, 12, 200), cube(slow, 599.5, 200)])
        assert (settled.fallen, settled.first) == (("a", "b"), quick)

    def test_the_way_down_from_the_hand_is_not_giving_way(self):
        film = settle(CLIFF, [], set_down(cube("a", 5, 200), from_mm=100)).films[0]
        _, time_s = film.first_to_go(frozenset("a"))
        assert time_s > math.sqrt(2 * 100 / 9810)

    def test_a_piece_that_never_rests_cannot_hang_a_turn(self):
        settled = settle((ledge(200),), [], set_down(cube("a", 100, 200)))
        assert settled.films[0].duration_s == pytest.approx(LONGEST_S, abs=0.05)


class TestKnocks:
    @pytest.mark.parametrize("below", [[], [block("base", 0, 0, 100, 15)]])
    def test_an_impact_knocks_once_at_the_time_and_speed_of_free_fall(self, below):
        drop = set_down(cube("a", 0, 15 * len(below)), from_mm=50)
        (knock,) = settle(FLOOR, below, drop).films[0].knocks
        assert knock.piece == "a"
        assert knock.time_s == pytest.approx(math.sqrt(2 * 50 / 9810), abs=0.01)
        assert knock.speed_mm_s == pytest.approx(math.sqrt(2 * 9810 * 50), rel=0.03)

    def test_setting_a_piece_down_is_silent(self):
        assert settle(FLOOR, [cube("a", 0, 0)], set_down(cube("b", 0, 30))).films[0].knocks == ()
