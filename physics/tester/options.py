"""What a test can be asked for."""

from dataclasses import dataclass

from cloudcastle.physics.errors import InputError, check_range
from cloudcastle.physics.model import MOST_EASED_MM

MOST_TRIALS = 100_000
MOST_SHAKE_MM = 10_000
MOST_SHAKE_DEG = 180
METHODS = ("both", "statics")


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
    order: bool

    def __post_init__(self) -> None:
        check_range("trials", self.trials, MOST_TRIALS)
        check_range("shake_mm", self.shake_mm, MOST_SHAKE_MM)
        check_range("shake_deg", self.shake_deg, MOST_SHAKE_DEG)
        check_range("tolerance_mm", self.tolerance_mm, MOST_EASED_MM)
        if self.method not in METHODS:
            raise InputError(f"method must be {' or '.join(METHODS)}, not {self.method!r}")
        if self.tilt and self.method == "statics":
            raise InputError("tilt needs the simulation, which the method statics leaves out")
