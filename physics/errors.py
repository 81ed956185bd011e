"""The errors of bad input."""


class InputError(ValueError):
    """Bad input. The message names the file, the place in it and the cause."""


class NewerFile(InputError):
    """A later release wrote it, so it must be left alone."""
