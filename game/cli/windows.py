"""What other systems do for a command, and Windows leaves to it."""

import errno
import glob
import os
import sys
from collections.abc import Iterable, Iterator

ON_WINDOWS = sys.platform == "win32"


def with_wildcards_expanded(arguments: Iterable[str]) -> Iterator[str]:
    """No file there has a * or a ? in its name, but it may well have brackets."""
    for argument in arguments:
        is_pattern = ON_WINDOWS and ("*" in argument or "?" in argument)
        matches = glob.glob(argument.replace("[", "[[]")) if is_pattern else []
        yield from sorted(matches, key=os.path.normcase) or [argument]


def is_closed_pipe(error: OSError) -> bool:
    return ON_WINDOWS and error.errno == errno.EINVAL and error.filename is None
