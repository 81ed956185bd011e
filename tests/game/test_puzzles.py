"""Attempts, hints, the measures of a puzzle, and puzzles made from stacks."""

import math
import pickle
from random import Random

import pytest

from cloudcastle.game.protocol import Hand, IllegalAction
from cloudcastle.game.puzzles import Attempt, Placement, Reach, StackAll, Star, load_puzzle
from cloudcastle.game.puzzles import puzzle_text as as_puzzle
from cloudcastle.game.puzzles.files import parse_puzzle
from cloudcastle.game.puzzles.proof import random_wins, shaky_wins
from cloudcastle.game.puzzles.search import find_solution
from cloudcastle.physics.documents.document import parse_document
from cloudcastle.physics.errors import InputError
from cloudcastle.physics.files.stacks import StackFile, read_stack_file
from cloudcastle.physics.model import Pose


def puzzle(text):
    return parse_puzzle(parse_document(text, "mine.yaml"))


def on_a_table(goal="all", supply="{name: a, box: [60, 20]}, {name: b, box: [60, 20]}", more=""):
    text = f"ground: {{left: -100, right: 0}}\nsupply: [{supply}]\ngoal: {goal}\n{more}"
    return Attempt.start(puzzle(text))


def put(attempt, name, x):
    return attempt.place(*attempt.lowered(Placement(name, Pose(x, 0))))[0]


def test_a_piece_that_goes_over_the_edge_is_soon_back_in_the_supply():
    attempt, settled = on_a_table().place("a", Pose(5, 50))
    assert (settled.fallen, attempt.standing, attempt.supply) == (("a",), (), ("a", "b"))
    assert settled.films[0].duration_s < 2


@pytest.mark.parametrize(
    "pose", [Pose(-50, 15), Pose(40, 50), Pose(-50, 5000), Pose(-50, -500), Pose(math.nan, 50)]
)
def test_the_hand_refuses_an_overlap_and_what_is_out_of_reach(pose):
    with pytest.raises(IllegalAction):
        put(on_a_table(), "a", -50).place("b", pose)


def test_a_piece_is_in_one_place_only():
    attempt = put(on_a_table(), "a", -50)
    for wrong in (lambda: put(attempt, "a", -50), lambda: attempt.take_back("b"), attempt.shake):
        with pytest.raises(IllegalAction):
            wrong()


def test_a_free_hand_drops_the_piece_unless_the_player_has_a_gentler_one():
    attempt = on_a_table(more="hand: free")
    heights = [
        attempt.place("a", Pose(-50, 90), hand)[1].films[0].frames[0][0].y
        for hand in (None, Hand.GENTLE)
    ]
    assert heights == pytest.approx([90, 10])


def test_taking_back_a_counterweight_lets_the_rest_fall():
    start = Attempt.start(load_puzzle("hold-my-plank"))
    attempt, settled = start.played(start.puzzle.solution).take_back("unicorn")
    assert "foal" in settled.fallen
    assert not attempt.solved


@pytest.mark.parametrize(
    ("goal", "misses", "meets"),
    [("{reach: 20}", -11, -9), ("{reach: -120}", -89, -91), ("{star: [-10, 10]}", -51, -49)],
)
def test_a_goal_is_met_by_the_edge_of_a_piece(goal, misses, meets):
    assert not put(on_a_table(goal), "a", misses).solved
    assert put(on_a_table(goal), "a", meets).solved


@pytest.mark.parametrize(("strength", "survives"), [(0.08, True), (0.45, False)])
def test_a_shake_throws_a_pillar_only_if_it_can_tip_it(strength, survives):
    """A pillar 10 wide and 100 high begins to tip at 0.1 g."""
    text = "ground: {left: -6, right: 6}\nsupply: [{name: a, box: [10, 100]}]\n"
    attempt = put(Attempt.start(puzzle(f"{text}goal: {{shake: {strength}}}")), "a", 0)
    assert attempt.needs_shake
    assert not attempt.solved
    after, film, offset_mm = attempt.shake()
    assert (after.solved, after.supply) == (survives, () if survives else ("a",))
    assert offset_mm(0) == offset_mm(film.duration_s + 0.1) == 0
    hardest = max(abs(offset_mm(n / 100)) for n in range(160)) * (math.tau / 0.4) ** 2
    assert hardest / 9810 == pytest.approx(strength, rel=0.05)


