"""Will it stand, how safely, and where will it give?"""

from typing import Literal

from cloudcastle.physics.model import EASED_MM, Stack
from cloudcastle.physics.tester.options import Options
from cloudcastle.physics.tester.report import Report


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
    order: bool = False,
) -> Report:
    """Tests a stack, and `trials` copies with each piece off by SDs of `shake_mm` and `shake_deg`.

    `settle` tests it as it comes to rest, `tilt` adds `topple_deg`, `order` adds `build_order`,
    and `method="statics"` runs no simulation.
    """
    options = Options(trials, shake_mm, seed, shake_deg, settle, tolerance_mm, method, tilt, order)
    return Report(stack, options)
