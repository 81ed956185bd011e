"""What a stability test finds."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

Failure = Literal["tip", "slide", "unsupported"]
Verdict = Literal["stands", "falls", "marginal"]


class TiltLimits(NamedTuple):
    """How far the table can tilt, that end down, in degrees. 90 means 90 or more."""

    left: float
    right: float


class ContactForce(NamedTuple):
    """The push of `by` on `on`, for pieces 10 mm thick."""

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


class Method(NamedTuple):
    version: str
    step_hz: int
    seed: int
    trials: int


@dataclass(frozen=True)
class Report:
    file: str
    stands: bool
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
    trajectories: Mapping[str, tuple[Sample, ...]] = field(repr=False)
    _find_forces: Callable[[], tuple[ContactForce, ...]] = field(repr=False, compare=False)

    @property
    def verdict(self) -> Verdict:
        if self.stands != self.equilibrium:
            return "marginal"
        return "stands" if self.stands else "falls"

    @cached_property
    def forces(self) -> tuple[ContactForce, ...]:
        """An even set of forces that holds the stack; none without equilibrium."""
        return self._find_forces()

    def as_json(self) -> dict[str, Any]:
        """What `cloudcastle stability --json` prints."""
        tilt = self.tilt_deg
        return {
            "file": self.file,
            "stands": self.stands,
            "fallen": list(self.fallen),
            "max_shift_mm": round(self.max_shift_mm, 3),
            "equilibrium": self.equilibrium,
            "tilt_deg": tilt and {"left": round(tilt.left, 3), "right": round(tilt.right, 3)},
            "weakest": self.weakest,
            "failure": self.failure,
            "survival": self.survival,
            "verdict": self.verdict,
            "moving": list(self.moving),
            "contact": self.contact and list(self.contact),
            "warnings": list(self.warnings),
            "method": self.method._asdict(),
            **({} if self.meta is None else {"meta": self.meta}),
        }
