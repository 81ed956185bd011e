"""Smashy's levels, bots and hint."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from cloudcastle.game.bots.smashy import ChildFlipper, ExpertFlipper, Hint
from cloudcastle.game.catalog import GAMES
from cloudcastle.game.levels.level_file import parse_level
from cloudcastle.game.protocol import Action, TurnBegan
from cloudcastle.game.rules.smashy.moves import Flip, Thundered, TileShown, TurnPassed
from cloudcastle.game.rules.smashy.state import POWERS, Kind, Phase
from cloudcastle.game.runs.batch import Simulation
from cloudcastle.game.session.savefile import parse_save
from cloudcastle.game.table import Table, seats_for
from cloudcastle.physics.documents.document import Document
from cloudcastle.physics.errors import InputError
from support.smashy import Laid

SMASHY = GAMES["smashy"]


def edited(name="easy", **changes):
    content = {**SMASHY.level(name).content, **changes}
    return parse_level("smashy", SMASHY.level_file, Document("mine.yaml", content))


def events_of(table):
    return [event for step in table.session.steps for event in step.events]


def choice_of(kind, game):
    bot = kind("seed")
    bot.see(tuple(events_of(game)))
    return bot.choose(SMASHY.rules.view(game.state), game.options, Random(0))


@pytest.mark.parametrize(
    ("name", "colour", "die", "hp"),
    [
        ("easy", "blue", "1 2 2 rock thunder taunt", 12),
        ("medium", "purple", "1 2 2 3 rock thunder", 12),
        ("hard", "yellow", "1 2 3 4 rock thunder", 12),
        ("ultra", "yellow", "1 2 3 4 rock thunder", 15),
    ],
)
def test_the_full_levels(name, colour, die, hp):
    setup = SMASHY.level(name).setup
    assert (setup.die_colour, " ".join(setup.die), setup.hp) == (colour, die, hp)
    assert (len(setup.kinds), setup.shields, setup.walls) == (40, 0, 0)
    assert Counter(setup.kinds).keys() == set(Kind)
    assert sum(POWERS[kind].damage for kind in setup.kinds) == 2 * 24


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"pairs": {"cloudy": 19, "rainbow_royals": 1}}, "hp: .*cannot be won.* 3 damage"),
        ({"path": {"columns": 6, "rows": 6}}, "path: 40 tiles.* need 42 spaces.* make 36"),
        ({"path": {"columns": 21, "rows": 2}}, "columns: .* 7"),
        ({"path": {"columns": 6, "rows": 7}}, "rows: .* 6"),
        ({"die": ["rock", "taunt"]}, "die: .*for ever"),
        ({"die": [1, 5]}, "a face is .* not 5"),
        ({"pairs": {"clowdy": 20}}, "did you mean 'cloudy'"),
        ({"die_colour": "red"}, "unknown colour"),
        ({"hp": 16}, "hp: .* 15"),
        ({"shields": 5}, "shields: .* 4"),
        ({"walls": 5}, "walls: .* 4"),
    ],
)
def test_a_bad_level_is_refused_with_the_reason(changes, message):
    with pytest.raises(InputError, match=message):
        edited(**changes)


def test_a_level_may_grant_tokens_and_spell_faces_loosely():
    level = edited(shields=1, walls=3, die=["02", 1.0, " Rock"])
    state = Table.new(SMASHY, level, seats_for([None])).view
    assert (state.shields, state.walls, state.setup.die) == (1, 3, ("2", "1", "rock"))


@pytest.mark.parametrize("bot", SMASHY.bots)
def test_no_game_locks_under_a_hail_of_rocks(bot):
    pairs = {"freeze_wand": 2, "glitter_guard": 2, "sparkle_wand": 1}
    path = {"columns": 4, "rows": 3}
    level, passes = edited(pairs=pairs, path=path, hp=4, die=[1, *["rock"] * 5]), 0
    for seed in range(40):
        table = Table.new(SMASHY, level, seats_for([bot] * (1 + seed % 4)), seed)
        while not table.is_over:
            assert table.options
            assert table.session.state.turns < 1000
            table.act(table.bot_thought()())
        passes += events_of(table).count(TurnPassed())
    assert passes


@pytest.mark.parametrize(
    ("bot", "least", "most"), [("random", 0, 2), ("child", 37, 61), ("expert", 93, 100)]
)
def test_memory_wins_games(bot, least, most):
    simulation = Simulation("smashy", SMASHY.level("hard"), (bot, bot))
    assert least <= sum(simulation.play(seed)["won"] for seed in range(100)) <= most


def test_the_levels_grow_by_steps_and_the_first_has_no_thunder():
    first, little, easy = (SMASHY.level(name).setup for name in SMASHY.levels[:3])
    assert [len(setup.kinds) for setup in (first, little, easy)] == [14, 22, 40]
    assert "thunder" not in first.die


def test_a_child_nearly_always_wins_little():
    simulation = Simulation("smashy", SMASHY.level("little"), ("child", "child"))
    assert sum(simulation.play(seed)["won"] for seed in range(100)) >= 95


def test_a_child_plays_on_from_a_save_as_if_never_stopped():
    whole, part = (Table.new(SMASHY, SMASHY.level(), seats_for(["child"] * 2), 5) for _ in "ab")
    whole.play_out()
    for _ in range(30):
        part.act(part.bot_thought()())
    part = Table.from_save(parse_save(part.save().text().encode()))
    part.play_out()
    assert part.session.steps == whole.session.steps


def test_a_child_notices_and_forgets_at_the_stated_rates():
    child = ChildFlipper("seed")

    def share_kept(*events):
        before = len(child.memory)
        child.see(events)
        return len(child.memory) / before

    child.see(tuple(TileShown(tile, Kind.CLOUDY, "flip") for tile in range(20_000)))
    assert len(child.memory) == pytest.approx(10_000, rel=0.03)
    assert share_kept(TurnBegan(0)) == pytest.approx(0.97, abs=0.007)
    assert share_kept(Thundered((), 0, moved=())) == 1
    assert share_kept(Thundered((), 0, tuple(child.memory))) == pytest.approx(0.75, abs=0.02)


@pytest.mark.parametrize(("rocks", "best"), [((), {4, 6}), ((4,), {3, 5})])
def test_the_expert_plays_the_strongest_rock_free_pair(rocks, best):
    game = Laid()
    game.turn(3, 4)
    game.turn(5, 6)
    game.roll("taunt")
    game.session.state = replace(game.state, rocks=rocks)
    first = choice_of(ExpertFlipper, game)
    game.do(first)
    assert {first.tile, choice_of(ExpertFlipper, game).tile} == best


def test_the_hint_recalls_a_partner_only_once_it_was_shown():
    game = Laid(Kind.KING)
    game.turn(2, 3)
    game.roll("taunt")
    assert choice_of(Hint, game) == Action()
    game.do(Flip(4))
    assert choice_of(Hint, game) == Action()
    game.do(Flip(5))
    game.roll("taunt")
    game.do(Flip(1))
    assert choice_of(Hint, game) == Flip(2)


@pytest.mark.parametrize("seed", range(10))
def test_no_hint_points_at_an_unseen_tile(seed):
    table, recalled = Table.new(SMASHY, SMASHY.level(), seats_for(["child"]), seed), 0
    while not table.is_over:
        hint = table.hint_thought()()
        assert hint in (*table.options, Action())
        if hint != Action() and table.view.phase is not Phase.ROLL:
            assert hint.tile in {e.tile for e in events_of(table) if isinstance(e, TileShown)}
            recalled += 1
        table.act(table.bot_thought()())
    assert recalled
