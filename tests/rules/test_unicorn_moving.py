"""The White Unicorn: the opening throw, moving, the inner path and the optional rules."""

import pytest

from cloudcastle.game.protocol import Outcome, Roll, TurnBegan
from cloudcastle.game.rules.unicorn.goals import goal
from cloudcastle.game.rules.unicorn.moves import (
    CardIs,
    ChooseRival,
    Decline,
    DieRolled,
    DieShows,
    DragonPaid,
    Move,
    Moved,
    NoMove,
    PlayCard,
    Take,
    TollPaid,
    TreasureWon,
    TryDice,
    TrySkill,
)
from cloudcastle.game.rules.unicorn.state import Card, Princess, Task
from cloudcastle.game.session.log import Session
from support.unicorn import COIN, FIREBALL, GEM, STANDARD, UNICORN, WINGS, Race

TOP = "north-outer-middle"


def test_the_highest_throw_starts_and_only_those_tied_throw_again():
    session = Session(UNICORN.rules, STANDARD, 4, seed=0)
    throwers = []
    for face in (2, 4, 0, 4, 1, 3):
        assert session.state.phase == "opening"
        throwers.append(session.actor)
        events = session.restore(Roll()) + session.restore(DieShows(face))
    assert throwers == [0, 1, 2, 3, 1, 3]
    assert events == (DieRolled(3, 3, "opening"), TurnBegan(3))
    assert (session.state.first, session.state.phase, session.state.turns) == (3, "turn", 0)


def test_play_goes_clockwise():
    race = Race("northwest-start", "northeast-start", "southeast-start")
    ends = ("northwest-toll", "northeast-toll", "southeast-toll")
    assert [race.go(1, end)[-1] for end in ends] == [TurnBegan(1), TurnBegan(2), TurnBegan(0)]


def test_a_pawn_goes_its_whole_roll_either_way_and_never_turns_back():
    assert Race(TOP).reach(3) == {"northwest-fountain", "northeast-fountain"}


def test_a_pawn_that_ends_on_others_goes_on_to_an_open_space_which_acts():
    race = Race(TOP, "northwest-outer-unicorn", "northwest-star")
    assert race.reach(1) == {"northwest-fountain", "northeast-outer-unicorn"}
    race.do(Move("northwest-fountain"))
    assert race.options == {TryDice(Task.COIN), TrySkill(Task.COIN)}


def test_the_mover_picks_the_branch_of_a_bump():
    race = Race(Princess("northwest-start", (COIN,)), "northwest-toll")
    assert race.reach(1) == {"northwest-inner-unicorn", "north-inner-middle", "toll-disc"}


def test_no_bump_passes_an_unpaid_obstacle():
    assert Race("moat-1", "moat-2").reach(1) == {"toll-disc"}


def test_a_tunnels_mouths_count_as_one_space():
    assert Race("northwest-outer-bend").reach(1) == {
        "northwest-fountain",
        "west-tunnel",
        "east-tunnel",
    }


def test_a_tunnel_works_in_passing_and_leads_to_either_path():
    race = Race("northwest-outer-bend")
    bends = {name for name in STANDARD.kingdom.named if name.endswith("bend")}
    assert race.reach(2) == bends - {"northwest-outer-bend"} | {"northwest-star"}
    route = ("west-tunnel", "east-tunnel", "southeast-inner-bend")
    assert race.do(Move(route[-1]))[0] == Moved(0, route, "foot")


def test_stop_early_adds_fountains_and_the_spaces_before_obstacles():
    def added(start):
        return Race(start, stop_early=True).reach(4) - Race(start).reach(4)

    assert added(TOP) == {"northwest-fountain", "northeast-fountain"}
    assert added("northwest-start") == {"northwest-toll", "northeast-toll"}
    assert added("shore-2") == {"shore-3", "moat-2"}


def test_the_disc_is_closed_until_a_coin_turns_it_and_then_open_to_all():
    assert "toll-disc" not in Race("northwest-toll").reach(1)
    race = Race(Princess("northwest-start", (COIN,)), "north-inner-middle")
    assert race.go(3, "moat-1")[:3] == [
        Moved(0, ("northwest-toll",), "foot"),
        TollPaid(0, "northwest-toll"),
        Moved(0, ("toll-disc", "moat-1"), "foot"),
    ]
    assert race[0].treasures == ()
    assert race.go(2, "toll-disc")[0] == Moved(1, ("northwest-toll", "toll-disc"), "foot")


