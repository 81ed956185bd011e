"""Results go to standard output; progress and complaints go to standard error."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from cloudcastle.game.cli.streams import reader_left

CHECK_FAILED = 1
BAD_INPUT = 2
CUT_SHORT = 141  # as shells report a closed pipe

Item = TypeVar("Item")


class CutShort(BaseException):
    """Like Ctrl-C, it is no fault of the item in hand."""


def printable(text: str) -> str:
    """Users' text stays text: a terminal must not obey it."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


def complain(message: str) -> None:
    print(f"cloudcastle: {printable(message)}", file=sys.stderr)


def print_json(value: object) -> None:
    print(json.dumps(value, allow_nan=False), flush=True)


def print_rows(rows: Sequence[tuple[str, object]]) -> None:
    width = max(len(label) for label, _ in rows)
    for label, value in rows:
        print(f"{label:<{width}}  {printable(str(value))}")


def print_table(rows: Sequence[Sequence[str]]) -> None:
    from rich.cells import cell_len

    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = (c + " " * (width - cell_len(c)) for c, width in zip(row, widths, strict=True))
        print("  ".join(padded).rstrip())


def with_progress(items: Iterable[Item], total: int, label: str) -> Iterator[Item]:
    """It ends the command if nobody is left to read the rest."""
    for done, item in enumerate(_tracked(items, total, label), start=1):
        yield item
        if done < total and reader_left():
            raise CutShort


def _tracked(items: Iterable[Item], total: int, label: str) -> Iterator[Item]:
    if total < 2 or not sys.stderr.isatty():
        yield from items
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
    ) as progress:
        yield from progress.track(items, total, description=label)
