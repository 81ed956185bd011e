"""What a stability test finds."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from importlib import metadata
from itertools import islice
from typing import Any

import numpy as np

from cloudcastle.physics.easing import eased, overlapping, refuse_deep_overlap
from cloudcastle.physics.errors import InputError
from cloudcastle.physics.model import TOUCH_MM, Ground, Piece, Stack
from cloudcastle.physics.tester.options import Options
from cloudcastle.physics.tester.order import MOST_ORDERED, Steps, build_order
from cloudcastle.physics.tester.results import (
    ContactForce,
    Failure,
    Method,
    Outcome,
    Sample,
    Stability,
    TiltLimits,
    Verdict,
)
from cloudcastle.physics.tester.simulation.run import Simulation
from cloudcastle.physics.tester.simulation.shaking import Slip, shaken, slips
from cloudcastle.physics.tester.statics.mechanism import even_forces, name_of
from cloudcastle.physics.tester.verdict import Arrangement
from cloudcastle.physics.tester.warnings import warnings

_KEYS = (
    *("file", "stands", "fallen", "max_shift_mm", "equilibrium", "tilt_deg", "weakest", "failure"),
    *("survival", "verdict", "moving", "contact", "warnings", "method", "outcome", "settled_mm"),
    *("balance", "topple_deg", "margin_mm", "classic_tilt_deg", "load_factor", "mass_g"),
    *("size_mm", "build_order"),
)


@dataclass(frozen=True)
class ShakenCopy:
    """Whether the stack survives these errors. It can be sent to another process."""

    ground: Ground
    pieces: Sequence[Piece]
    tolerance_mm: float

    def __call__(self, errors: Sequence[Slip]) -> bool:
        copy = shaken(self.ground, self.pieces, errors, self.tolerance_mm)
        return Arrangement(self.ground, copy, self.tolerance_mm).survives


class Report:
    """`verdict` is the answer, and the rest its evidence. Each is worked out when first read.

    The manual lists the public attributes. Those under the last comment here are not public.
    """

    def __init__(self, stack: Stack, options: Options) -> None:
        self.file, self.meta, self.given, self.options = stack.name, stack.meta, stack, options
        self.settles_first = options.settle or stack.settles_first or stack.from_game
        where = f"{stack.name}: " if stack.name else ""
        if options.order and len(stack.pieces) > MOST_ORDERED:
            most = f"at most {MOST_ORDERED} pieces, and this stack has {len(stack.pieces)}"
            raise InputError(f"{where}an order of building is found for {most}")
        may_overlap = stack.tolerance_mm > TOUCH_MM and not self.settles_first
        self.has_overlaps = may_overlap and bool(overlapping(stack.ground, stack.pieces))
        if self.has_overlaps:
            refuse_deep_overlap(stack.ground, stack.pieces, options.tolerance_mm, where)

    @cached_property
    def verdict(self) -> Verdict:
        verdict = self.tested.verdict
        return "settles" if verdict == "stands" and self.has_overlaps else verdict

    @cached_property
    def outcome(self) -> Outcome | None:
        if not (run := self.simulation):
            return None
        if run.gives_way:
            return "falls"
        return "stays" if run.stays() and self.verdict != "settles" else "settles"

    @cached_property
    def stands(self) -> bool | None:
        return self.outcome and self.outcome == "stays"

    @cached_property
    def fallen(self) -> tuple[str, ...]:
        return self._in_order(self.simulation.fallen) if self.simulation else ()

    @cached_property
    def max_shift_mm(self) -> float:
        return self.simulation.max_shift_mm if self.simulation else 0.0

    @cached_property
    def settled_mm(self) -> float | None:
        if not self.simulation or self.outcome == "falls":
            return None
        ends = {piece.name: piece.pose for piece in self.simulation.ends}
        return max(
            piece.outline.travel(piece.pose, ends[piece.name]) for piece in self.given.pieces
        )

    @cached_property
    def trajectories(self) -> Mapping[str, tuple[Sample, ...]]:
        run = self.simulation
        return (
            {piece.name: run.trajectory(piece.name) for piece in self.given.pieces} if run else {}
        )

    @cached_property
    def topple_deg(self) -> TiltLimits | None:
        return self.tested.topple_limits if self.options.tilt and self.simulation else None

    @cached_property
    def survival(self) -> float | None:
        return sum(map(self.shaken_copy, self.errors())) / self.trials if self.trials else None

    @cached_property
    def equilibrium(self) -> bool:
        return self.tested.is_in_balance

    @cached_property
    def balance(self) -> Stability | None:
        return self.tested.statics.stability if self.equilibrium else None

    @cached_property
    def tilt_deg(self) -> TiltLimits | None:
        return self.tested.statics.tilt_limits if self.equilibrium else None

    @cached_property
    def classic_tilt_deg(self) -> TiltLimits | None:
        return self.tested.statics.classic_limits if self.equilibrium else None

    @cached_property
    def margin_mm(self) -> float | None:
        return lever.margin_mm if (lever := self.tested.cause.lever) else None

    @cached_property
    def load_factor(self) -> float | None:
        return self.tested.cause.load_factor

    @cached_property
    def weakest(self) -> str | None:
        mechanism = self.tested.cause.mechanism
        return self._name(mechanism.weakest) if mechanism else None

    @cached_property
    def failure(self) -> Failure | None:
        return mechanism.failure if (mechanism := self.tested.cause.mechanism) else None

    @cached_property
    def moving(self) -> tuple[str, ...]:
        mechanism = self.tested.cause.mechanism
        return self._in_order({*map(self._name, mechanism.moving)}) if mechanism else ()

    @cached_property
    def contact(self) -> tuple[str, str] | None:
        pair = (mechanism := self.tested.cause.mechanism) and mechanism.contact
        return (self._name(pair[0]), self._name(pair[1])) if pair else None

    @cached_property
    def forces(self) -> tuple[ContactForce, ...]:
        """An even set of forces that holds the stack; none without equilibrium."""
        return even_forces(self.tested.statics.equations) if self.equilibrium else ()

    @cached_property
    def mass_g(self) -> float:
        return sum(piece.mass_g for piece in self.given.pieces)

    @cached_property
    def size_mm(self) -> tuple[float, float]:
        width, height = np.ptp(np.concatenate([p.points for p in self.stack.pieces]), axis=0)
        return float(width), float(height)

    @cached_property
    def build_order(self) -> Steps | None:
        return build_order(self.tested) if self.options.order and self.verdict == "stands" else None

    @cached_property
    def warnings(self) -> tuple[str, ...]:
        return (*self.given.notes, *warnings(self.tested))

    @cached_property
    def method(self) -> Method:
        step_hz = self.simulation.step_hz if self.simulation else 0
        return Method(_version(), step_hz, self.options.seed, self.trials)

    def as_json(self) -> dict[str, Any]:
        """What `cloudcastle stability --json` prints."""
        values = {key: _plain(getattr(self, key)) for key in _KEYS}
        for key in ("load_factor", "mass_g"):  # these may be tiny
            values[key] = (value := getattr(self, key)) and float(f"{value:.6g}")
        values["survival"] = self.survival
        return values if self.meta is None else values | {"meta": self.meta}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Report) and self.as_json() == other.as_json()

    def __repr__(self) -> str:
        return f"Report(file={self.file!r}, verdict={self.verdict!r})"

    def __getstate__(self) -> dict[str, Any]:
        """The work is done before it is sent, as the solver and the engine cannot go with it."""
        self.as_json()
        return {key: value for key, value in vars(self).items() if key != "tested"}

    def _repr_svg_(self) -> str:
        """For a notebook."""
        from cloudcastle.physics.tester.diagram import diagram

        return diagram(self)

    # For the words, the pictures and the command.

    @cached_property
    def tested(self) -> Arrangement:
        stack, options = self.given, self.options
        pieces: Sequence[Piece] = stack.pieces
        if self.has_overlaps or (self.settles_first and not stack.from_game):
            pieces = eased(stack.ground, pieces, options.tolerance_mm * self.settles_first)
        simulates = options.method == "both"
        first = Arrangement(stack.ground, pieces, options.tolerance_mm, stack.from_game, simulates)
        return first.settled() if self.settles_first else first

    @property
    def stack(self) -> Stack:
        """As it was tested."""
        tested = {piece.name: piece for piece in self.tested.cause.pieces}
        return replace(self.given, pieces=tuple(tested[it.name] for it in self.given.pieces))

    @property
    def simulation(self) -> Simulation | None:
        return self.tested.simulation if self.tested.trusts_simulation else None

    @property
    def trials(self) -> int:
        return self.options.trials if self.options.method == "both" else 0

    @property
    def shaken_copy(self) -> ShakenCopy:
        return ShakenCopy(self.given.ground, self.tested.statics.pieces, self.options.tolerance_mm)

    def errors(self) -> Iterator[list[Slip]]:
        """For each trial."""
        options, count = self.options, len(self.given.pieces)
        return islice(slips(count, options.shake_mm, options.shake_deg, options.seed), self.trials)

    def _name(self, index: int) -> str:
        return name_of(self.tested.cause.equations, index)

    def _in_order(self, names: set[str]) -> tuple[str, ...]:
        return tuple(piece.name for piece in self.given.pieces if piece.name in names)


def _plain(value: Any) -> Any:
    if isinstance(value, TiltLimits | Method):
        return {key: _plain(item) for key, item in value._asdict().items()}
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return round(float(value), 3) + 0.0 if isinstance(value, float) else value


@cache
def _version() -> str:
    return metadata.version("cloudcastle")
