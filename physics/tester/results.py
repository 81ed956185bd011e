"""The small values in a report. They load without the solver."""

from typing import Literal, NamedTuple

from cloudcastle.physics.model import Point

Failure = Literal["tip", "slide", "unsupported"]
Outcome = Literal["stays", "settles", "falls"]
Stability = Literal["stable", "neutral", "unstable"]
Verdict = Literal["stands", "settles", "marginal", "falls"]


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


class Lever(NamedTuple):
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
