"""Will it stand, how safely, and where will it give? Asks both statics and simulation."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from importlib import metadata
from itertools import islice
from typing import Literal

from cloudcastle.physics.engine.world import STEP_HZ
from cloudcastle.physics.errors import InputError, check_range
from cloudcastle.physics.model import EASED_MM, MOST_EASED_MM, TOUCH_MM, Ground, Piece, Stack
from cloudcastle.physics.tester.case import Case
from cloudcastle.physics.tester.cautions import warnings
from cloudcastle.physics.tester.easing import eased, overlapping
from cloudcastle.physics.tester.evidence import Evidence
from cloudcastle.physics.tester.jitter import Slip, shaken, slips
from cloudcastle.physics.tester.lesson import lesson_of
from cloudcastle.physics.tester.mechanism import name_of
from cloudcastle.physics.tester.nudging import after_a_nudge, topple_deg
from cloudcastle.physics.tester.report import Method, Report, Stability, TiltLimits
from cloudcastle.physics.tester.simulation import Run, Until
from cloudcastle.physics.tester.statics import Limit

MOST_TRIALS = 100_000
MOST_SHAKE_MM = 10_000
MOST_SHAKE_DEG = 180
METHODS = ("both", "statics")

_MOST_SETTLINGS = 4


def check_stack(
    stack: Stack,
    *,
    trials: int = 50,
    shake_mm: float = 1.0,
    seed: int = 0,
    shake_deg: float = 0.5,
    settle: bool = False,
    tolerance_mm: float = EASED_MM,
    method: Literal["both", "statics"] = "both",
    tilt: bool = False,
) -> Report:
    """Tests a stack, and `trials` copies with each piece off by SDs of `shake_mm` and `shake_deg`.

    `settle` tests it as it comes to rest, `tilt` adds `topple_deg`, and `method="statics"` runs
    no simulation.
    """
    options = Options(trials, shake_mm, seed, shake_deg, settle, tolerance_mm, method, tilt)
    test = StackTest(stack, options)
    return test.with_survivors(sum(map(test.trial, test.errors())))


@dataclass(frozen=True)
class Options:
    trials: int
    shake_mm: float
    seed: int
    shake_deg: float
    settle: bool
    tolerance_mm: float
    method: str
    tilt: bool

    def __post_init__(self) -> None:
        check_range("trials", self.trials, MOST_TRIALS)
        check_range("shake_mm", self.shake_mm, MOST_SHAKE_MM)
        check_range("shake_deg", self.shake_deg, MOST_SHAKE_DEG)
        check_range("tolerance_mm", self.tolerance_mm, MOST_EASED_MM)
        if self.method not in METHODS:
            raise InputError(f"method must be {' or '.join(METHODS)}, not {self.method!r}")
        if self.tilt and self.method == "statics":
            raise InputError("tilt needs the simulation, which the method statics leaves out")


@dataclass(frozen=True)
class Trial:
    """Whether one shaken copy survives. It can be sent to another process."""

    ground: Ground
    pieces: Sequence[Piece]
    step_hz: int
    may_settle: bool

    def __call__(self, errors: Sequence[Slip]) -> bool:
        copy = Case(self.ground, shaken(self.ground, self.pieces, errors))
        if self.may_settle:
            return copy.run(Until.IT_FALLS, self.step_hz).outcome != "falls"
        return copy.stands(self.step_hz)


class StackTest:
    """A test in stages, since each may take long: the two answers, `report`, and the trials."""

    def __init__(self, stack: Stack, options: Options) -> None:
        self._stack, self._options = stack, options
        settles, simulates = options.settle or stack.from_game, options.method == "both"
        if settles:
            case, run = _settled(stack, options.tolerance_mm, simulates)
        elif stack.tolerance_mm > TOUCH_MM and overlapping(stack.ground, stack.pieces, TOUCH_MM):
            raise InputError(f"pieces overlap by more than {TOUCH_MM:g} mm; test it with settle")
        else:
            case = Case(stack.ground, stack.pieces)
            run = case.run() if simulates else None
        self.trials = options.trials if run else 0
        self.trial = Trial(stack.ground, case.pieces, run.step_hz if run else STEP_HZ, settles)
        if run and run.stands and case.floating:
            run = replace(run, outcome="settles")
        self._case, self.run = case, run
        # What stays up in the simulation needs no invented squeeze.
        stays = bool(run and run.stands)
        self.holds = not case.floating and case.balance.holds and (stays or not case.needs_squeeze)

    def errors(self) -> Iterator[list[Slip]]:
        """For each trial."""
        options, count = self._options, len(self._stack.pieces)
        return islice(slips(count, options.shake_mm, options.shake_deg, options.seed), self.trials)

    def with_survivors(self, count: int) -> Report:
        return replace(self.report, survival=count / self.trials) if self.trials else self.report

    @cached_property
    def report(self) -> Report:
        """With all but `survival`."""
        case, run, holds = self._case, self.run, self.holds
        stack, names = self._stack, [piece.name for piece in self._stack.pieces]
        balance: Stability | None = None
        if run and run.stands:
            balance = after_a_nudge(case.ground, case.seated, run.step_hz, case.free_sides)
        mechanism, tested = case.mechanism(), {piece.name: piece for piece in case.pieces}
        moving = {name_of(case.balance, n) for n in mechanism.moving} if mechanism else set()
        pair = mechanism and mechanism.contact
        contact = (name_of(case.balance, pair[0]), name_of(case.balance, pair[1])) if pair else None
        evidence = Evidence(
            replace(stack, pieces=tuple(tested[name] for name in names)),
            case.at_rest,
            mechanism,
            lesson_of(case.balance, mechanism),
        )
        return Report(
            file=stack.name,
            stands=run.stands if run else None,
            fallen=tuple(name for name in names if run and name in run.fallen),
            max_shift_mm=run.max_shift_mm if run else 0.0,
            equilibrium=holds,
            tilt_deg=case.tilt_limits if holds else None,
            weakest=name_of(case.balance, mechanism.weakest) if mechanism else None,
            failure=mechanism.failure if mechanism else None,
            survival=None,
            moving=tuple(name for name in names if name in moving),
            contact=contact,
            warnings=tuple(warnings(case, holds, run, balance)),
            method=Method(_version(), run.step_hz if run else 0, self._options.seed, self.trials),
            meta=stack.meta,
            outcome=run.outcome if run else None,
            settled_mm=_movement_mm(stack, run),
            balance=balance,
            topple_deg=_topple_limits(case, run) if run and self._options.tilt else None,
            trajectories={name: run.trajectories[name] for name in names} if run else {},
            _details=evidence,
        )


def _settled(stack: Stack, tolerance_mm: float, simulates: bool) -> tuple[Case, Run | None]:
    """At its resting poses; or as it was let go, if it falls."""
    ground, pieces = stack.ground, stack.pieces
    if not stack.from_game:  # the engine has already had its way with those
        pieces = tuple(eased(ground, pieces, tolerance_mm))
    first = case = Case(ground, pieces, at_rest=stack.from_game or pieces != stack.pieces)
    if not simulates:
        return case, None
    for _ in range(_MOST_SETTLINGS):
        run = case.run()
        if run.outcome == "falls" or (run.stands and not case.floating and case.balance.holds):
            return case, run
        last = case, run
        case = Case(ground, [p.at(run.ends[p.name]) for p in first.pieces], at_rest=True)
    return last


def _movement_mm(stack: Stack, run: Run | None) -> float | None:
    if run is None or run.outcome == "falls":
        return None
    return max(piece.outline.travel(piece.pose, run.ends[piece.name]) for piece in stack.pieces)


def _topple_limits(case: Case, run: Run) -> TiltLimits:
    if run.outcome == "falls":
        return TiltLimits(0.0, 0.0)
    resting = case.seated if run.stands else [p.at(run.ends[p.name]) for p in case.pieces]
    left, right = (
        topple_deg(case.ground, case.loosened(resting, limit), run.step_hz, limit)
        for limit in case.limits or (Limit(-1, 0.0), Limit(1, 0.0))
    )
    return TiltLimits(left, right)


@cache
def _version() -> str:
    return metadata.version("cloudcastle")
