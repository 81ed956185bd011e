"""Reads and writes stack files."""

import os
import re
from dataclasses import replace
from importlib.resources import files
from pathlib import Path

from cloudcastle.physics.documents.document import Document, parse_document, read_document
from cloudcastle.physics.documents.schema import check_format, unknown, validated
from cloudcastle.physics.errors import InputError, check_range
from cloudcastle.physics.files.saved_castle import as_stack, is_save
from cloudcastle.physics.files.stack_layout import resolve
from cloudcastle.physics.files.stack_schema import (
    STACK_FORMAT,
    GroundEntry,
    LoadEntry,
    PieceEntry,
    StackFile,
)
from cloudcastle.physics.files.svg.source import DRAWING_SUFFIXES
from cloudcastle.physics.files.svg.stack import DrawnStack, drawn_stack, refuse_a_sheet
from cloudcastle.physics.model import EASED_MM, MOST_EASED_MM, THICKNESS_MM, TOUCH_MM, Stack

__all__ = [
    "EXAMPLES",
    "GroundEntry",
    "LoadEntry",
    "PieceEntry",
    "StackFile",
    "load_stack",
    "read_stack_file",
    "resolve",
    "stack_text",
    "testable",
]

EXAMPLES = ("tower", "harmonic-overhang", "counterweight", "arch", "cloud-castle", "falls")

_SPECIAL_WORDS = ("true", "false", "null", "yes", "no", "on", "off", "nan", "infinity")


def load_stack(
    path: str | os.PathLike[str], *, tolerance_mm: float = EASED_MM, width_mm: float | None = None
) -> Stack:
    """Reads a stack file, a drawing, a saved game, or the example of that name.

    It accepts overlaps of up to `tolerance_mm`, for `check_stack` to ease out.
    A drawing is scaled to `width_mm`. Raises `InputError`.
    """
    return stack_in(read_source(path, width_mm), tolerance_mm)


def stack_in(document: Document, tolerance_mm: float = TOUCH_MM) -> Stack:
    if isinstance(document, DrawnStack):
        return _as_drawn(document, tolerance_mm)
    if not is_save(document):
        return testable(*stack_file_in(document), tolerance_mm)
    stack = testable(*stack_file_in(document), max(tolerance_mm, EASED_MM))
    return replace(stack, from_game=True)


def _as_drawn(document: DrawnStack, tolerance_mm: float) -> Stack:
    check_range("tolerance_mm", tolerance_mm, MOST_EASED_MM)
    file, _ = stack_file_in(document)
    if document.refused:
        raise document.error((), document.refused[0])
    try:
        stack = resolve(file, document, tolerance_mm)
    except InputError as overlap:
        advice = "If they are one piece, join them (in Inkscape: Path > Union)"
        raise InputError(f"{overlap}. {advice}") from None
    refuse_a_sheet(stack, max(tolerance_mm, EASED_MM))
    return replace(stack, settles_first=True, notes=document.notes)


def testable(file: StackFile, document: Document, tolerance_mm: float = TOUCH_MM) -> Stack:
    """Like `resolve`, but refuses a stack in which nothing can move."""
    check_range("tolerance_mm", tolerance_mm, MOST_EASED_MM)
    if all(entry.fixed for entry in file.pieces):
        raise document.error(("pieces",), "needs at least one piece that is not fixed")
    return resolve(file, document, tolerance_mm)


def read_stack_file(path: str | os.PathLike[str]) -> tuple[StackFile, Document]:
    return stack_file_in(read_source(path))


def stack_file_in(document: Document) -> tuple[StackFile, Document]:
    if is_save(document):
        document = as_stack(document)
    check_format(document, STACK_FORMAT)
    return validated(document, StackFile), document


def read_source(path: str | os.PathLike[str], width_mm: float | None = None) -> Document:
    """A file comes before an example of the same name."""
    source = os.fspath(path)
    if Path(source).suffix.lower() in DRAWING_SUFFIXES:
        return drawn_stack(Path(source), source, width_mm)
    if width_mm is not None:
        raise InputError(f"{source}: is no SVG drawing, so it cannot be scaled to a width")
    if source in EXAMPLES and not os.path.isfile(source):
        text = (files("cloudcastle.levels") / "stacks" / f"{source}.yaml").read_text("utf-8")
        return parse_document(text, source)
    if re.fullmatch(r"[\w -]+", source) and not os.path.lexists(source):
        raise InputError(f"{source}: there is no such file; {unknown('example', source, EXAMPLES)}")
    return replace(read_document(Path(source)), source=source)


def stack_text(file: StackFile) -> str:
    """YAML with a piece on each line, which reads back as `file`."""
    lines = [f"format: {file.format}", f"friction: {_number(file.friction)}"]
    if file.depth != THICKNESS_MM:
        lines.append(f"depth: {_number(file.depth)}")
    if ground := file.ground.model_dump(exclude_none=True):
        by_name = len(ground) == 1 and isinstance(file.ground.castle, str)
        lines.append(f"ground: {_flow(file.ground.castle if by_name else ground)}")
    if file.meta is not None:
        lines.append(f"meta: {_flow(file.meta, keep_point=True)}")
    lines.append("pieces:" if file.pieces else "pieces: []")
    lines += [f"  - {_flow(entry.model_dump(exclude_defaults=True))}" for entry in file.pieces]
    if file.loads:
        lines += ["loads:", *(f"  - {_flow(load.model_dump())}" for load in file.loads)]
    return "\n".join(lines) + "\n"


def _flow(value: object, keep_point: bool = False) -> str:
    if isinstance(value, dict):
        pairs = (f"{_text(key)}: {_flow(item, keep_point)}" for key, item in value.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(_flow(item, keep_point) for item in value)}]"
    if isinstance(value, str):
        return _text(value)
    if isinstance(value, float) and not keep_point:
        return _number(value)
    return "null" if value is None else str(value).lower()


def _number(number: float) -> str:
    return repr(float(number) + 0.0).removesuffix(".0")  # adding zero turns -0 into 0


def _text(text: str) -> str:
    if re.fullmatch(r"[A-Za-z][\w-]*", text) and text.lower() not in _SPECIAL_WORDS:
        return text
    escaped = text.replace("\\", "\\\\").replace('"', '\\"')
    return '"' + "".join(c if c.isprintable() else f"\\U{ord(c):08x}" for c in escaped) + '"'
