"""The White Unicorn: fountains, Unicorn cards, the trolls and their cards."""

from collections import Counter

import pytest

from cloudcastle.game.protocol import IllegalAction, Roll, TurnBegan
from cloudcastle.game.rules.unicorn.moves import (
    CardGone,
    CardIs,
    ChooseRival,
    CoinShows,
    Decline,
    DieShows,
    Discard,
    Exchanged,
    Move,
    MoveTroll,
    PlayCard,
    Take,
    TaskTried,
    TreasureLost,
    TreasureWon,
    TrollCardDrawn,
    TrollCardIs,
    TrollMoved,
    TryDice,
    TrySkill,
)
from cloudcastle.game.rules.unicorn.state import Card, Princess, Side, Task, TrollCard
from support.unicorn import COIN, FIREBALL, GEM, STANDARD, WINGS, Race

TOP, FOUNTAIN = "north-outer-middle", "northeast-fountain"
TRIES = {TryDice(Task.WINGS), TrySkill(Task.WINGS)}
MISS = TryDice(Task.WINGS), DieShows(0)


def at_the_fountain(**holding):
    race = Race(Princess(TOP, **holding))
    race.go(3, FOUNTAIN)
    return race


@pytest.mark.parametrize("face", range(6))
def test_the_die_wins_a_treasure_on_three_to_five(face):
    race = at_the_fountain()
    assert race.options == TRIES
    assert race.do(TryDice(Task.WINGS), DieShows(face))[-1] == TurnBegan(1)
    assert race[0].treasures == ((WINGS,) if face >= 3 else ())


@pytest.mark.parametrize(("side", "won"), [(Side.UNICORN, (COIN,)), (Side.BLANK, ())])
def test_the_coin_is_flipped(side, won):
    race = Race("northwest-fountain")
    race.do(TryDice(Task.COIN), CoinShows(side))
    assert race[0].treasures == won


def test_a_skill_task_goes_by_the_referees_result():
    race = at_the_fountain()
    with pytest.raises(IllegalAction):
        race.do(TrySkill(Task.WINGS, 900))
    events = race.do(TrySkill(Task.WINGS, 900, won=True))
    assert events == [TaskTried(0, Task.WINGS, True, True), TreasureWon(0, WINGS), TurnBegan(1)]


def test_a_player_holds_one_of_a_kind_and_the_supply_never_runs_out():
    assert at_the_fountain(treasures=(WINGS,)).state.seat == 1
    race = Race(FOUNTAIN, Princess(TOP, (WINGS,)))
    race.do(TryDice(Task.WINGS), DieShows(5))
    assert race[0].treasures == race[1].treasures == (WINGS,)


def failed_three_times():
    race = at_the_fountain(cards=(Card.SAFE, Card.SAFE))
    for _ in range(2):
        race.do(*MISS)
        race.idle()
        assert race.options == {Roll(), *TRIES}
    race.do(*MISS)
    assert race.options == {Take(WINGS), Decline()}
    return race


def test_after_three_failures_the_treasure_costs_every_card():
    race = failed_three_times()
    gone = CardGone(0, Card.SAFE, played=False)
    assert race.do(Take(WINGS)) == [gone, gone, TreasureWon(0, WINGS), TurnBegan(1)]
    assert race[0] == Princess(FOUNTAIN, (WINGS,))


def test_she_may_keep_trying_and_leaving_resets_the_count():
    race = failed_three_times()
    race.do(Decline())
    race.idle()
    assert race.options == {Roll(), Take(WINGS), *TRIES}
    race.go(1, "northeast-star")
    race.idle()
    race.go(1, FOUNTAIN)
    assert race.do(*MISS)[-1] == TurnBegan(1)


def test_the_decks_are_those_of_the_rulings():
    assert [Counter(STANDARD.cards)[card] for card in Card] == [2, 2, 2, 4, 4, 4, 2]
    assert [Counter(STANDARD.troll_cards)[card] for card in TrollCard] == [1, 1, 1, 1, 2, 2, 4]


