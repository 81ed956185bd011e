"""The parents' corner, and naming players."""

TEXTS: dict[str, str | tuple[str, str]] = {}
