"""The White Unicorn's bots, and whole games between them."""

from random import Random
from statistics import median

import pytest

from cloudcastle.game.rules.unicorn.moves import ChooseRival, Move, MoveTroll, PlayCard, TryDice
from cloudcastle.game.rules.unicorn.state import Card, Princess, Task
from cloudcastle.game.runs.batch import Simulation
from cloudcastle.game.session.savefile import parse_save
from cloudcastle.game.table import Table, seats_for
from support.unicorn import COIN, FIREBALL, GEM, UNICORN, WINGS, Race


def choices(bot, race, times=1):
    kind = UNICORN.hint if bot == "hint" else UNICORN.bots[bot]
    return [kind("").choose(race.state, race.session.options, Random(n)) for n in range(times)]


def games(level, bots, count, save_dir=None):
    simulation = Simulation(UNICORN.name, UNICORN.level(level), bots, save_dir)
    return [simulation.play(seed) for seed in range(count)]


def test_the_child_heads_for_a_treasure_but_wanders_one_move_in_five():
    race = Race(Princess("north-outer-middle", (COIN,)))
    race.roll(3)
    wrong = choices("child", race, 400).count(Move("northwest-fountain"))
    assert 25 < wrong < 55  # half of the random moves


@pytest.mark.parametrize("bot", ["child", "expert", "hint"])
def test_a_bot_retries_a_fountain_with_dice(bot):
    race = Race(Princess("northeast-fountain", failures=1))
    assert set(choices(bot, race, 10)) == {TryDice(Task.WINGS)}


def test_the_child_aims_a_troll_at_any_rival_and_the_expert_at_the_leader():
    leader = Princess("northwest-star", (COIN, WINGS, GEM, FIREBALL))
    race = Race("southeast-start", "northeast-star", leader)
    race.roll(0)
    assert {move.to for move in choices("child", race, 20)} == {"northeast-star", leader.space}
    assert choices("expert", race) == [MoveTroll(0, leader.space)]


def test_the_expert_saves_an_exchange_for_when_it_matters():
    holder = Princess("northwest-start", (FIREBALL,), (Card.EXCHANGE,))
    assert choices("expert", Race(holder, "northeast-star")) != [PlayCard(Card.EXCHANGE)]
    race = Race(holder, "northeast-star", Princess("slope-2", (FIREBALL,)))
    race.do(*choices("expert", race))
    assert choices("expert", race) == [ChooseRival(2)]


def test_the_first_named_bot_moves_first_and_its_save_holds(tmp_path):
    results = games("standard", ("expert", "random", "child"), 8, tmp_path)
    firsts = set()
    for result in results:
        save = tmp_path / f"white-unicorn-{result['seed']}.json"
        table = Table.from_save(parse_save(save.read_bytes()))
        state = table.session.state
        assert table.summary() == result
        assert table.seats[state.first].bot == "expert"
        assert table.seats[state.seat].bot == ("expert", "random", "child")[result["winner"]]
        firsts.add(state.first)
    assert len(firsts) > 1


def test_the_expert_beats_the_child():
    assert sum(game["winner"] for game in games("standard", ("child", "expert"), 50)) >= 35


@pytest.mark.parametrize("players", [2, 4])
def test_the_first_game_is_short_and_never_offers_more_than_three_places(players):
    turns = []
    for seed in range(15):
        table = Table.new(
            UNICORN, UNICORN.level("first-game"), seats_for(["child"] * players), seed
        )
        table.play_out()
        turns.append(table.view.turns / players)
        rolled = (s.before for s in table.session.steps if s.before.phase in ("move", "trolls"))
        assert max(len(UNICORN.rules.options(state)) for state in rolled) <= 3
    assert median(turns) <= 16


def test_in_the_first_game_the_hint_knows_that_any_long_roll_reaches_a_fountain():
    lacks_the_wings = Princess("northeast-start", (COIN, GEM, FIREBALL))
    race = Race(lacks_the_wings, "moat", setup=UNICORN.level("first-game").setup)
    race.roll(5)
    assert choices("hint", race) == [Move("wings-fountain")]
