"""Stability reports as rows for a spreadsheet."""

import csv
import json
import sys
from collections.abc import Iterable

from cloudcastle.game.cli.output import printable
from cloudcastle.game.cli.stack_batch import Result

COLUMNS = (
    *("file", "verdict", "outcome", "stands", "equilibrium", "balance", "survival"),
    *("tilt_left_deg", "tilt_right_deg", "topple_left_deg", "topple_right_deg"),
    *("weakest", "failure", "contact", "moving", "fallen", "max_shift_mm", "settled_mm"),
    *("warnings", "meta", "error", "margin_mm", "classic_tilt_left_deg", "classic_tilt_right_deg"),
    *("load_factor", "mass_g", "size_mm", "build_order"),
)

_STARTS_A_FORMULA = ("=", "+", "-", "@")


def print_header() -> None:
    _print(COLUMNS)


def print_row(result: Result) -> None:
    flat = dict(result)
    for kind in ("tilt", "topple", "classic_tilt"):
        for end, degrees in (result.get(f"{kind}_deg") or {}).items():
            flat[f"{kind}_{end}_deg"] = degrees
    _print(_cell(flat.get(column)) for column in COLUMNS)


def _print(cells: Iterable[str]) -> None:
    csv.writer(sys.stdout, lineterminator="\n").writerow(cells)
    sys.stdout.flush()


def _cell(value: object) -> str:
    if value is None or value == []:
        return ""
    if not isinstance(value, str):
        text = json.dumps(value, ensure_ascii=False)
        return text if text.isprintable() else json.dumps(value)
    text = printable(value)
    return f"'{text}" if text.lstrip().startswith(_STARTS_A_FORMULA) else text
