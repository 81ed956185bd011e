"""Checks a document against a pydantic model, and words the first fault for a person."""

import difflib
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic_core import ErrorDetails, PydanticCustomError

from cloudcastle.physics.documents.document import Document, Place, plain_key
from cloudcastle.physics.errors import NewerFile

Model = TypeVar("Model", bound=BaseModel)

_MOST_LISTED = 20


@dataclass
class Reading:
    """What validators know of the file that they are in."""

    folder: Path | None = None
    unit_mm: float = 1.0
    notes: list[str] = field(default_factory=list)  # of what was assumed

    @classmethod
    def of(cls, info: ValidationInfo) -> "Reading":
        return info.context or cls()


def fault(cause: str, *place: str | int) -> PydanticCustomError:
    """For validators to raise. `place` leads from the value being checked to the culprit."""
    return PydanticCustomError("fault", "{cause}", {"cause": cause, "place": place})


def quoted(value: object) -> str:
    return shortened(repr(value))


def shortened(text: str) -> str:
    return text if len(text) <= 40 else f"{text[:37]}..."


def unknown(what: str, given: object, known: Iterable[str]) -> str:
    choices = list(known)
    close = difflib.get_close_matches(str(given)[:100].lower(), choices, n=1)
    listed = ", ".join(map(shortened, choices[:_MOST_LISTED]))
    if len(choices) > _MOST_LISTED:
        listed += f" and {len(choices) - _MOST_LISTED} more"
    advice = f"did you mean {quoted(close[0])}?" if close else f"choose from {listed}"
    return f"unknown {what} {quoted(given)}; {advice}"


def choice(what: str, given: object, known: Iterable[str]) -> str:
    """The known word that `given` spells, in any case."""
    choices = {plain_key(word): word for word in known}
    if given is None:
        raise fault(f"has no value; choose from {', '.join(choices.values())}")
    if plain_key(str(given)) not in choices:
        raise fault(unknown(what, given, choices.values()))
    return choices[plain_key(str(given))]


def _typed_number(value: object) -> object:
    if not isinstance(value, str):
        return value
    with suppress(ValueError):
        return float(value)
    text = value.strip().replace("\N{MINUS SIGN}", "-")
    if re.fullmatch(r"[-+]?\d+,\d+", text):
        raise fault(f"{quoted(value)} has a comma; write decimals with a point, as in 0.5")
    try:
        return float(re.sub(r"\.(?=nan|inf)", "", text.lower()))
    except ValueError:
        return value


Number = Annotated[float, BeforeValidator(_typed_number)]
Whole = Annotated[int, BeforeValidator(_typed_number)]


class Section(BaseModel):
    """A mapping in a file. Keys may be in any case, and none may be unknown."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        fields: dict[str, object] = {}
        for key, value in given.items():
            name = plain_key(key)
            if name.isdigit() and value is None:
                raise fault("a decimal comma split a number here; write it with a point", key)
            if name not in cls.model_fields:
                raise fault(unknown("key", key, cls.model_fields), key)
            if name in fields:
                raise fault(f"{name!r} is given twice", key)
            fields[name] = value
        return fields


def check_format(document: Document, newest: int) -> None:
    """Comes before all else: a newer file may differ in any way."""
    if not isinstance(document.content, dict):
        found = "is empty" if document.content is None else "must be lines of `key: value`"
        raise document.error((), found)
    for key, value in document.content.items():
        if plain_key(key) != "format":
            continue
        version = None
        with suppress(PydanticCustomError):
            version = _typed_number(value)
        if version not in range(1, newest + 1):
            cause = f"this version of Cloudcastle reads format {newest}, not {quoted(value)}"
            error = document.error((key,), cause)
            newer = isinstance(version, int | float) and version > newest
            raise NewerFile(str(error)) if newer else error


def validated(document: Document, model: type[Model]) -> Model:
    try:
        return model.model_validate(document.content, context=Reading(document.folder))
    except ValidationError as error:
        first = error.errors(include_url=False)[0]
    place: Place = (*first["loc"], *first.get("ctx", {}).get("place", ()))
    raise document.error(place, _cause(first))


def _cause(error: ErrorDetails) -> str:
    kind, given, limits = error["type"], error["input"], error.get("ctx", {})
    if kind == "fault":
        return error["msg"]
    if kind == "missing":
        return "is missing"
    if kind == "too_long":
        return f"has {len(given)} entries, and at most {limits['max_length']} are allowed"
    if kind == "too_short":
        return f"has {len(given)} entries, and needs at least {limits['min_length']}"
    if given is None:
        return "has no value"
    wanted = {
        "int": "must be a whole number",
        "float": "must be a number",
        "finite": "must be a finite number",
        "bool": "must be true or false",
        "tuple": "must be a list",
        "list": "must be a list",
        "model": "must be a group of `key: value`",
        "dict": "must be a group of `key: value`",
    }.get(kind.split("_")[0], re.sub(r"^\w+ should", "must", error["msg"]))
    return f"{wanted}, not {quoted(given)}"
