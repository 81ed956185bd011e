"""What `levels check` does with a puzzle."""

from random import Random

from cloudcastle.game.cli.output import CHECK_FAILED, print_rows, printable
from cloudcastle.game.puzzles import Attempt, Puzzle, Reach, Star
from cloudcastle.game.puzzles.files import parse_puzzle, solution_lines
from cloudcastle.game.puzzles.proof import (
    LEAST_SHAKY_RATE,
    MOST_RANDOM_RATE,
    SHAKY_SD_MM,
    random_wins,
    shaky_wins,
)
from cloudcastle.game.puzzles.search import MOST_PLACEMENTS, find_solution
from cloudcastle.physics.documents.document import Document
from cloudcastle.physics.documents.schema import quoted
from cloudcastle.physics.engine.settle import settle


def check_puzzle(document: Document, tries: int, seed: int) -> int:
    """Prints the figures, and returns the exit status. A puzzle that cannot work is bad input."""
    puzzle = parse_puzzle(document)
    if fallen := settle(puzzle.ground_with_net, puzzle.stack.pieces, filmed=False).fallen:
        raise document.error(("pieces",), f"{quoted(fallen[0])} falls before any piece is placed")
    if puzzle.solution and (cause := _why_it_fails(puzzle)):
        raise document.error(("solution",), cause)
    solution = puzzle.solution or find_solution(puzzle, Random(seed))
    if not solution:
        verdict = f"no solution found in {MOST_PLACEMENTS:,} placements, though there may be one"
        print(printable(f"{document.source}: {verdict}"))
        return CHECK_FAILED

    shaky = shaky_wins(puzzle, solution, tries, Random(seed))
    lucky = random_wins(puzzle, tries, Random(seed))
    fussy = "; too few: the trail asks for 9 in 10" * (shaky / tries < LEAST_SHAKY_RATE)
    easy = "; easy: the trail asks for under 1 in 5" * (lucky / tries >= MOST_RANDOM_RATE)
    print(printable(f"{document.source}: a sound puzzle"))
    print_rows(
        [
            (f"  shaky hand ({SHAKY_SD_MM:g} mm)", f"solves {shaky} of {tries}{fussy}"),
            ("  random placing", f"solves {lucky} of {tries}{easy}"),
        ]
    )
    if not puzzle.solution:
        print("Add this solution to the file, and the puzzle gives hints:")
        print("\n".join(map(printable, solution_lines(solution))))
    return 0


def _why_it_fails(puzzle: Puzzle) -> str | None:
    end = Attempt.start(puzzle).played(puzzle.solution)
    if end.solved:
        return None
    if down := [name for name, _ in puzzle.solution if name in end.supply]:
        return f"{quoted(down[0])} does not stay up"
    if isinstance(puzzle.goal, Star | Reach):
        return f"ends {puzzle.goal.gap_mm(end.standing):.3g} mm short of the goal"
    return f"leaves {quoted(end.supply[0])} in the supply"
