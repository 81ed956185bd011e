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
    "dachshund": "ea96e3e58193fd25",
    "elephant": "6ce68d3209e023a6",
    "octopus": "c73ce52bc10e305e",
    "mouse": "80379ffd28307d28",
    "crab": "3d6bcae14c8e9595",
    "giraffe": "b1efe028c514cb03",
    "hippo": "5ad17bb174140c71",
    "chick": "07fcbf1e4a8eb93d",
    "whale": "b130b4e2d98956ec",
    "monkey": "0021cbaffdd3235c",
    "penguin": "da9ba60ecdedbdd5",
    "hedgehog": "d4312161e939db73",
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
    is_circle = isinstance(corners, float)
    spelled = repr(corners if is_circle else tuple((float(x), float(y)) for x, y in corners))
    assert hashlib.sha256(spelled.encode()).hexdigest()[:16] == RELEASED[name]
