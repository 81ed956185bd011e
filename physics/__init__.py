"""Tests whether a stack of flat rigid pieces stands. Millimetres and degrees; y is up.

The names in `__all__` are public, and the modules below this one are not.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cloudcastle.physics.errors import InputError
    from cloudcastle.physics.files.build import GroundSpec, PieceSpec, build_stack
    from cloudcastle.physics.files.stacks import load_stack
    from cloudcastle.physics.model import Stack
    from cloudcastle.physics.tester.report import Report
    from cloudcastle.physics.tester.results import ContactForce, Method, Sample, TiltLimits
    from cloudcastle.physics.tester.stability import check_stack

__all__ = [
    "ContactForce",
    "GroundSpec",
    "InputError",
    "Method",
    "PieceSpec",
    "Report",
    "Sample",
    "Stack",
    "TiltLimits",
    "build_stack",
    "check_stack",
    "load_stack",
]

# The game imports this package too, and must not wait for the solver.
_HOMES = {
    "files.build": ("GroundSpec", "PieceSpec", "build_stack"),
    "errors": ("InputError",),
    "files.stacks": ("load_stack",),
    "tester.report": ("Report",),
    "tester.results": ("ContactForce", "Method", "Sample", "TiltLimits"),
    "tester.stability": ("check_stack",),
    "model": ("Stack",),
}

if not TYPE_CHECKING:  # or a type checker would accept any name

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{home}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return list(__all__)
