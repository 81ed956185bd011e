"""The picture pages of the rules."""

TEXTS: dict[str, str | tuple[str, str]] = {}
