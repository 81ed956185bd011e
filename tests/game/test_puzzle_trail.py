"""Every puzzle on the trail, through the real hand and physics."""

from random import Random
from typing import get_args

import numpy as np
import pytest

from cloudcastle.game.puzzles import IDEAS, TRAIL, Attempt, Goal, Placement, Reach, load_puzzle
from cloudcastle.game.puzzles.journey import STONES_A_PAGE, journey
from cloudcastle.game.puzzles.proof import random_wins, shaky_wins
from cloudcastle.physics.model import Pose

PUZZLES = {name: load_puzzle(name) for name in TRAIL}


def test_the_trail_has_every_idea_and_goal_and_grows():
    puzzles = list(PUZZLES.values())
    assert len(puzzles) >= 24
    assert [puzzle.name for puzzle in puzzles] == list(TRAIL)
    assert {puzzle.idea for puzzle in puzzles} == set(IDEAS)
    assert {type(puzzle.goal) for puzzle in puzzles} == set(get_args(Goal))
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


@pytest.mark.parametrize("off_mm", [-12, 0, 12])
def test_the_first_puzzle_forgives_a_rough_aim(off_mm):
    rough = [Placement("cloud", Pose(20, 0)), Placement("foal", Pose(20 + off_mm, 0))]
    assert Attempt.start(PUZZLES["first-cloud"]).played(rough).solved


@pytest.mark.parametrize("name", TRAIL[1:3])
def test_the_next_two_puzzles_can_be_solved_by_luck(name):
    assert random_wins(PUZZLES[name], 20, Random(name)) / 20 >= 1 / 5


@pytest.mark.parametrize("name", [n for n in TRAIL if isinstance(PUZZLES[n].goal, Reach)][1:])
def test_after_the_first_overhang_no_single_piece_reaches_the_line(name):
    """Alone, a piece has its centre of mass over the table, whose edge is at 0."""
    puzzle = PUZZLES[name]
    assert max(piece.outline.radius for piece in puzzle.supply) < puzzle.goal.x


def test_pieces_side_by_side_are_no_stack():
    apart = [Placement("cloud", Pose(-40, 0)), Placement("foal", Pose(42, 0))]
    attempt = Attempt.start(PUZZLES["first-cloud"]).played(apart)
    assert (len(attempt.standing), attempt.solved) == (2, False)
    assert attempt.strays


@pytest.mark.parametrize("count", [1, 5, 6, 26, 29, 30, 47])
def test_a_trail_of_any_length_leaves_the_palace_a_place_on_its_last_page(count):
    names = [str(number) for number in range(count)]
    pages = journey(names)
    assert [name for page in pages for name in page.puzzles] == names
    assert [page.land == "sky" for page in pages] == [False] * (len(pages) - 1) + [True]
    assert 0 < len(pages[-1].puzzles) < STONES_A_PAGE
