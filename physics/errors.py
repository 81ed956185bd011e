"""The errors of bad input."""


class InputError(ValueError):
    """Bad input. The message names the file, the place in it and the cause."""


class NewerFile(InputError):
    """A later release wrote it, so it must be left alone."""


def check_range(name: str, value: float, most: float) -> None:
    if not 0 <= value <= most:
        raise InputError(f"{name} must be from 0 to {most:,g}, not {value}")
