"""JSON that says which format it is in."""

import json
from typing import Any


def versioned_json(data: bytes, newest: int) -> dict[str, Any]:
    """ValueError unless it has a format. Of a newer one, only that is given."""
    try:
        content = json.loads(data)
        version = content.get("format") if isinstance(content, dict) else None
        if type(version) is int and version > newest:
            return {"format": version}
        # Half a surrogate pair or a NaN reads, but could never be written again.
        json.dumps(content, ensure_ascii=False, allow_nan=False).encode()
    except (ValueError, RecursionError):
        raise ValueError("it is not whole JSON") from None
    if type(version) is not int or version < 1:
        raise ValueError("it has no format number")
    return dict(content)