def drawing(card, hand=(), **changes):
    race = Race(Princess(TOP, cards=hand), **changes)
    race.go(1, "northeast-outer-unicorn")
    race.do(CardIs(card))
    return race


def test_a_drawn_card_may_be_kept_for_another_turn():
    race = drawing(Card.STEPS_2)
    assert race.options == {PlayCard(Card.STEPS_2), Decline()}
    race.do(Decline())
    race.idle()
    assert race.options == {Roll(), PlayCard(Card.STEPS_2)}


def test_a_card_that_cannot_be_played_now_is_kept_without_asking():
    race = drawing(Card.SAFE)
    assert (race.state.seat, race[0].cards) == (1, (Card.SAFE,))


@pytest.mark.parametrize(
    ("card", "ends"),
    [
        (Card.STEPS_1, {TOP, "northeast-star"}),
        (Card.STEPS_2, {"northwest-outer-unicorn", FOUNTAIN}),
        (Card.STEPS_3, {"northwest-star", "northeast-outer-bend"}),
    ],
)
def test_extra_steps_are_a_move_and_the_card_leaves_the_game(card, ends):
    race = drawing(card)
    assert race.do(PlayCard(card)) == [CardGone(0, card, played=True)]
    assert race.ends == ends
    assert (race[0].cards, race.state.deck.count(card)) == ((), 1)


def test_roll_again_gives_one_more_roll():
    race = drawing(Card.ROLL_AGAIN)
    race.do(PlayCard(Card.ROLL_AGAIN))
    assert race.go(1, TOP)[-1] == TurnBegan(1)


def test_one_kept_card_a_turn_comes_before_the_roll_and_a_drawn_one_is_extra():
    race = Race(Princess(TOP, cards=(Card.ROLL_AGAIN, Card.STEPS_1)))
    race.do(PlayCard(Card.ROLL_AGAIN))
    race.go(2, "northeast-star")
    assert race.options == {Roll()}
    race.go(1, "northeast-outer-unicorn")
    race.do(CardIs(Card.STEPS_3))
    assert race.options == {PlayCard(Card.STEPS_3), Decline()}


def test_the_fountain_card_goes_to_any_free_fountain_and_a_miss_ends_the_turn():
    race = Race(Princess(TOP, cards=(Card.FOUNTAIN,)), "northwest-fountain")
    race.do(PlayCard(Card.FOUNTAIN))
    assert race.ends == {FOUNTAIN, "southeast-fountain", "southwest-fountain"}
    assert race.do(Move(FOUNTAIN), *MISS)[-1] == TurnBegan(1)


def test_an_exchange_triggers_neither_space_and_resets_failures():
    race = drawing(Card.EXCHANGE)
    race.session.state = race.state.changing(1, space=FOUNTAIN, failures=2)
    race.do(PlayCard(Card.EXCHANGE))
    assert race.do(ChooseRival(1)) == [Exchanged((0, 1)), TurnBegan(1)]
    assert race.state.princesses == (Princess(FOUNTAIN), Princess("northeast-outer-unicorn"))


def test_a_fourth_card_means_playing_or_discarding_one():
    race = drawing(Card.FOUNTAIN, (Card.SAFE, Card.SAFE, Card.STEPS_1))
    playable = (Card.STEPS_1, Card.FOUNTAIN)
    assert race.options == {*map(PlayCard, playable), *map(Discard, (Card.SAFE, *playable))}
    race.do(Discard(Card.SAFE))
    assert race[0].cards == (Card.SAFE, *playable)
    race = drawing(Card.FOUNTAIN, (Card.STEPS_1,) * 3, played_kept_card=True)
    assert race.options == {PlayCard(Card.FOUNTAIN), *map(Discard, playable)}


def test_an_empty_deck_gives_nothing():
    assert Race(TOP, deck=()).go(1, "northeast-outer-unicorn")[-1] == TurnBegan(1)


