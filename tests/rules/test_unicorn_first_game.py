"""The rules of a guided game on a single ring."""

from cloudcastle.game.protocol import Roll
from cloudcastle.game.rules.unicorn.moves import MoveTroll
from cloudcastle.game.rules.unicorn.state import Princess
from support.unicorn import COIN, FIREBALL, GEM, UNICORN, WINGS, Race

RING = UNICORN.level("first-game").setup


def race(*players):
    return Race(*players, setup=RING)


def test_a_walk_ends_at_the_first_fountain_that_she_needs_and_passes_any_other():
    assert race("northeast-start", "moat").reach(5) == {"wings-fountain", "coin-fountain"}
    winged = Princess("northeast-start", (WINGS,))
    assert race(winged, "moat").reach(5) == {"gem-fountain", "coin-fountain"}


def test_she_walks_past_a_fountain_where_a_rival_stands():
    assert race("northeast-start", "wings-fountain").reach(4) == {"east-unicorn", "coin-fountain"}


def test_the_toll_lets_her_in_only_when_she_needs_nothing_more():
    for treasures, may_enter in (((COIN, WINGS, GEM), False), ((COIN, WINGS, GEM, FIREBALL), True)):
        assert ("moat" in race(Princess("toll", treasures), "shore").reach(2)) == may_enter


def test_on_the_island_there_is_no_way_back():
    assert race(Princess("shore", (WINGS, GEM, FIREBALL)), "toll").reach(1) == {"meadow"}


def test_a_lone_troll_visits_a_rival_or_takes_all_ten_steps_and_the_turn_ends():
    table = race("northwest-start", "gem-fountain")
    assert table.reach(0) == {"gem-fountain", "coin-fountain", "southwest-unicorn"}
    table.do(MoveTroll(0, "coin-fountain"))
    assert (table.state.trolls, table.state.seat) == (("coin-fountain",), 1)


def test_of_three_rivals_a_lone_troll_can_visit_the_two_nearest():
    ends = race("northwest-start", "toll", "gem-fountain", "wings-fountain").reach(0)
    assert ends == {"wings-fountain", "gem-fountain", "coin-fountain"}


def test_once_the_toll_is_paid_the_coins_fountain_asks_nothing_of_her():
    for disc, seat_after in ((None, 0), ("toll", 1)):
        table = Race("northwest-unicorn", "moat", setup=RING, disc=disc)
        table.go(1, "coin-fountain")
        assert table.state.seat == seat_after
    assert Race("coin-fountain", "moat", setup=RING, disc="toll").options == {Roll()}
