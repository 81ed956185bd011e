"""The rulebook and our rulings, sentence by sentence."""

from collections import Counter
from random import Random
from statistics import fmean, stdev

import pytest

from cloudcastle.game.protocol import Actor, ChooseStarter, Hand, IllegalAction, Outcome, Roll
from cloudcastle.game.rules.stacking import RULES
from cloudcastle.game.rules.stacking.moves import (
    ChooseTile,
    Deal,
    DieShows,
    FillHollow,
    Landing,
    Place,
    RosalieMoved,
    SupplyEmpty,
    TileTurned,
    TurnTile,
)
from cloudcastle.game.rules.stacking.state import ROSALIE, STAR, UNICORNS, Back, Face, Phase
from support.stacking import SOMEWHERE, level, placing, situation

WON, LOST = Outcome(True, "castle-finished"), Outcome(False, "thunderstorms")
THREE_UNICORNS, LAST_UNICORN = UNICORNS[:3], UNICORNS[3]
CLOUD = "white-cloud-1"


def after(state, *actions):
    for action in actions:
        state, _ = RULES.apply(state, action)
    return state


def rolled(state, face):
    return after(state, Roll(), DieShows(face))


def placed(state, piece=None, fallen=()):
    piece = piece or RULES.options(state)[0].piece
    assert Place(piece) in RULES.options(state)
    return after(state, placing(state, piece, fallen))


def dealt(players=2, seed=0):
    state = RULES.start(level("standard").setup, players)
    return after(state, RULES.draw(state, Random(seed)))


def after_a_fall(circle, **fields):
    return situation(circle, phase=Phase.TURN_TILE, **fields)


def holding_last_unicorn(circle="CUWb", **fields):
    standing = (*THREE_UNICORNS, CLOUD)
    return rolled(situation(circle, standing=standing, crystals=10, **fields), 1)


def holding_rosalie(circle="CUWb"):
    return placed(holding_last_unicorn(circle))


def has_the_die(state, seat):
    return RULES.whose_turn(state) == seat and RULES.options(state) == (Roll(),)


def has_rosalie(state, seat):
    return RULES.whose_turn(state) == seat and RULES.options(state)[0] == Place(ROSALIE)


class TestParts:
    @pytest.mark.parametrize("name", ["easy", "standard", "hard"])
    def test_the_box_holds_what_the_rulebook_lists(self, name):
        setup = level(name).setup
        tiles = {"white-cloud": 4, "blue-cloud": 4, "unicorn": 3, "crystal": 5}
        assert Counter(setup.faces) == tiles
        assert Counter(setup.backs) == {Back.STORM: 4, Back.SUN: 4}
        assert setup.die == (1, 1, 2, 2, 3, STAR)
        pieces = {"white-cloud": 5, "blue-cloud": 5, "unicorn": 4, "foal": 1}
        assert Counter(piece.outline for piece in setup.pieces) == pieces
        assert setup.crystals == 10

    @pytest.mark.parametrize(
        ("name", "hand"), [("easy", Hand.GENTLE), ("standard", Hand.FREE), ("hard", Hand.WOBBLE)]
    )
    def test_each_level_has_its_hand(self, name, hand):
        assert level(name).setup.hand is hand

    def test_only_cloud_tiles_have_a_sun_or_a_storm(self):
        assert all((tile.back is not None) == tile.face.is_cloud for tile in dealt().circle)

    def test_faces_and_backs_are_both_shuffled(self):
        circles = [dealt(seed=seed).circle for seed in range(100)]
        assert len({(circle[0].face, circle[0].back) for circle in circles}) == 6

    def test_a_view_hides_backs_until_they_are_turned(self):
        view = RULES.view(after(after_a_fall("wBUC"), TurnTile(0)))
        assert {tile.back for tile in view.circle} == {None}
        assert view.storms == 1

    def test_tiles_and_die_faces_from_another_box_are_refused(self):
        with pytest.raises(IllegalAction):
            after(RULES.start(level("standard").setup, 2), Deal((Face.CRYSTAL,) * 16, ()))
        with pytest.raises(IllegalAction):
            rolled(situation(), 4)