def test_a_zero_moves_one_troll_ten_steps_on_his_own_loop():
    race = Race("northwest-start", "moat-1")
    race.roll(0)
    loops = STANDARD.kingdom.loops
    assert race.options == {MoveTroll(troll, to) for troll in (0, 1) for to in loops[troll][1:]}
    moved, began = race.do(MoveTroll(0, "south-inner-middle"))
    assert (len(moved.spaces), began, race[0].space) == (10, TurnBegan(1), "northwest-start")


def test_the_other_troll_goes_the_rest_and_only_a_last_space_catches():
    race = Race("northwest-start", "northeast-star")
    race.roll(0)
    route = ("northeast-outer-unicorn", "northeast-star", FOUNTAIN)
    assert race.do(MoveTroll(0, FOUNTAIN)) == [TrollMoved(0, route)]
    assert race.options == {
        MoveTroll(1, "northwest-inner-unicorn"),
        MoveTroll(1, "northeast-inner-unicorn"),
    }
    assert race.do(MoveTroll(1, "northwest-inner-unicorn"))[-1] == TurnBegan(1)


def test_a_pawn_that_lands_on_a_troll_draws_nothing():
    assert Race("northeast-star").go(2, TOP)[1:] == [TurnBegan(1)]


def caught(mover="northwest-start", troll_deck=STANDARD.troll_cards, **holding):
    race = Race(mover, Princess("northeast-star", **holding), troll_deck=troll_deck)
    race.roll(0)
    race.do(MoveTroll(0, "northeast-star"))
    return race


@pytest.mark.parametrize("treasure", [COIN, WINGS, GEM, FIREBALL])
def test_a_troll_takes_the_pictured_treasure_if_she_has_it(treasure):
    card, everything = TrollCard(f"lose-{treasure}"), (COIN, WINGS, GEM, FIREBALL)
    race = caught(treasures=everything)
    assert race.do(TrollCardIs(card)) == [TrollCardDrawn(1, card), TreasureLost(1, treasure)]
    assert set(race[1].treasures) == set(everything) - {treasure}
    assert caught().do(TrollCardIs(card)) == [TrollCardDrawn(1, card)]


def test_a_troll_takes_a_unicorn_card_if_she_has_one():
    race = caught(cards=(Card.STEPS_1, Card.EXCHANGE))
    race.do(TrollCardIs(TrollCard.LOSE_CARD), CardIs(Card.EXCHANGE))
    assert race[1].cards == (Card.STEPS_1,)
    race = caught()
    race.do(TrollCardIs(TrollCard.LOSE_CARD))
    assert race.state.phase == "second-troll"


@pytest.mark.parametrize(
    ("mover", "homes"),
    [
        ("northwest-start", {"northeast-start"}),
        ("northeast-start", {"northeast-toll", "northeast-inner-unicorn"}),
    ],
)
def test_back_to_start_takes_her_own_or_the_nearest_open_space(mover, homes):
    race = caught(mover)
    race.do(TrollCardIs(TrollCard.BACK_TO_START))
    assert race[1].space in homes


def test_a_harmless_card_does_nothing_and_an_empty_troll_deck_is_reshuffled():
    race = caught(troll_deck=(TrollCard.HARMLESS,), treasures=(GEM,))
    race.do(TrollCardIs(TrollCard.HARMLESS))
    assert race[1] == Princess("northeast-star", (GEM,))
    assert race.state.troll_deck == STANDARD.troll_cards


@pytest.mark.parametrize(
    ("choice", "phase", "hand"),
    [(PlayCard(Card.SAFE), "second-troll", ()), (Decline(), "caught", (Card.SAFE,))],
)
def test_the_caught_player_chooses_whether_to_be_safe(choice, phase, hand):
    race = caught(cards=(Card.SAFE,))
    assert (race.session.actor, race.options) == (1, {PlayCard(Card.SAFE), Decline()})
    race.do(choice)
    assert (race.state.phase, race[1].cards) == (phase, hand)
