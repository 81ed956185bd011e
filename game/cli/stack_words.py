"""Stability reports in plain words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from cloudcastle.game.cli.output import print_table, printable
from cloudcastle.game.cli.stack_batch import Result
from cloudcastle.physics.tester.description import TITLES, Finding, in_words, reason
from cloudcastle.physics.tester.report import Report

_LABEL_WIDTH = len("table can tilt")  # fixed, since each finding is printed as it is found


def headline(report: Report) -> str:
    return printable(f"{report.file}: {TITLES[report.verdict].lower()}. {reason(report)}".rstrip())


def print_findings(findings: Iterable[Finding]) -> None:
    for label, words in findings:
        print(f"{label:<{_LABEL_WIDTH}}  {printable(words)}", flush=True)


def print_many(results: Sequence[Result]) -> None:
    tilted = any(result.get("topple_deg") for result in results)
    heading = ("file", "verdict", "tilt left", "tilt right", "survival", "weakest", "how")
    heading_of_tilt = ("topples left", "topples right") if tilted else ()
    print_table([heading + heading_of_tilt, *(_table_row(result, tilted) for result in results)])
    counts = Counter(result.get("verdict", "error") for result in results)
    tally = ", ".join(f"{verdict} {number}" for verdict, number in counts.most_common())
    print(f"\n{len(results)} files: {tally}. A tilt is the degrees at which anything first moves.")
    if counts["settles"]:
        print("--settle tests a stack that settles as it then lies.")
    for result in results:
        if steps := result.get("build_order"):
            print(printable(f"{result['file']}: build order {in_words(steps)}"))
        for warning in result.get("warnings", ()):
            print(printable(f"{result['file']}: {warning}"))


def _table_row(result: Result, tilted: bool) -> tuple[str, ...]:
    def both_ways(key: str) -> Iterator[str]:
        return (f"{result[key][end]:.1f}" if result.get(key) else "-" for end in ("left", "right"))

    return (
        result["file"],
        result.get("verdict", "error"),
        *both_ways("tilt_deg"),
        "-" if result.get("survival") is None else f"{result['survival']:.0%}",
        result.get("weakest") or "-",
        result.get("failure") or "-",
        *(both_ways("topple_deg") if tilted else ()),
    )