def test_another_coin_turns_the_disc_away():
    race = Race(Princess("northeast-toll", (COIN,)), "southwest-toll", disc="southwest-toll")
    race.go(2, "moat-1")
    assert race.state.disc == "northeast-toll"
    assert "toll-disc" not in race.reach(1)


@pytest.mark.parametrize("approach", ["northwest-toll", "northeast-toll"])
def test_no_coin_is_spent_when_an_open_approach_leads_to_the_same_space(approach):
    race = Race(Princess("north-inner-middle", (COIN,)), disc=approach)
    race.go(2, "toll-disc")
    assert (race[0].treasures, race.state.disc) == ((COIN,), approach)


def test_the_disc_is_no_short_cut():
    assert "southeast-toll" not in Race("northwest-toll", disc="northwest-toll").reach(2)


def test_outward_moves_pass_every_obstacle_for_nothing():
    assert Race("slope-1").reach(5) >= {"broken-bridge"}
    assert len({end for end in Race("shore-1").reach(5) if end.endswith("toll")}) == 4


def test_the_bridge_needs_wings_which_are_kept_and_is_one_step():
    assert Race("moat-2").reach(2) == {"toll-disc"}
    race = Race(Princess("moat-1", (WINGS,)))
    assert race.go(3, "shore-1")[:2] == [
        Moved(0, ("moat-2",), "foot"),
        Moved(0, ("broken-bridge", "shore-1"), "wings"),
    ]
    assert race[0].treasures == (WINGS,)


def test_the_gem_is_spent_on_the_dragon_and_that_ends_the_move():
    race = Race(Princess("shore-3", (GEM,)), "shore-2")
    assert race.reach(3) == {"dragon", "broken-bridge"}
    assert race.do(Move("dragon"))[:2] == [DragonPaid(0), Moved(0, ("dragon",), "foot")]
    assert (race[0].treasures, race[0].paid_dragon) == ((), True)
    assert race.reach(3) == {"moat-2"}  # she swings back for all others


def test_the_dragon_remembers_a_payer_who_is_exchanged_away():
    race = Race(Princess("shore-3", (GEM,)), Princess("shore-2", cards=(Card.EXCHANGE,)))
    race.go(1, "dragon")
    race.do(PlayCard(Card.EXCHANGE), ChooseRival(0))
    race.go(1, "slope-1")
    assert "slope-2" in race.reach(4)


def test_the_volcano_ends_the_move_and_does_nothing_without_the_fireball():
    assert Race("slope-2").go(5, "volcano") == [Moved(0, ("volcano",), "foot"), TurnBegan(1)]


def test_pawns_share_the_volcano():
    race = Race(Princess("slope-2", (FIREBALL,), paid_dragon=True), "volcano")
    race.go(5, "volcano")
    assert race.state.occupied == ("volcano", "volcano")
    assert TryDice(Task.VOLCANO) in race.options


def test_in_an_older_game_a_rival_keeps_her_off_the_volcano():
    assert "volcano" not in Race("slope-2", "volcano", shared_volcano=False).reach(5)


def test_one_drop_a_turn_keeps_the_fireball_until_it_wins():
    race = Race(Princess("slope-2", (FIREBALL,)), first=1)
    race.go(4, "volcano")
    for _ in range(4):
        assert race.options == {TryDice(Task.VOLCANO), TrySkill(Task.VOLCANO)}
        assert race.do(TryDice(Task.VOLCANO), DieShows(2))[-1] == TurnBegan(1)
        race.idle()
    race.do(TryDice(Task.VOLCANO), DieShows(3))
    assert race.state.outcome == Outcome(True, "unicorn-freed", winner=1)  # seat 1 moved first
    assert (race.state.phase, race.state.turns) == ("over", 9)


@pytest.mark.parametrize(
    ("princess", "disc", "task"),
    [
        (Princess("southeast-star"), None, "gem"),
        (Princess("northwest-star", (GEM, FIREBALL)), None, "coin"),
        (Princess("northwest-star", (GEM, FIREBALL)), "northwest-toll", "wings"),
        (Princess("shore-1", (GEM, FIREBALL)), None, "volcano"),
        (Princess("slope-1", (COIN, WINGS, GEM)), None, "fireball"),
        (Princess(TOP, (COIN, WINGS, FIREBALL), paid_dragon=True), None, "volcano"),
    ],
)
def test_the_goal_is_the_nearest_treasure_still_needed(princess, disc, task):
    assert goal(Race(princess, disc=disc).state, 0) == task


