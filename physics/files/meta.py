"""A user's own data, carried from a stack to its report as plain JSON."""

import math
import re
from collections.abc import Mapping

import numpy as np

from cloudcastle.physics.documents.document import MOST_DEPTH, Place, Quoted
from cloudcastle.physics.documents.schema import fault, quoted

_WHOLE = re.compile(r"[-+]?[0-9]+")
_DECIMAL = re.compile(r"[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?")
_NOT_FINITE = re.compile(r"[-+]?(\.(?i:nan|inf)|NaN|Infinity)")
_LONGEST_NUMBER = 100


def as_meant(value: object) -> object:
    """Gives a document's unquoted numbers and booleans their types."""
    if isinstance(value, dict):
        return {key: as_meant(item) for key, item in value.items()}
    if isinstance(value, list):
        return [as_meant(item) for item in value]
    if not isinstance(value, str) or isinstance(value, Quoted) or len(value) > _LONGEST_NUMBER:
        return value
    if _WHOLE.fullmatch(value):
        return int(value)
    if _DECIMAL.fullmatch(value):
        return float(value)
    if _NOT_FINITE.fullmatch(value):
        return float(value.replace(".", ""))
    return {"true": True, "false": False}.get(value.lower(), value)


def plain_json(value: object, place: Place = ()) -> object:
    """A copy made of JSON's types alone. For validators: it raises their faults."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, float) and not math.isfinite(value):
        raise fault(f"must be a finite number, not {value}; quote it to keep it as text", *place)
    if isinstance(value, str):
        return str(value)
    if value is None or isinstance(value, int | float):
        return value
    if len(place) >= MOST_DEPTH:
        raise fault(f"is nested more than {MOST_DEPTH} deep")
    if isinstance(value, Mapping):
        return {str(key): plain_json(item, (*place, str(key))) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain_json(item, (*place, index)) for index, item in enumerate(value)]
    raise fault(f"must be JSON data, not {quoted(value)}", *place)
