"""A report for people: one list of sentences and one of marks, for every text and picture."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cloudcastle.physics.model import GRAVITY_MM_S2, GROUND, THICKNESS_MM, Piece, Point
from cloudcastle.physics.tester.report import Report
from cloudcastle.physics.tester.results import ContactForce, Lever, TiltLimits
from cloudcastle.physics.tester.tolerances import MOST_LOAD_FACTOR, ROUGH_DEG
from cloudcastle.physics.tester.xray import xray

TITLES = {
    "stands": "It stands",
    "settles": "It settles",
    "marginal": "It is marginal",
    "falls": "It falls",
}
KEY = {  # what each of the marks means
    "centres": "Centre of mass",
    "lever": "Centre of mass of the part that moves",
    "weak_point": "Where it moves first",
    "weakest": "The piece that moves most",
    "forces": "Contact force, by the arrow's area",
}

_MOST_NAMES = 6
_RIGHT_ANGLE = 90
_SEEN_MM = 0.15  # the simulation alone moves a sound stack by less


class Finding(NamedTuple):
    label: str
    words: str


class Marks(NamedTuple):
    """What a picture shows on the stack."""

    centres: Sequence[Piece]
    lever: Lever | None
    weak_point: Point | None
    weakest: Piece | None
    forces: Sequence[ContactForce]  # without equilibrium, in the part that holds
    steps: dict[str, int]  # the number of each piece in the order of building


def marks(report: Report) -> Marks:
    stack, statics = report.stack, report.tested.cause
    if report.build_order:  # the numbers need the room
        steps = {name: n for n, step in enumerate(report.build_order, 1) for name in step}
        return Marks((), None, None, None, (), steps)
    weakest = next((piece for piece in stack.pieces if piece.name == report.weakest), None)
    forces = report.forces if report.equilibrium else xray(stack, statics.at_rest, 1).forces
    point = statics.mechanism.point if statics.mechanism else None
    return Marks(stack.pieces, statics.lever, point, weakest, forces, {})


def reason(report: Report) -> str:
    """What follows the title, if anything must."""
    if report.verdict == "marginal" and report.balance == "unstable":
        return "It is in balance, but the least nudge upsets it."
    if report.verdict == "marginal" and report.equilibrium:
        return "It could balance, but is so near its limit that the simulation gives way."
    if report.verdict == "marginal":
        return "It is just out of balance, though the simulation does not move."
    if report.verdict == "settles":
        how_far = "" if report.settled_mm is None else f" up to {report.settled_mm:.1f} mm"
        eased = "Overlaps are eased out, and pieces" if report.has_overlaps else "Pieces"
        advice = "" if report.settles_first else "; --settle tests it as it then lies"
        return f"{eased} move{how_far} and come to rest{advice}."
    if report.verdict == "falls" and report.tested.cause.holds:
        return "It could stand with its joints shut, but a piece is thrown as they rock shut."
    if report.options.method == "statics":
        return f"Statics alone finds {'an' if report.equilibrium else 'no'} equilibrium as it lies."
    return ""


def findings(report: Report) -> Iterator[Finding]:
    """All but the survival, which may take long."""
    first_movement = list(_first_movement(report))
    yield from first_movement or _weakest(report)
    if (margin := report.margin_mm) is not None and not first_movement:
        where = f"{abs(margin):.1f} mm {'inside' if margin >= 0 else 'beyond'} its support"
        yield Finding("margin", f"the centre of mass of the part that moves is {where}")
    if (tilt := report.tilt_deg) and not first_movement:
        yield Finding("table can tilt", _each_way(tilt))
        yield from _loose_joints(report)
    if tilt and (classic := report.classic_tilt_deg) and math.dist(classic, tilt) > 0.1:
        why = "as in masonry programs, which let the pieces squeeze each other without a cause"
        yield Finding("classical tilt", f"{_each_way(classic)}, {why}")
    if (topple := report.topple_deg) and report.verdict != "falls":
        yield Finding("runs away at", _each_way(topple))
    yield from _loads(report)
    if report.fallen:
        yield Finding("fell", _listed(report.fallen))
    width, height = report.size_mm
    wood = f" in wood {THICKNESS_MM:g} mm thick" * report.given.settles_first  # a whole drawing
    yield Finding("size", f"{width:.1f} x {height:.1f} mm, and {_rounded(report.mass_g)} g{wood}")
    yield from _order(report)
    if report.settles_first and report.stands and (report.settled_mm or 0) > _SEEN_MM:
        yield Finding("settled by", f"{report.settled_mm:.2f} mm, and tested as it then lies")
    elif report.outcome:
        yield Finding("largest shift", f"{report.max_shift_mm:.2f} mm")
    yield from (Finding("warning", warning) for warning in report.warnings)


def survival(report: Report) -> Iterator[Finding]:
    if report.survival is not None:
        options = report.options
        off = f"each piece off by about {options.shake_mm:g} mm and {options.shake_deg:g} degrees"
        share = f"{report.survival:.0%} of {options.trials} copies stay up"
        yield Finding("built by hand", f"{share}, with {off}")


def in_words(steps: Sequence[Sequence[str]]) -> str:
    return ", ".join(" + ".join(map(_called, step)) for step in steps)


def _first_movement(report: Report) -> Iterator[Finding]:
    """Where that is no collapse, the tilt at which something else gives way comes first."""
    tested, statics, tilt = report.tested, report.tested.statics, report.tilt_deg
    if not (tilt and report.weakest and report.verdict == "stands"):
        return
    if statics.stability == "neutral":
        beyond = statics.limits_of_the_rest
        how = f"{'slides' if report.failure == 'slide' else 'rolls'} freely at the least tilt"
    elif statics.free_motions:
        beyond = tested.topple_limits if report.simulation else None
        how = "rocks at the least tilt, and comes back"
    elif tested.loose_sides and min(beyond := tested.topple_limits) > min(tilt) + ROUGH_DEG:
        how = f"shifts at {_degrees(min(tilt))}, but only until a loose joint closes"
    else:
        return
    if beyond and min(beyond) < _RIGHT_ANGLE - ROUGH_DEG:
        what = "something else" if statics.stability == "neutral" else "a piece"
        yield Finding("table can tilt", f"{_each_way(beyond)}, before {what} gives way")
    yield Finding("moves first", f"{_called(report.weakest)} {how}")


def _loose_joints(report: Report) -> Iterator[Finding]:
    for side in report.tested.loose_sides if report.verdict == "stands" else ():
        yield Finding(
            "loose joint",
            f"to the {TiltLimits._fields[side]}, a small gap only closes at that tilt, and a piece "
            f"gives way at {_degrees(report.tested.topple_limits[side])}",
        )


def _weakest(report: Report) -> Iterator[Finding]:
    if not (report.weakest and (mechanism := report.tested.cause.mechanism)):
        return
    words = f"{_called(report.weakest)}: nothing holds it up"
    if report.contact:
        one, other = report.contact
        other = mechanism.fixed_name if other == GROUND else other
        tips = "rocks" if report.verdict == "settles" else "tips"
        how = "slides" if report.failure == "slide" else tips
        where = f"{_called(one)} meets {_called(other)}"
        words = f"{_called(report.weakest)} moves most: the stack {how} where {where}"
        if report.tilt_deg:
            words += f" once the table tilts {_degrees(min(report.tilt_deg))}"
    yield Finding("weakest", words)
    if others := [name for name in report.moving if name != report.weakest]:
        yield Finding("moves with it", _listed(others))


def _loads(report: Report) -> Iterator[Finding]:
    loads = [(piece, load) for piece in report.given.pieces for load in piece.loads]
    if (factor := report.load_factor) is None:
        return
    if factor >= MOST_LOAD_FACTOR:
        words = "a million times its loads or more, since no piece is taken to break"
    elif not factor:
        words = "no share of its loads, however small"
    elif len(loads) > 1:
        words = f"{_rounded(factor)} times all of its loads"
    else:
        ((piece, (_, (across, up))),) = loads
        newtons = factor * math.hypot(across, up)
        most = f"{_rounded(newtons)} N"
        if not across and up < 0:
            most = f"{_rounded(newtons * 1e6 / GRAVITY_MM_S2)} g ({most})"
        words = f"{most} on {_called(piece.name)}, {_rounded(factor)} times the load that is there"
    yield Finding("can carry", words)


def _order(report: Report) -> Iterator[Finding]:
    if steps := report.build_order:
        yield Finding("build order", in_words(steps))
        for number, step in enumerate(steps, 1):
            if len(step) > 1:
                together = (
                    f"its {len(step)} pieces go on together, which takes more hands or a prop"
                )
                yield Finding(f"step {number}", together)
    elif report.options.order:
        yield Finding("build order", "none, since that needs a stack that stands")


def _each_way(tilt: TiltLimits) -> str:
    return f"{_degrees(tilt.left)} down to the left, {_degrees(tilt.right)} down to the right"


def _degrees(angle: float) -> str:
    return f"{_RIGHT_ANGLE} degrees or more" if angle >= _RIGHT_ANGLE else f"{angle:.1f} degrees"


def _rounded(amount: float) -> str:
    """To three figures, with no exponent for what is large."""
    return f"{float(f'{amount:.3g}'):,.12g}"


def _called(name: str) -> str:
    return "the ground" if name == GROUND else f'"{name}"'


def _listed(names: Sequence[str]) -> str:
    more = len(names) - _MOST_NAMES
    return ", ".join(map(_called, names[:_MOST_NAMES])) + f" and {more} more" * (more > 0)
