"""Undo and keyed chance."""

from collections import Counter

import pytest

from cloudcastle.game.protocol import Roll
from cloudcastle.game.rules.stacking.moves import ChooseTile, DieShows
from cloudcastle.game.rules.stacking.state import Face, Phase
from cloudcastle.game.session.savefile import parse_save
from cloudcastle.game.table import Table
from support.stacking import about_to_stack, new_table, place_offered, step, table_at

either_way = pytest.mark.parametrize("second_chances", [False, True])


def rolls(table, count=12, option=0):
    """Plays on, and gives the game's first rolls."""
    while True:
        faces = [s.action.face for s in table.session.steps if isinstance(s.action, DieShows)]
        if len(faces) >= count:
            return faces
        chosen = table.options[option]
        place_offered(table) if chosen.physical else table.act(chosen)


def test_undo_takes_back_a_placement_then_the_stars_tile_and_stops_at_the_roll():
    table = about_to_stack()
    holding = table.session.state
    place_offered(table)
    table.undo(second_chances=False)
    assert table.session.state == holding
    table.undo(second_chances=False)
    assert table.session.state.phase is Phase.STAR
    assert not table.can_undo(second_chances=True)


@either_way
def test_a_roll_is_never_taken_back(second_chances):
    table = table_at(Phase.ROLL)
    table.act(Roll())
    rolled = table.session.state
    table.undo(second_chances)
    assert table.session.state == rolled


@either_way
def test_only_a_second_chance_takes_back_a_fall(second_chances):
    table = about_to_stack()
    place_offered(table, falls=True)
    table.undo(second_chances)
    assert table.session.state.falls == (0 if second_chances else 1)


@either_way
def test_a_turned_tile_is_never_taken_back(second_chances):
    table = about_to_stack()
    place_offered(table, falls=True)
    step(table)
    assert not table.can_undo(second_chances)


@either_way
def test_neither_the_deal_nor_a_finished_game_is_taken_back(second_chances):
    assert not new_table().can_undo(second_chances)
    assert not table_at(Phase.OVER).can_undo(second_chances)


def test_a_bots_move_is_not_taken_back():
    table = table_at(Phase.ROLL, bots=["child", None])
    while table.session.state.seat == 0:
        step(table)
    assert not table.can_undo(second_chances=True)


def test_an_undone_move_is_gone_from_the_save():
    table = about_to_stack(Face.CRYSTAL)
    before = table.save()
    step(table)
    table.undo(second_chances=False)
    assert table.save() == before


def test_the_seed_fixes_the_dice_whatever_the_players_choose():
    assert rolls(new_table(seed=5)) == rolls(new_table(seed=5), option=-1)
    assert rolls(new_table(seed=5)) != rolls(new_table(seed=6))


def test_neither_undo_nor_reloading_buys_another_roll():
    undone = table_at(Phase.ROLL)
    undone.undo(second_chances=False)
    undone.act(ChooseTile(7))
    reloaded = Table.from_save(parse_save(table_at(Phase.STACK).save().text().encode()))
    assert rolls(undone) == rolls(reloaded) == rolls(new_table())


def test_the_keyed_die_is_fair():
    faces = Counter(face for seed in range(100) for face in rolls(new_table(seed=seed)))
    assert faces == pytest.approx({1: 400, 2: 400, 3: 200, "star": 200}, abs=50)
