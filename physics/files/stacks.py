"""Reads and writes stack files."""

import os
import re
from dataclasses import replace
from importlib.resources import files
from pathlib import Path

from cloudcastle.physics.errors import InputError
from cloudcastle.physics.files.document import Document, parse_document, read_document
from cloudcastle.physics.files.schema import check_format, unknown, validated
from cloudcastle.physics.files.stack_layout import resolve
from cloudcastle.physics.files.stack_schema import STACK_FORMAT, GroundEntry, PieceEntry, StackFile
from cloudcastle.physics.model import Stack

__all__ = [
    "EXAMPLES",
    "GroundEntry",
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


def load_stack(path: str | os.PathLike[str]) -> Stack:
    """Reads a stack file, or the example of that name. Raises `InputError`."""
    return testable(*read_stack_file(path))


def testable(file: StackFile, document: Document) -> Stack:
    """Like `resolve`, but refuses a stack in which nothing can move."""
    if all(entry.fixed for entry in file.pieces):
        raise document.error(("pieces",), "needs at least one piece that is not fixed")
    return resolve(file, document)


def read_stack_file(path: str | os.PathLike[str]) -> tuple[StackFile, Document]:
    """A file comes before an example of the same name."""
    source = os.fspath(path)
    if source in EXAMPLES and not os.path.isfile(source):
        text = (files("cloudcastle.levels") / "stacks" / f"{source}.yaml").read_text("utf-8")
        document = parse_document(text, source)
    elif re.fullmatch(r"[\w -]+", source) and not os.path.lexists(source):
        raise InputError(f"{source}: there is no such file; {unknown('example', source, EXAMPLES)}")
    else:
        document = replace(read_document(Path(source)), source=source)
    check_format(document, STACK_FORMAT)
    return validated(document, StackFile), document


def stack_text(file: StackFile) -> str:
    """YAML with a piece on each line, which reads back as `file`."""
    lines = [f"format: {file.format}", f"friction: {_number(file.friction)}"]
    if ground := file.ground.model_dump(exclude_none=True):
        by_name = len(ground) == 1 and isinstance(file.ground.castle, str)
        lines.append(f"ground: {_flow(file.ground.castle if by_name else ground)}")
    if file.meta is not None:
        lines.append(f"meta: {_flow(file.meta, keep_point=True)}")
    lines.append("pieces:" if file.pieces else "pieces: []")
    lines += [f"  - {_flow(entry.model_dump(exclude_defaults=True))}" for entry in file.pieces]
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
