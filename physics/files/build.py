"""Makes a stack from Python values, by way of the checks that a file gets."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, TypedDict

import numpy as np
from numpy.typing import NDArray

from cloudcastle.physics.documents.document import MOST_DEPTH, MOST_VALUES, Document
from cloudcastle.physics.documents.schema import validated
from cloudcastle.physics.errors import InputError
from cloudcastle.physics.files.stack_schema import StackFile
from cloudcastle.physics.files.stacks import testable
from cloudcastle.physics.model import EASED_MM, WOOD_FRICTION, Stack

Pair = Sequence[float] | NDArray[Any]


class _CircleSpec(TypedDict):
    radius: float


class _LoadSpec(TypedDict):
    on: str
    at: Pair
    newtons: Pair


class PieceSpec(TypedDict, total=False):
    """One shape, and one of `at` and `drop_at`, as in a stack file."""

    name: str
    box: Pair
    polygon: Sequence[Pair] | NDArray[Any]
    circle: _CircleSpec
    svg: str
    piece: str
    holes: Sequence[Sequence[Pair]] | NDArray[Any]
    centre: Pair
    width: float
    scale: float
    at: Pair
    drop_at: float
    angle: float
    flip: bool
    fixed: bool
    density: float
    mass: float
    friction: float


class GroundSpec(TypedDict, total=False):
    """A table's edges or a castle's name, as in a stack file."""

    left: float
    right: float
    castle: str
    friction: float


def build_stack(
    pieces: Iterable[PieceSpec],
    *,
    friction: float = WOOD_FRICTION,
    ground: GroundSpec | str | None = None,
    meta: object = None,
    units: str = "mm",
    depth: float | None = None,
    loads: Iterable[_LoadSpec] = (),
    tolerance_mm: float = EASED_MM,
) -> Stack:
    """Takes what a stack file holds. An `svg` is in the current folder. Raises `InputError`."""
    stack = {"pieces": pieces, "friction": friction, "ground": ground, "units": units}
    stack |= {"loads": loads} if depth is None else {"loads": loads, "depth": depth}
    content = {key: _as_in_a_file(value) for key, value in stack.items()}
    document = Document("", content | {"meta": meta}, Path())
    return testable(validated(document, StackFile), document, tolerance_mm)


def _as_in_a_file(value: object, depth: int = 0) -> object:
    """Lists, mappings and text. As text, True cannot pass for a length, nor a set for a pair."""
    if depth > MOST_DEPTH:
        raise InputError(f"the stack is nested more than {MOST_DEPTH} deep")
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, Mapping):
        return {str(key): _as_in_a_file(item, depth + 1) for key, item in value.items()}
    if isinstance(value, Iterable) and not isinstance(value, str | bytes | set | frozenset):
        return [_as_in_a_file(item, depth + 1) for item in islice(value, MOST_VALUES)]
    return None if value is None else str(value)