@pytest.mark.parametrize("name", ["hold-my-plank", "two-pillars", "ice-lolly", "cloud-stairs"])
@pytest.mark.parametrize("seed", range(2))
def test_hints_lead_from_any_muddle_to_the_goal(name, seed):
    attempt, whim = Attempt.start(load_puzzle(name)), Random(seed)
    for piece, pose in attempt.puzzle.solution[:-1]:
        attempt = put(attempt, piece, pose.x + whim.uniform(-25, 25))
    for _ in range(12):
        if hint := attempt.next_hint():
            assert not attempt.strays
            attempt = attempt.place(*hint)[0]
        elif attempt.strays:
            attempt = attempt.take_back(attempt.strays[0])[0]
        elif attempt.needs_shake:
            attempt = attempt.shake()[0]
    assert attempt.solved


def test_a_hint_accepts_a_twin_in_the_other_ones_place():
    attempt = put(Attempt.start(load_puzzle("two-pillars")), "right", -40)
    hint = attempt.next_hint()
    assert (hint.piece, hint.pose.x) == ("left", 42)


def test_an_attempt_can_be_sent_to_another_process():
    attempt = put(on_a_table(), "a", -50)
    assert pickle.loads(pickle.dumps(attempt)) == attempt


def test_random_placing_wins_as_often_as_geometry_says():
    """A block 60 wide lands on a table 100 wide along 160 mm, and stays along 100."""
    lone = on_a_table(supply="{box: [60, 20]}").puzzle
    assert random_wins(lone, 120, Random(0)) / 120 == pytest.approx(100 / 160, abs=0.1)


def test_a_shaky_hand_fails_half_the_time_on_the_very_edge():
    lone = on_a_table(supply="{name: a, box: [60, 20]}").puzzle
    assert 12 <= shaky_wins(lone, [Placement("a", Pose(0, 0))], 40, Random(0)) <= 28


def test_the_search_finds_an_overhang_that_needs_two_blocks_and_none_past_the_limit():
    """One block reaches 30 mm, and two reach 45."""
    possible = on_a_table("{reach: 34}")
    assert possible.played(find_solution(possible.puzzle, Random(0), 300)).solved
    assert find_solution(on_a_table("{reach: 47}").puzzle, Random(0), 100) is None


def stack(*pieces, **more):
    return StackFile.model_validate({"pieces": pieces, **more})


@pytest.mark.parametrize(
    ("file", "goal"),
    [
        (read_stack_file("tower")[0], Star),
        (read_stack_file("harmonic-overhang")[0], Reach),
        (stack({"name": "no: [é]\n\x1b", "piece": "foal", "drop_at": 0, "flip": True}), StackAll),
        (
            stack(
                {"box": (40, 40), "at": (0, 20), "fixed": True},
                {"polygon": ((0, 0), (30, 0), (0, 30)), "drop_at": -12, "friction": 0.9},
                {"box": (60, 20), "drop_at": 80, "angle": 90},
                ground={"left": -50, "right": 120},
            ),
            Star,
        ),
    ],
)
def test_a_stack_becomes_a_puzzle_whose_solution_builds_it_again(file, goal):
    made = puzzle(as_puzzle(file))
    end = Attempt.start(made).played(made.solution)
    assert isinstance(made.goal, goal)
    assert end.solved
    loose = [name for name, entry in zip(file.names, file.pieces, strict=True) if not entry.fixed]
    assert sorted(piece.name for piece in end.standing) == sorted(loose)


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (read_stack_file("falls")[0], "does not stand"),
        (read_stack_file("arch")[0], "one piece at a time"),
        (stack(), "1 to 24 loose pieces"),
    ],
)
def test_a_stack_that_makes_no_puzzle_says_why(file, cause):
    with pytest.raises(InputError, match=cause):
        as_puzzle(file)
