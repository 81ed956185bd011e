"""Every puzzle on the trail, through the real hand and physics."""

from random import Random

import numpy as np
import pytest

from cloudcastle.game.puzzles import IDEAS, TRAIL, Attempt, Reach, load_puzzle
from cloudcastle.game.puzzles.proof import random_wins, shaky_wins

PUZZLES = {name: load_puzzle(name) for name in TRAIL}


def test_the_trail_has_every_idea_and_goal_and_grows():
    puzzles = list(PUZZLES.values())
    assert len(puzzles) >= 24
    assert [puzzle.name for puzzle in puzzles] == list(TRAIL)
    assert {puzzle.idea for puzzle in puzzles} == set(IDEAS)
    assert len({type(puzzle.goal) for puzzle in puzzles}) == 4
    thirds = np.array_split([len(puzzle.solution) for puzzle in puzzles], 3)
    assert thirds[0].mean() < thirds[1].mean() < thirds[2].mean()


@pytest.mark.parametrize("name", TRAIL)
def test_the_solution_drops_nothing_and_solves_only_at_its_end(name):
    attempt = Attempt.start(PUZZLES[name])
    for placement in attempt.puzzle.solution:
        assert not attempt.solved
        attempt, settled = attempt.place(*attempt.lowered(placement))
        assert not settled.fallen
    assert (attempt.shake()[0] if attempt.needs_shake else attempt).solved


@pytest.mark.parametrize("name", TRAIL)
def test_the_solution_survives_a_shaky_hand_nine_times_in_ten(name):
    assert shaky_wins(PUZZLES[name], PUZZLES[name].solution, 10, Random(name)) >= 9


@pytest.mark.parametrize("name", TRAIL[3:])
def test_random_placing_solves_fewer_than_one_try_in_five(name):
    assert random_wins(PUZZLES[name], 11, Random(name)) / 11 < 1 / 5


@pytest.mark.parametrize("name", TRAIL[:3])
def test_the_first_puzzles_can_be_solved_by_luck(name):
    assert random_wins(PUZZLES[name], 20, Random(name)) / 20 >= 1 / 5


@pytest.mark.parametrize("name", [n for n in TRAIL if isinstance(PUZZLES[n].goal, Reach)][1:])
def test_after_the_first_overhang_no_single_piece_reaches_the_line(name):
    """Alone, a piece has its centre of mass over the table, whose edge is at 0."""
    puzzle = PUZZLES[name]
    assert max(piece.outline.radius for piece in puzzle.supply) < puzzle.goal.x
