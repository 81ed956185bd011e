"""Turns a stack into a puzzle, with the stack as its solution."""

import math
from dataclasses import replace

from cloudcastle.game.protocol import Hand
from cloudcastle.game.puzzles.attempt import Attempt
from cloudcastle.game.puzzles.files import flow, parse_puzzle, solution_lines
from cloudcastle.game.puzzles.model import IDEAS, STAR_RADIUS_MM, Placement, Puzzle, StackAll
from cloudcastle.game.puzzles.schema import ALL, MOST_SUPPLY
from cloudcastle.physics.documents.document import parse_document
from cloudcastle.physics.engine.settle import settle
from cloudcastle.physics.errors import InputError
from cloudcastle.physics.files.stacks import StackFile, resolve, stack_text
from cloudcastle.physics.model import Piece

_STILL_MM = 4.0
_IN_PLACE_MM = 12.0  # a piece may lean another way until its neighbours come
_MOST_TRIES = 120  # of a placement, while looking for an order to build in
_OVERHANG_MM = 25.0  # less than this is not what the builder was after
_SLACK_MM = 6.0


def puzzle_text(stack_file: StackFile) -> str:
    """Raises `InputError` if the stack does not stand, or one hand cannot build it again."""
    if stack_file.loads:
        raise InputError("a piece with a load cannot go into a puzzle's supply")
    stack = resolve(stack_file)
    if not 1 <= len(stack.pieces) <= MOST_SUPPLY:
        raise InputError(f"a puzzle needs 1 to {MOST_SUPPLY} loose pieces, not {len(stack.pieces)}")
    as_built = tuple(Placement(piece.name, piece.pose) for piece in stack.pieces)
    bare = replace(stack, pieces=())
    puzzle = Puzzle("", IDEAS[0], Hand.GENTLE, StackAll(), bare, stack.pieces, as_built)
    settled = settle(puzzle.ground_with_net, stack.pieces, filmed=False)
    if settled.fallen or _furthest_off_mm(puzzle, settled.standing) > _STILL_MM:
        raise InputError("this stack does not stand")
    solution = _building_order(puzzle)

    pairs = zip(stack_file.pieces, stack_file.names, strict=True)
    entries = [entry.model_copy(update={"name": name}) for entry, name in pairs]
    scenery = stack_file.model_copy(update={"pieces": tuple(e for e in entries if e.fixed)})
    place = {"at", "drop_at", "angle", "flip"}
    shapes = (
        e.model_dump(mode="json", exclude_defaults=True, exclude=place)
        for e in entries
        if not e.fixed
    )
    idea, goal = _idea_and_goal(stack_file, Attempt.start(puzzle).played(solution).standing)
    version, *setting = stack_text(scenery).splitlines()
    lines = [version, "game: puzzle", f"idea: {idea}", *setting, "supply:"]
    lines += [f"  - {flow(shape)}" for shape in shapes]
    text = "\n".join([*lines, f"goal: {flow(goal)}", *solution_lines(solution), ""])

    written = parse_puzzle(parse_document(text, ""))
    if not Attempt.start(written).played(written.solution).solved:
        raise InputError("this stack is too finely balanced to build again by hand")
    return text


def _furthest_off_mm(puzzle: Puzzle, standing: tuple[Piece, ...]) -> float:
    return max(math.dist(puzzle.pieces[piece.name].pose[:2], piece.pose[:2]) for piece in standing)


def _building_order(puzzle: Puzzle) -> list[Placement]:
    """Lowest first, going back when that leaves a piece that cannot be put in."""
    lowest_first = sorted(puzzle.solution, key=lambda step: puzzle.pieces[step.piece].bottom)
    tried: set[frozenset[str]] = set()
    tries = iter(range(_MOST_TRIES))

    def finish(attempt: Attempt) -> list[Placement] | None:
        for step in lowest_first:
            left = frozenset(attempt.supply) - {step.piece}
            if step.piece not in attempt.supply or left in tried:
                continue
            lowered = attempt.lowered(step)
            if abs(lowered.pose.y - step.pose.y) > _IN_PLACE_MM or next(tries, None) is None:
                continue
            if not attempt.allows(lowered):
                continue
            after, settled = attempt.place(*lowered)
            if not settled.fallen and _furthest_off_mm(puzzle, after.standing) <= _IN_PLACE_MM:
                tried.add(left)
                if (rest := finish(after)) is not None:
                    return [step, *rest]
        return None if attempt.supply else []

    if order := finish(Attempt.start(puzzle)):
        return order
    raise InputError("this stack cannot be built again by lowering one piece at a time")


def _idea_and_goal(file: StackFile, pieces: tuple[Piece, ...]) -> tuple[str, object]:
    """As far out as it hangs; or else as high as it is; or, if it is flat, all of it."""
    across = [float(x) for piece in pieces for x in piece.points[:, 0]]
    for side, edge, tip in (
        (1, file.ground.right, max(across)),
        (-1, file.ground.left, min(across)),
    ):
        line = math.trunc(tip - side * _SLACK_MM)
        if edge is not None and side * (tip - edge) > _OVERHANG_MM and side * line > 0:
            return "overhang", {"reach": line}
    highest = max(pieces, key=lambda piece: piece.top)
    if highest.bottom - min(piece.bottom for piece in pieces) < _SLACK_MM:
        return "balance", ALL
    summit = highest.points[highest.points[:, 1] > highest.top - 0.5]
    x = summit[abs(summit[:, 0] - highest.pose.x).argmin(), 0]
    if summit[:, 0].min() < highest.pose.x < summit[:, 0].max() and len(summit) == 2:
        x = highest.pose.x
    return "balance", {"star": [round(x), round(highest.top + STAR_RADIUS_MM - _SLACK_MM)]}