class TestATurn:
    def test_the_players_agree_who_starts(self):
        state = dealt(players=3)
        assert RULES.whose_turn(state) is Actor.ANYONE
        assert RULES.options(state) == tuple(ChooseStarter(seat) for seat in range(3))
        assert has_the_die(after(state, ChooseStarter(2), ChooseTile(0)), 2)

    def test_rosalie_starts_on_any_tile_and_it_does_nothing(self):
        state = dealt(players=1)
        assert RULES.options(state) == tuple(ChooseTile(tile) for tile in range(16))
        for option in RULES.options(state):
            started = after(state, option)
            assert started.rosalie_tile.number == option.tile
            assert has_the_die(started, 0)

    @pytest.mark.parametrize(("face", "hops"), [(1, (3,)), (2, (3, 0)), (3, (3, 0, 1))])
    def test_rosalie_hops_clockwise_as_far_as_the_die_says(self, face, hops):
        state, events = RULES.apply(after(situation(rosalie=2), Roll()), DieShows(face))
        assert state.rosalie_tile.number == hops[-1]
        assert RosalieMoved(hops) in events

    def test_a_star_offers_every_tile_and_even_her_own_acts(self):
        state = rolled(situation("CWBU"), STAR)
        assert RULES.options(state) == tuple(ChooseTile(tile) for tile in range(4))
        assert FillHollow(0) in RULES.options(after(state, ChooseTile(0)))

    @pytest.mark.parametrize(("circle", "outline"), [("CW", "white-cloud"), ("CB", "blue-cloud")])
    def test_a_cloud_tile_calls_for_that_cloud_and_there_is_no_passing(self, circle, outline):
        state = rolled(situation(circle), 1)
        assert [state.setup.piece(o.piece).outline for o in RULES.options(state)] == [outline]

    def test_a_unicorn_tile_offers_every_unicorn_in_the_supply(self):
        state = rolled(situation("CU", standing=["stardust"]), 1)
        offered = {option.piece for option in RULES.options(state)}
        assert offered == {"glitterluck", "wonderflower", "magicswirl"}

    def test_a_crystal_tile_offers_every_empty_hollow(self):
        state = rolled(situation("UC", crystals=7), 1)
        assert RULES.options(state) == (FillHollow(7), FillHollow(8), FillHollow(9))
        assert FillHollow(8) not in RULES.options(rolled(after(state, FillHollow(8)), 2))

    @pytest.mark.parametrize(
        ("circle", "used_up"),
        [
            ("CW", {"standing": [f"white-cloud-{n}" for n in range(1, 6)]}),
            ("CB", {"standing": [f"blue-cloud-{n}" for n in range(1, 6)]}),
            ("CU", {"standing": UNICORNS}),
            ("UC", {"crystals": 10}),
        ],
    )
    def test_with_none_in_the_supply_rosalie_stays_and_nothing_happens(self, circle, used_up):
        before = situation(circle, **used_up)
        state, events = RULES.apply(after(before, Roll()), DieShows(1))
        assert (state.standing, state.hollows) == (before.standing, before.hollows)
        assert state.rosalie == 1
        assert SupplyEmpty(state.rosalie_tile.face) in events
        assert has_the_die(state, 1)

    @pytest.mark.parametrize(
        ("players", "order"), [(1, [0, 0, 0, 0]), (3, [1, 2, 0, 1]), (4, [1, 2, 3, 0])]
    )
    def test_turns_go_round_the_table(self, players, order):
        state = situation("WW", players=players)
        for seat in order:
            state = placed(rolled(state, 1))
            assert has_the_die(state, seat)
        assert state.turns == 4

    def test_a_landing_may_not_lose_a_piece(self):
        state = rolled(situation("CU", standing=[CLOUD]), 1)
        with pytest.raises(IllegalAction):
            after(state, Place("stardust", SOMEWHERE, Landing(())))


