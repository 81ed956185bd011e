"""Will it stand, how safely, and where will it give? Asks both statics and simulation."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from importlib import metadata
from random import Random

import shapely

from cloudcastle.physics.engine.world import STEP_HZ
from cloudcastle.physics.errors import InputError
from cloudcastle.physics.model import TOUCH_MM, Ground, Piece, Stack
from cloudcastle.physics.tester.contacts import find_contacts, seated, unsupported
from cloudcastle.physics.tester.jitter import shaken
from cloudcastle.physics.tester.mechanism import (
    Mechanism,
    even_forces,
    first_of_ties,
    name_of,
    weakest_mechanism,
)
from cloudcastle.physics.tester.report import ContactForce, Method, Report
from cloudcastle.physics.tester.simulation import Run, simulate
from cloudcastle.physics.tester.statics import Balance

STEPS_HZ = (STEP_HZ, 4 * STEP_HZ, 16 * STEP_HZ)
MOST_PIECES_AT_FINEST = 150  # more would take minutes
PATIENCE_S = 1.0  # a sound stack that is still trembling by then needs finer steps
TRUSTED_LAYERS = 60
TRUSTED_MASS_RATIO = 1000
MOST_TRIALS = 100_000
MOST_SHAKE_MM = 10_000


def check_stack(stack: Stack, *, trials: int = 50, shake_mm: float = 1.0, seed: int = 0) -> Report:
    """Tests a stack, and `trials` copies with each piece off sideways by an SD of `shake_mm`."""
    if not 0 <= trials <= MOST_TRIALS:
        raise InputError(f"trials must be from 0 to {MOST_TRIALS:,}, not {trials}")
    if not 0 <= shake_mm <= MOST_SHAKE_MM:
        raise InputError(f"shake_mm must be from 0 to {MOST_SHAKE_MM:,}, not {shake_mm}")
    case = Case(stack.ground, stack.pieces)
    balance, run, mechanism = case.balance, case.run(to_the_end=True), case.mechanism()
    chance = Random(seed)
    copies = (shaken(stack.ground, balance.pieces, shake_mm, chance) for _ in range(trials))
    survivors = sum(Case(stack.ground, copy).stands(run.step_hz) for copy in copies)
    names = [piece.name for piece in stack.pieces]
    moving = {name_of(balance, index) for index in mechanism.moving} if mechanism else set()
    pair = mechanism and mechanism.contact
    return Report(
        file=stack.name,
        stands=run.stands and not case.floating,
        fallen=tuple(name for name in names if name in run.fallen),
        max_shift_mm=run.max_shift_mm,
        equilibrium=balance.holds,
        tilt_deg=balance.tilt_limits,
        weakest=name_of(balance, mechanism.weakest) if mechanism else None,
        failure=mechanism.failure if mechanism else None,
        survival=survivors / trials if trials else None,
        moving=tuple(name for name in names if name in moving),
        contact=(name_of(balance, pair[0]), name_of(balance, pair[1])) if pair else None,
        warnings=tuple(_warnings(case, run)),
        method=Method(_version(), run.step_hz, seed, trials),
        meta=stack.meta,
        trajectories={name: run.trajectories[name] for name in names} if run.trajectories else {},
        _find_forces=partial(_forces, stack) if balance.holds else tuple,
    )


class Case:
    """One arrangement, in order of height so that the file's order cannot matter."""

    def __init__(self, ground: Ground, pieces: Sequence[Piece]) -> None:
        ordered = sorted(pieces, key=lambda piece: (round(piece.pose.y, 6), piece.pose.x))
        self.ground = ground
        self.balance = Balance(ordered, find_contacts(ground, ordered))
        self.floating = unsupported(len(ordered), self.balance.contacts)

    def stands(self, first_hz: int = STEP_HZ) -> bool:
        return not self.floating and self.run(to_the_end=False, first_hz=first_hz).stands

    def run(self, *, to_the_end: bool, first_hz: int = STEP_HZ) -> Run:
        """Where statics holds and the simulation does not, it runs again with finer steps."""
        pieces = seated(self.balance.pieces, self.balance.contacts)
        if not self.balance.holds:
            return simulate(self.ground, pieces, first_hz, to_the_end)
        usable = STEPS_HZ if len(pieces) <= MOST_PIECES_AT_FINEST else STEPS_HZ[:-1]
        *coarser, finest = (hz for hz in usable if hz >= first_hz)
        for step_hz in coarser:
            run = simulate(self.ground, pieces, step_hz, to_the_end=False, longest_s=PATIENCE_S)
            if run.stands and run.rested:
                return run
        return simulate(self.ground, pieces, finest, to_the_end)

    def mechanism(self) -> Mechanism | None:
        if not self.floating:
            return weakest_mechanism(self.balance)
        highest = first_of_ties(self.balance, dict.fromkeys(self.floating, 1.0))
        return Mechanism(highest, tuple(self.floating), "unsupported", None, None)


def _forces(stack: Stack) -> tuple[ContactForce, ...]:
    return even_forces(Case(stack.ground, stack.pieces).balance)


@cache
def _version() -> str:
    return metadata.version("cloudcastle")


def _warnings(case: Case, run: Run) -> Iterator[str]:
    pieces, holds = case.balance.pieces, case.balance.holds
    if case.floating:
        yield from _floating(case)
    elif run.stands and not holds:
        yield (
            "Statics finds no equilibrium as the pieces lie, but in the simulation the stack "
            "shifts a little and stays up."
        )
    elif holds and not run.stands:
        yield (
            "Statics finds an equilibrium, but the simulation gives way: the stack is very near "
            "its limit, depends on being wedged, or is beyond what the simulation can hold."
        )
    if not run.rested:
        yield "The stack had not come to rest when the simulation ended."
    if (layers := _layers(case.balance)) > TRUSTED_LAYERS:
        yield (
            f"The stack is {layers} pieces high. Above {TRUSTED_LAYERS} the simulation may drop "
            "a sound stack, so trust `equilibrium` rather than `stands`."
        )
    masses = [piece.mass_g for piece in pieces]
    if (ratio := max(masses) / min(masses)) > TRUSTED_MASS_RATIO * 1.001:
        yield (
            f"The heaviest piece is {ratio:,.0f} times the lightest. Above {TRUSTED_MASS_RATIO:,} "
            "the simulation may drop a sound stack, so trust `equilibrium` rather than `stands`."
        )


def _floating(case: Case) -> Iterator[str]:
    pieces, loose = case.balance.pieces, set(case.floating)
    firm = [solid.body for solid in case.ground]
    firm += [piece for index, piece in enumerate(pieces) if index not in loose]
    tree = shapely.STRtree([shapely.Polygon(thing.points) for thing in firm])
    for piece in (pieces[index] for index in case.floating):
        _, gaps = tree.query_nearest(shapely.Polygon(piece.points), return_distance=True)
        if (gap := round(float(gaps[0]), 3)) > TOUCH_MM:
            yield f'"{piece.name}" is floating by {gap:g} mm.'
        else:
            yield f'"{piece.name}" touches only corner to corner, which holds nothing up.'


def _layers(balance: Balance) -> int:
    layers = [1] * len(balance.pieces)
    for contact in balance.contacts:  # sorted, lowest first
        if contact.by > contact.on and contact.normal[1] < -0.5:
            layers[contact.by] = max(layers[contact.by], layers[contact.on] + 1)
    return max(layers)
