"""Stability reports in plain words."""

from collections import Counter
from collections.abc import Iterator, Sequence

from cloudcastle.game.cli.output import print_rows, print_table, printable
from cloudcastle.game.cli.stack_batch import Result
from cloudcastle.physics.model import GROUND
from cloudcastle.physics.tester.evidence import evidence_of
from cloudcastle.physics.tester.report import Report, TiltLimits
from cloudcastle.physics.tester.stability import Options, StackTest

_MOST_NAMES = 6
_RIGHT_ANGLE = 90
_LABEL_WIDTH = len("table can tilt")  # fixed, since the survival's row is printed later
_SEEN_MM = 0.15  # the simulation alone moves a sound stack by less


def headline(report: Report) -> str:
    return printable(f"{report.file}: {_in_a_sentence(report)}")


def first_answers(file: str, test: StackTest) -> str:
    statics = "finds an equilibrium" if test.holds else "finds no equilibrium"
    simulation = f", and in the simulation it {test.run.outcome}" if test.run else ""
    return printable(f"{file}: statics {statics}{simulation}. Now finding its limits.")


def print_findings(report: Report) -> None:
    """All but the survival."""
    print(headline(report), end="\n\n")
    if rows := [(label.ljust(_LABEL_WIDTH), words) for label, words in _rows(report)]:
        print_rows(rows)


def print_survival(share: float, options: Options, may_settle: bool) -> None:
    off = f"each piece off by about {options.shake_mm:g} mm and {options.shake_deg:g} degrees"
    words = (
        f"{share:.0%} of {options.trials} copies {'stay up' if may_settle else 'stand'}, with {off}"
    )
    print_rows([("built by hand".ljust(_LABEL_WIDTH), words)])


def print_many(results: Sequence[Result]) -> None:
    tilted = any(result.get("topple_deg") for result in results)
    heading = ("file", "verdict", "tilt left", "tilt right", "survival", "weakest", "how")
    heading_of_tilt = ("topples left", "topples right") if tilted else ()
    print_table([heading + heading_of_tilt, *(_table_row(result, tilted) for result in results)])
    counts = Counter(map(_in_a_word, results))
    tally = ", ".join(f"{verdict} {number}" for verdict, number in counts.most_common())
    print(f"\n{len(results)} files: {tally}. Tilts are in degrees.")
    if counts["settles"]:
        print("--settle tests a stack that settles as it then lies.")
    for result in results:
        for warning in result.get("warnings", ()):
            print(printable(f"{result['file']}: {warning}"))


def _in_a_word(result: Result) -> str:
    return "settles" if result.get("outcome") == "settles" else result.get("verdict", "error")


def _table_row(result: Result, tilted: bool) -> tuple[str, ...]:
    def both_ways(key: str) -> Iterator[str]:
        return (f"{result[key][end]:.1f}" if result.get(key) else "-" for end in ("left", "right"))

    return (
        result["file"],
        _in_a_word(result),
        *both_ways("tilt_deg"),
        "-" if result.get("survival") is None else f"{result['survival']:.0%}",
        result.get("weakest") or "-",
        result.get("failure") or "-",
        *(both_ways("topple_deg") if tilted else ()),
    )


def _in_a_sentence(report: Report) -> str:
    if report.outcome == "settles":
        return (
            f"it settles. Pieces move up to {report.settled_mm:.1f} mm and come to rest; "
            "--settle tests it as it then lies."
        )
    if report.outcome is None:
        return "it stands, by statics alone." if report.equilibrium else "it has no equilibrium."
    if report.balance == "unstable":
        return "it is marginal. It is in balance, but the least nudge upsets it."
    if report.verdict != "marginal":
        return f"it {report.verdict}."
    if report.stands:
        return "it is marginal. It stays up in the simulation, but is not in balance as it lies."
    return "it is marginal. It could balance, but falls in the simulation."


def _rows(report: Report) -> Iterator[tuple[str, str]]:
    evidence = evidence_of(report)
    if report.weakest:
        yield "weakest", _why(report)
        if others := [name for name in report.moving if name != report.weakest]:
            yield "moves with it", _listed(others)
    if lesson := evidence.lesson:
        side = "inside" if lesson.margin_mm >= 0 else "beyond"
        margin = f"{abs(lesson.margin_mm):.1f} mm {side} its support"
        yield "margin", f"the centre of mass of the part that moves is {margin}"
    if report.tilt_deg:
        yield "table can tilt", _each_way(report.tilt_deg)
    if report.topple_deg:
        yield "runs away at", _each_way(report.topple_deg)
    if report.balance == "neutral":
        yield "balance", "neutral: a piece that is nudged stays where it is pushed"
    elif report.balance == "stable" and report.tilt_deg and min(report.tilt_deg) < 0.05:
        yield "balance", "stable: it swings or rocks, and comes back; --tilt finds its limit"
    if report.fallen:
        yield "fell", _listed(report.fallen)
    if report.stands and evidence.at_rest and (report.settled_mm or 0) > _SEEN_MM:
        yield "settled by", f"{report.settled_mm:.2f} mm, and tested as it then lies"
    elif report.outcome:
        yield "largest shift", f"{report.max_shift_mm:.2f} mm"
    for warning in report.warnings:
        yield "warning", warning


def _why(report: Report) -> str:
    weakest, tilt = _called(report.weakest or ""), report.tilt_deg
    if report.failure == "unsupported":
        return f"{weakest}: nothing holds it up"
    where = ""
    if contact := evidence_of(report).contact(report):
        where = " where {} meets {}".format(*map(_called, contact))
    when = f" once the table tilts {_degrees(min(tilt))}" if tilt else ""
    return f"{weakest} moves most: the stack {report.failure}s{where}{when}"


def _each_way(tilt: TiltLimits) -> str:
    return f"{_degrees(tilt.left)} down to the left, {_degrees(tilt.right)} down to the right"


def _degrees(angle: float) -> str:
    return f"{_RIGHT_ANGLE} degrees or more" if angle >= _RIGHT_ANGLE else f"{angle:.1f} degrees"


def _called(name: str) -> str:
    return "the ground" if name == GROUND else f'"{name}"'


def _listed(names: Sequence[str]) -> str:
    more = len(names) - _MOST_NAMES
    return ", ".join(map(_called, names[:_MOST_NAMES])) + f" and {more} more" * (more > 0)
