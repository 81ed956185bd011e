"""Stability reports in plain words."""

from collections import Counter
from collections.abc import Iterator, Sequence

from cloudcastle.game.cli.output import print_rows, print_table, printable
from cloudcastle.game.cli.stack_batch import Result
from cloudcastle.physics.model import GROUND

_MOST_NAMES = 6
_RIGHT_ANGLE = 90


def print_one(report: Result, shake_mm: float) -> None:
    print(printable(f"{report['file']}: {_headline(report)}"), end="\n\n")
    print_rows(list(_rows(report, shake_mm)))


def print_many(results: Sequence[Result]) -> None:
    heading = ("file", "verdict", "tilt left", "tilt right", "survival", "weakest", "how")
    print_table([heading, *map(_table_row, results)])
    counts = Counter(result.get("verdict", "error") for result in results)
    tally = ", ".join(f"{verdict} {number}" for verdict, number in counts.most_common())
    print(f"\n{len(results)} files: {tally}. Tilts are in degrees.")
    for result in results:
        for warning in result.get("warnings", ()):
            print(printable(f"{result['file']}: {warning}"))


def _table_row(result: Result) -> tuple[str, ...]:
    if "error" in result:
        return (result["file"], "error", *"-----")
    tilt, survival = result["tilt_deg"], result["survival"]
    return (
        result["file"],
        result["verdict"],
        *(f"{tilt[end]:.1f}" if tilt else "-" for end in ("left", "right")),
        "-" if survival is None else f"{survival:.0%}",
        result["weakest"] or "-",
        result["failure"] or "-",
    )


def _headline(report: Result) -> str:
    if report["verdict"] != "marginal":
        return f"it {report['verdict']}."
    if report["stands"]:
        return "it is marginal. It stays up in the simulation, but is not in balance as it lies."
    return "it is marginal. It could balance, but gives way in the simulation."


def _rows(report: Result, shake_mm: float) -> Iterator[tuple[str, str]]:
    if weakest := report["weakest"]:
        yield "weakest", _why(report)
        if others := [name for name in report["moving"] if name != weakest]:
            yield "moves with it", _listed(others)
    if tilt := report["tilt_deg"]:
        left, right = (_degrees(tilt[end]) for end in ("left", "right"))
        yield "table can tilt", f"{left} down to the left, {right} down to the right"
    if report["fallen"]:
        yield "fell", _listed(report["fallen"])
    if report["survival"] is not None:
        copies = f"{report['survival']:.0%} of {report['method']['trials']} copies stand"
        yield "built by hand", f"{copies}, with each piece off by about {shake_mm:g} mm"
    yield "largest shift", f"{report['max_shift_mm']:.2f} mm"
    for warning in report["warnings"]:
        yield "warning", warning


def _why(report: Result) -> str:
    weakest, tilt = _called(report["weakest"]), report["tilt_deg"]
    if report["failure"] == "unsupported":
        return f"{weakest}: nothing holds it up"
    how = {"tip": "tips", "slide": "slides"}[report["failure"]]
    where = ""
    if report["contact"]:
        where = " where {} meets {}".format(*map(_called, report["contact"]))
    when = f" once the table tilts {_degrees(min(tilt.values()))}" if tilt else ""
    return f"{weakest} moves most: the stack {how}{where}{when}"


def _degrees(angle: float) -> str:
    return f"{_RIGHT_ANGLE} degrees or more" if angle >= _RIGHT_ANGLE else f"{angle:.1f} degrees"


def _called(name: str) -> str:
    return "the ground" if name == GROUND else f'"{name}"'


def _listed(names: Sequence[str]) -> str:
    more = len(names) - _MOST_NAMES
    return ", ".join(map(_called, names[:_MOST_NAMES])) + f" and {more} more" * (more > 0)
