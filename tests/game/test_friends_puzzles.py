"""The puzzle that each sky friend brings."""

from dataclasses import replace
from random import Random

import pytest

from cloudcastle.game.puzzles import Placement, load_puzzle
from cloudcastle.game.puzzles.proof import shaky_wins, solves
from cloudcastle.game.rules.stacking.friends import FRIENDS
from cloudcastle.physics.files.outlines import named_piece


@pytest.mark.parametrize("friend", FRIENDS)
def test_the_solution_survives_a_shaky_hand(friend):
    puzzle = load_puzzle(friend)
    assert puzzle.pieces[friend] == named_piece(friend)
    assert solves(puzzle, puzzle.solution)
    assert shaky_wins(puzzle, puzzle.solution, 4, Random(friend)) == 4


@pytest.mark.parametrize("cloud", ["white-cloud", "blue-cloud"])
@pytest.mark.parametrize("friend", FRIENDS)
def test_it_fails_with_a_cloud_in_the_friends_place_or_beside_it(friend, cloud):
    puzzle, stand_in = load_puzzle(friend), replace(named_piece(cloud), name=friend)
    supply = tuple(stand_in if piece.name == friend else piece for piece in puzzle.supply)
    for off_mm in (-15, 0, 15):
        moved = [Placement(n, pose.moved(off_mm * (n == friend))) for n, pose in puzzle.solution]
        assert not solves(replace(puzzle, supply=supply), moved)
