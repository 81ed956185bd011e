"""Reads and writes puzzle files."""

import math
import os
import re
from collections.abc import Iterable
from dataclasses import replace
from importlib.resources import files
from pathlib import Path

import yaml

from cloudcastle.game.levels.level_file import stated_game
from cloudcastle.game.puzzles.attempt import Attempt
from cloudcastle.game.puzzles.model import Placement, Puzzle
from cloudcastle.game.puzzles.schema import PuzzleFile, Step
from cloudcastle.game.rules.stacking.friends import FRIENDS
from cloudcastle.game.userdata.own_levels import PUZZLE
from cloudcastle.physics.documents.document import Document, parse_document, read_document
from cloudcastle.physics.documents.schema import quoted, unknown, validated
from cloudcastle.physics.engine.hand import Obstacles
from cloudcastle.physics.errors import InputError
from cloudcastle.physics.files.polygons import FURTHEST_MM
from cloudcastle.physics.files.stack_layout import resolve
from cloudcastle.physics.files.stack_schema import PieceEntry, StackFile
from cloudcastle.physics.model import Piece, Pose

# A file is called after its place on the trail and its name, as in 01-first-cloud.yaml.
_BUILT_IN = {
    file.name.removesuffix(".yaml").partition("-")[2]: file
    for file in sorted((files("cloudcastle.levels") / "puzzles").iterdir(), key=lambda f: f.name)
    if file.name.endswith(".yaml")
}
TRAIL = tuple(_BUILT_IN)
_BUILT_IN |= {
    name: files("cloudcastle.levels") / "friends" / "puzzles" / f"{name}.yaml" for name in FRIENDS
}
BUILT_IN = tuple(_BUILT_IN)  # the trail's, and the one that each sky friend brings


def built_in_puzzle_text(name: str) -> str:
    if name not in BUILT_IN:
        raise InputError(unknown("puzzle", name, BUILT_IN))
    return _BUILT_IN[name].read_text(encoding="utf-8")


def load_puzzle(name_or_path: str | os.PathLike[str]) -> Puzzle:
    """A built-in puzzle, or a file. Raises `InputError`."""
    source = os.fspath(name_or_path)
    is_name = isinstance(name_or_path, str) and re.fullmatch(r"[\w -]+", source)
    if is_name and (source in BUILT_IN or not os.path.lexists(source)):
        return parse_puzzle(parse_document(built_in_puzzle_text(source), source))
    return parse_puzzle(read_document(Path(source)))


def parse_puzzle(document: Document) -> Puzzle:
    if (stated := stated_game(document)) not in (None, PUZZLE):
        raise document.error(("game",), f"this is a level for {quoted(stated)}, not a puzzle")
    file = validated(document, PuzzleFile)
    named = zip(file.supply, file.supply_names, strict=True)
    supply = tuple(_loose(entry, name, file) for entry, name in named)
    name = file.name or Path(document.source).stem[:60]
    puzzle = Puzzle(name, file.idea, file.hand, file.goal.goal(), resolve(file, document), supply)
    if Attempt.start(puzzle).solved:
        raise document.error(("goal",), "is met before any piece is placed")
    solution = _placements(puzzle, file.solution, document)
    return replace(puzzle, solution=solution, picture=file.picture)


def flow(value: object) -> str:
    """YAML on one line."""
    text = yaml.safe_dump([value], default_flow_style=True, sort_keys=False, width=math.inf)
    return text.strip()[1:-1]


def solution_lines(solution: Iterable[Placement]) -> list[str]:
    steps = (
        Step(name=name, drop_at=round(x, 2), angle=round(math.degrees(angle), 2), flip=flip)
        for name, (x, _, angle, flip) in solution
    )
    return ["solution:", *(f"  - {flow(s.model_dump(exclude_defaults=True))}" for s in steps)]


def _loose(entry: PieceEntry, name: str, file: StackFile) -> Piece:
    """Laid out alone, clear of the ground, and then brought to the origin."""
    aloft = entry.model_copy(update={"name": name, "at": (0, 3 * FURTHEST_MM)})
    piece = resolve(StackFile(friction=file.friction, depth=file.depth, pieces=(aloft,))).pieces[0]
    return piece.at(piece.pose._replace(x=0.0, y=0.0))


def _placements(puzzle: Puzzle, steps: Iterable[Step], document: Document) -> tuple[Placement, ...]:
    """Heights come from the shapes alone, so that reading a puzzle runs no physics."""
    pile, placements = list(puzzle.stack.pieces), []
    for index, step in enumerate(steps):
        piece = puzzle.pieces[step.name]
        aim = Pose(step.drop_at, 0, math.radians(math.remainder(step.angle, 360)), step.flip)
        pose = Obstacles(puzzle.stack.ground, pile).lowered_from_above(piece.outline, aim)
        if not math.isfinite(pose.y):
            cause = f"nothing is under {quoted(step.name)} at x = {step.drop_at:g}"
            raise document.error(("solution", index, "drop_at"), cause)
        pile.append(piece.at(pose))
        placements.append(Placement(step.name, pose))
    return tuple(placements)