class TestFalling:
    @pytest.fixture
    def collapsed(self):
        state = situation("CUWbW", standing=[CLOUD, "stardust", "magicswirl"], crystals=3)
        return placed(rolled(state, 1), "glitterluck", fallen=["glitterluck", "stardust", CLOUD])

    def test_fallen_pieces_return_to_the_supply_and_crystals_stay(self, collapsed):
        assert set(collapsed.supply(Face.UNICORN)) == set(UNICORNS) - {"magicswirl"}
        assert len(collapsed.supply(Face.WHITE_CLOUD)) == 5
        assert len(collapsed.hollows) == 3

    def test_the_same_player_turns_any_white_or_blue_cloud_tile(self, collapsed):
        assert RULES.whose_turn(collapsed) == 0
        assert RULES.options(collapsed) == (TurnTile(2), TurnTile(3), TurnTile(4))

    def test_three_pieces_at_once_cost_one_tile(self, collapsed):
        assert collapsed.falls == 1
        assert has_the_die(after(collapsed, TurnTile(3)), 1)

    @pytest.mark.parametrize(("circle", "storms"), [("CWU", 0), ("CwU", 1)])
    def test_sun_or_storm_the_tile_leaves_and_the_circle_closes(self, circle, storms):
        before = after_a_fall(circle)
        state, events = RULES.apply(before, TurnTile(1))
        assert TileTurned(before.circle[1]) in events
        assert state.storms == storms
        assert rolled(state, 1).rosalie_tile.face is Face.UNICORN

    def test_with_no_cloud_tile_left_none_is_turned(self):
        state = placed(rolled(situation("CU"), 1), "stardust", fallen=["stardust"])
        assert has_the_die(state, 1)

    @pytest.mark.parametrize(("hers", "behind"), [(0, 3), (2, 1), (3, 2)])
    def test_rosalie_steps_back_when_her_tile_is_turned_and_that_does_nothing(self, hers, behind):
        state = after(after_a_fall("WCBW", rosalie=hers), TurnTile(hers))
        assert state.rosalie_tile.number == behind
        assert has_the_die(state, 1)

    @pytest.mark.parametrize("turned", [0, 2])
    def test_rosalie_stays_when_another_tile_is_turned(self, turned):
        assert after(after_a_fall("WCBU", rosalie=1), TurnTile(turned)).rosalie_tile.number == 1

    @pytest.mark.parametrize(("name", "fatal"), [("easy", 4), ("standard", 3), ("hard", 2)])
    def test_the_levels_last_storm_loses_and_no_earlier_one(self, name, fatal):
        def turning(tile, storms):
            return after(after_a_fall("wBUC", level_name=name, storms=storms), TurnTile(tile))

        assert turning(0, storms=fatal - 2).outcome is None
        assert turning(1, storms=fatal - 1).outcome is None
        lost = turning(0, storms=fatal - 1)
        assert lost.outcome == LOST
        assert (RULES.whose_turn(lost), RULES.options(lost)) == (Actor.NOBODY, ())


class TestTheEnd:
    @pytest.mark.parametrize("name", ["standard", "hard"])
    def test_whoever_stacks_the_last_unicorn_stacks_rosalie(self, name):
        assert has_rosalie(placed(holding_last_unicorn(level_name=name)), 0)

    def test_whoever_lays_the_last_crystal_stacks_rosalie_and_wins_without_a_cloud(self):
        state = situation("UC", standing=UNICORNS, crystals=9, seat=1)
        state = after(rolled(state, 1), FillHollow(9))
        assert has_rosalie(state, 1)
        assert state.outcome is None
        assert placed(state).outcome == WON

    def test_nine_crystals_are_not_enough(self):
        state = situation("CU", standing=THREE_UNICORNS, crystals=9)
        assert has_the_die(placed(rolled(state, 1)), 1)

    def test_easy_is_won_without_rosalie(self):
        assert placed(holding_last_unicorn(level_name="easy")).outcome == WON

    @pytest.mark.parametrize(("tile", "outcome"), [(2, WON), (3, LOST)])
    def test_a_fall_is_resolved_before_a_win(self, tile, outcome):
        state = placed(holding_last_unicorn(level_name="easy", storms=3), fallen=[CLOUD])
        assert state.outcome is None
        assert after(state, TurnTile(tile)).outcome == outcome

    def test_whoever_rolled_last_stacks_rosalie_even_after_knocking_off_a_cloud(self):
        state = placed(holding_last_unicorn(), fallen=[CLOUD])
        assert has_rosalie(after(state, TurnTile(2)), 0)
        assert has_rosalie(placed(holding_last_unicorn("CU"), fallen=[CLOUD]), 0)

    @pytest.mark.parametrize("fallen", [ROSALIE, CLOUD])
    def test_after_her_fall_rosalie_goes_back_and_the_next_player_tries_her(self, fallen):
        state = placed(holding_rosalie(), fallen=[fallen])
        assert ROSALIE not in {piece.name for piece in state.standing}
        assert state.rosalie_tile.number == 1
        assert RULES.options(state) == (TurnTile(2), TurnTile(3))
        assert has_rosalie(after(state, TurnTile(2)), 1)

    def test_the_next_player_tries_her_when_no_tile_is_left_to_turn(self):
        assert has_rosalie(placed(holding_rosalie("CU"), fallen=[ROSALIE]), 1)

    def test_play_goes_on_with_the_die_when_rosalie_brings_down_a_unicorn(self):
        state = after(placed(holding_rosalie(), fallen=[LAST_UNICORN]), TurnTile(2))
        assert has_the_die(state, 1)
        assert has_rosalie(placed(after(rolled(state, STAR), ChooseTile(1))), 1)


