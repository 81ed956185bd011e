"""What a stability test finds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple, Protocol

from cloudcastle.physics.model import Point

Failure = Literal["tip", "slide", "unsupported"]
Outcome = Literal["stays", "settles", "falls"]
Stability = Literal["stable", "neutral", "unstable"]
Verdict = Literal["stands", "falls", "marginal"]


class TiltLimits(NamedTuple):
    """How far the table can tilt, that end down, in degrees. 90 means 90 or more."""

    left: float
    right: float


class ContactForce(NamedTuple):
    """The push of `by` on `on`, for pieces of the stack's depth."""

    on: str
    by: str  # a piece, or "ground"
    x_mm: float
    y_mm: float
    x_newtons: float
    y_newtons: float


class Sample(NamedTuple):
    """Where a piece's centre of mass is, and how far it has turned since the start."""

    time_s: float
    x_mm: float
    y_mm: float
    turned_deg: float


class Lesson(NamedTuple):
    """The part of a stack that gives way, over its support."""

    centre: Point  # the joint centre of mass, counting loads as weights
    left: Point  # the ends of its support
    right: Point

    @property
    def edge(self) -> Point:
        """The end that the centre is nearer to."""
        return min(self.left, self.right, key=lambda end: abs(end[0] - self.centre[0]))

    @property
    def margin_mm(self) -> float:
        """How far inside its support the centre is; negative beyond it."""
        return min(self.centre[0] - self.left[0], self.right[0] - self.centre[0])


class Method(NamedTuple):
    version: str
    step_hz: int
    seed: int
    trials: int


class Details(Protocol):
    """What is worked out only if it is asked for."""

    def forces(self) -> tuple[ContactForce, ...]: ...

    def svg(self, report: "Report") -> str: ...


@dataclass(frozen=True)
class Report:
    file: str
    stands: bool | None  # None without the simulation
    fallen: tuple[str, ...]
    max_shift_mm: float
    equilibrium: bool
    tilt_deg: TiltLimits | None
    weakest: str | None
    failure: Failure | None
    survival: float | None
    moving: tuple[str, ...]
    contact: tuple[str, str] | None
    warnings: tuple[str, ...]
    method: Method
    meta: object
    outcome: Outcome | None
    settled_mm: float | None
    balance: Stability | None
    topple_deg: TiltLimits | None
    trajectories: Mapping[str, tuple[Sample, ...]] = field(repr=False)
    _details: Details = field(repr=False, compare=False)

    @property
    def verdict(self) -> Verdict:
        if self.stands not in (None, self.equilibrium) or self.balance == "unstable":
            return "marginal"
        return "stands" if self.equilibrium else "falls"

    @cached_property
    def forces(self) -> tuple[ContactForce, ...]:
        """An even set of forces that holds the stack; none without equilibrium."""
        return self._details.forces() if self.equilibrium else ()

    def _repr_svg_(self) -> str:
        """For a notebook."""
        return self._details.svg(self)

    def as_json(self) -> dict[str, Any]:
        """What `cloudcastle stability --json` prints."""
        return {
            "file": self.file,
            "stands": self.stands,
            "fallen": list(self.fallen),
            "max_shift_mm": round(self.max_shift_mm, 3),
            "equilibrium": self.equilibrium,
            "tilt_deg": _both_ways(self.tilt_deg),
            "weakest": self.weakest,
            "failure": self.failure,
            "survival": self.survival,
            "verdict": self.verdict,
            "moving": list(self.moving),
            "contact": self.contact and list(self.contact),
            "warnings": list(self.warnings),
            "method": self.method._asdict(),
            "outcome": self.outcome,
            "settled_mm": None if self.settled_mm is None else round(self.settled_mm, 3),
            "balance": self.balance,
            "topple_deg": _both_ways(self.topple_deg),
            **({} if self.meta is None else {"meta": self.meta}),
        }


def _both_ways(tilt: TiltLimits | None) -> dict[str, float] | None:
    return {"left": round(tilt.left, 3), "right": round(tilt.right, 3)} if tilt else None