def test_the_optional_rules_are_off_by_default():
    race = Race(Princess("northwest-outer-unicorn"), Princess("northwest-fountain", (GEM,)))
    assert race.go(1, "northwest-star")[-1] == TurnBegan(1)
    race = Race(Princess("northeast-outer-unicorn", (WINGS,)), trolls=(TOP, "west-tunnel"))
    race.go(2, "northwest-outer-unicorn")
    assert race.state.phase == "drawing"


def test_a_star_leads_to_its_fountain_unless_that_is_occupied():
    race = Race(TOP, cave_stars=True)
    assert race.go(2, "northeast-star")[-1] == Moved(0, ("northeast-fountain",), "magic")
    assert TryDice(Task.WINGS) in race.options
    race = Race(TOP, "northeast-fountain", cave_stars=True)
    race.go(2, "northeast-star")
    assert race[0].space == "northeast-star"


def challenging(**changes):
    rival = Princess("northeast-toll", (COIN, GEM, WINGS))
    race = Race(Princess("northwest-toll", (COIN,), **changes), rival, challenge=True, rolls=2)
    race.go(1, "north-inner-middle")
    assert race.options == {ChooseRival(1), Decline()}
    return race


def test_a_challenge_wins_a_kind_that_the_challenger_lacks():
    race = challenging()
    race.do(ChooseRival(1), DieShows(3), DieShows(2))
    assert race.options == {Take(GEM), Take(WINGS)}
    assert race.do(Take(GEM)) == [TreasureWon(0, GEM, from_seat=1)]
    assert (race[0].treasures, race[1].treasures) == ((COIN, GEM), (COIN, WINGS))


def test_the_defender_wins_a_tie_and_there_is_one_challenge_a_turn():
    race = challenging()
    race.do(ChooseRival(1), DieShows(3), DieShows(3))
    assert race.go(2, "northeast-start")[-1] == TurnBegan(1)
    assert race[0].treasures == (COIN,)


def test_there_is_no_challenge_on_the_inner_path_or_with_nothing_to_win():
    inside = Race("moat-2", Princess("toll-disc", (GEM,)), challenge=True)
    assert inside.go(1, "moat-1")[-1] == TurnBegan(1)
    poor = Race("northwest-toll", "northeast-toll", challenge=True)
    assert poor.go(1, "north-inner-middle")[-1] == TurnBegan(1)


def test_wings_fly_once_a_turn_to_a_free_unicorn_space_and_draw_one_card():
    race = Race(Princess(TOP, (WINGS,)), "southeast-inner-unicorn", flying=True, rolls=2)
    race.go(1, "northwest-outer-unicorn")
    assert len(race.ends) == 6
    assert "southeast-inner-unicorn" not in race.ends
    race.do(Move("northeast-outer-unicorn"), CardIs(Card.SAFE))
    assert race[0].cards == (Card.SAFE,)
    race.go(2, "northwest-outer-unicorn")
    assert race.state.phase == "drawing"


@pytest.mark.parametrize(("treasures", "then"), [((), []), ((WINGS,), [Decline()])])
def test_a_player_who_cannot_or_will_not_fly_draws_where_she_is(treasures, then):
    race = Race(Princess(TOP, treasures), flying=True)
    race.go(1, "northwest-outer-unicorn")
    race.do(*then)
    assert race.state.phase == "drawing"


def test_a_blocking_troll_can_be_landed_on_but_not_passed():
    trolls = ("northwest-star", "west-tunnel")
    assert "northwest-star" in Race(TOP, troll_block=True, trolls=trolls).reach(2)
    assert Race(TOP, troll_block=True, trolls=trolls).reach(3) == {"northeast-fountain"}


def test_with_no_legal_move_a_pawn_passes():
    race = Race("northwest-star", troll_block=True, trolls=(TOP, "west-tunnel"))
    assert race.roll(4)[1:] == [NoMove(0), TurnBegan(1)]