def played_out(name, seed, *, only_stars=False, fall_share=0.0):
    """A star goes to a crystal tile until all are laid, then to a unicorn tile."""
    chance = Random(seed)
    state = RULES.start(level(name).setup, 2)
    while not state.outcome:
        if state.phase is Phase.ROLLING and only_stars:
            action = DieShows(STAR)
        elif RULES.whose_turn(state) is Actor.CHANCE:
            action = RULES.draw(state, chance)
        elif state.phase is Phase.STAR:
            wanted = Face.CRYSTAL if len(state.hollows) < state.setup.crystals else Face.UNICORN
            action = ChooseTile(chance.choice([t.number for t in state.circle if t.face is wanted]))
        elif isinstance(action := chance.choice(RULES.options(state)), Place):
            fallen = [action.piece] if chance.random() < fall_share else []
            action = placing(state, action.piece, fallen)
        state = after(state, action)
    return state


class TestFigures:
    def test_with_no_falls_a_game_takes_26_7_turns_give_or_take_4_5(self):
        turns = [played_out("standard", seed).turns for seed in range(800)]
        assert fmean(turns) == pytest.approx(26.7, abs=0.5)  # three standard errors
        assert stdev(turns) == pytest.approx(4.5, abs=0.5)

    def test_with_only_stars_a_game_takes_14_turns(self):
        assert {played_out("standard", seed, only_stars=True).turns for seed in range(10)} == {14}

    def test_the_first_game_is_won_with_five_crystals_however_much_falls(self):
        ends = [played_out("first-game", seed, fall_share=0.8) for seed in range(30)]
        assert {(end.outcome, len(end.hollows)) for end in ends} == {(WON, 5)}
        assert max(end.falls for end in ends) > 16


class TestSkipEmpty:
    def full_of_crystals(self, circle, **fields):
        return situation(circle, level_name="first-game", crystals=5, **fields)

    def test_rosalie_hops_over_empty_tiles_without_counting_them(self):
        state = after(self.full_of_crystals("WCCBCU"), Roll())
        state, events = RULES.apply(state, DieShows(2))
        assert RosalieMoved((3, 5)) in events
        assert state.phase is Phase.STACK

    def test_she_goes_right_round_to_the_only_tile_with_something_to_give(self):
        assert rolled(self.full_of_crystals("UCC"), 3).rosalie == 0

    def test_a_star_cannot_choose_an_empty_tile(self):
        state = rolled(self.full_of_crystals("WCU"), STAR)
        assert RULES.options(state) == (ChooseTile(0), ChooseTile(2))

    @pytest.mark.parametrize("name", ["easy", "standard", "hard"])
    def test_the_boxed_levels_play_by_the_rulebook(self, name):
        assert not level(name).setup.skip_empty and not level(name).setup.retry_falls


class TestFirstGame:
    def test_a_fall_costs_no_tile_and_the_same_player_tries_twice_more(self):
        state = rolled(situation("CUW", level_name="first-game"), 1)
        for _ in range(3):
            assert (state.phase, state.seat) == (Phase.STACK, 0)
            state = placed(state, UNICORNS[0], fallen=[UNICORNS[0]])
        assert (state.phase, state.seat, len(state.circle)) == (Phase.ROLL, 1, 3)

    def test_a_piece_that_stays_up_while_another_falls_is_not_placed_again(self):
        state = rolled(situation("CUW", level_name="first-game", standing=[CLOUD]), 1)
        assert placed(state, fallen=[CLOUD]).phase is Phase.ROLL

    def test_it_ends_with_rosalie_on_top(self):
        state = situation("CUW", level_name="first-game", standing=THREE_UNICORNS, crystals=5)
        state = placed(rolled(state, 1))
        assert placed(state, ROSALIE, fallen=[ROSALIE]).phase is Phase.ROSALIE
        assert placed(state, ROSALIE, fallen=[ROSALIE, LAST_UNICORN]).phase is Phase.ROLL
        assert placed(state, ROSALIE).outcome == WON
