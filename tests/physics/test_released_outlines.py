"""Users' files place these by name, so a new shape needs a new name."""

import hashlib
from importlib.resources import files

import pytest
import yaml

RELEASED = {
    "white-cloud": "c7936f4b83bbc2c9",
    "blue-cloud": "8e31851f3455657f",
    "unicorn": "e03cf13c850565b2",
    "foal": "792800887ea00295",
    "cloud-castle": "a931da0e9758a859",
}


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_outline_never_changes(name):
    shipped = yaml.safe_load((files("cloudcastle.levels") / "outlines.yaml").read_text())
    corners = shipped["pieces"].get(name) or shipped["castles"][name]["outline"]
    spelled = repr(tuple((float(x), float(y)) for x, y in corners))
    assert hashlib.sha256(spelled.encode()).hexdigest()[:16] == RELEASED[name]
