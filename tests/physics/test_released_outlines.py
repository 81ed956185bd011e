"""Users' files place these by name, so a new shape needs a new name."""

import hashlib
from importlib.resources import files

import pytest
import yaml

from cloudcastle.physics.files.outlines import named_castles, named_outlines

RELEASED = {
    "white-cloud": "c7936f4b83bbc2c9",
    "blue-cloud": "8e31851f3455657f",
    "unicorn": "e03cf13c850565b2",
    "foal": "792800887ea00295",
    "cloud-castle": "a931da0e9758a859",
    "twin-towers": "198c8f09151c5c1a",
    "slope": "4c5327e55fa31bc6",
    "spire": "9e67945841dd4adc",
    "ice-palace": "c63bcf8f0504cef4",
    "moon-cradle": "e2e9a102fc02f7b3",
    "toadstool": "1e77695febc00f42",
}


def test_every_shipped_outline_is_pinned():
    assert {*named_outlines(), *named_castles()} == set(RELEASED)


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_outline_never_changes(name):
    shipped = yaml.safe_load((files("cloudcastle.levels") / "outlines.yaml").read_text())
    corners = shipped["pieces"].get(name) or shipped["castles"][name]["outline"]
    spelled = repr(tuple((float(x), float(y)) for x, y in corners))
    assert hashlib.sha256(spelled.encode()).hexdigest()[:16] == RELEASED[name]
