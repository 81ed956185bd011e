"""Damages a file at random: its bytes, or the values in it."""

import json
import re
from copy import deepcopy

import yaml

ODD_VALUES = (
    *(None, True, False, 0, -1, 1, 2, 7, 99, 0.5, -0.001, 1e-300, 999, -4000, 10**6, -(10**9)),
    *(2**63, 10**400, 1e308, float("inf"), float("nan")),
    *("", " ", "no", "1,5", "-3", "\0", "\n", "\ud83d", "\N{UNICORN FACE}", "{0}%s", "x" * 3000),
    *([], {}, [[]], [None], [0, 0], {"": {}}),
)
ODD_WORDS = (
    *("", "0", "-1", "7", "99", "1e-300", "1e9", "1e308", "1e999", "nan", "inf", "100%", "3em"),
    *("M", "A", "z", "Q 1", "in", "none", "skewX", "#layer1", "#clone", "other.svg#a", "x" * 3000),
)


def damaged(data, suffix, whim):
    if suffix == ".png" or whim.random() < 0.2:
        return _with_damaged_bytes(data, whim)
    if suffix == ".svg":
        return _with_damaged_attributes(data, whim)
    content = json.loads(data) if suffix == ".json" else yaml.load(data, yaml.CSafeLoader)
    for _ in range(whim.choice((1, 1, 1, 2, 3))):
        _mutate(content, whim)
    return json.dumps(content).encode()


def _with_damaged_bytes(data, whim):
    start = whim.randrange(len(data))
    end = start + whim.choice((0, 1, 1, 1, 8, len(data)))
    patches = b"", whim.randbytes(1), b"\0" * 8, b"9", b"-", b"\xed\xa0\xbd", data[start:end] * 2
    return data[:start] + whim.choice(patches) + data[end:]


def _with_damaged_attributes(data, whim):
    """Numbers, path commands, units and names, in XML that stays well formed."""
    for _ in range(whim.choice((1, 1, 2, 3))):
        start, end = whim.choice([m.span(1) for m in re.finditer(rb'="([^"]*)"', data)])
        words = [word.span() for word in re.compile(rb"[-\d.]+|[#\w]+").finditer(data, start, end)]
        start, end = whim.choice([(start, end), *words])
        data = data[:start] + whim.choice(ODD_WORDS).encode() + data[end:]
    return data


def _keys(holder):
    return list(holder) if isinstance(holder, dict) else list(range(len(holder)))


def _somewhere(holder, whim):
    """A walk down from the top, so that a long list does not draw all the damage."""
    while True:
        key = whim.choice(_keys(holder))
        if not (isinstance(holder[key], dict | list) and holder[key]) or whim.random() < 0.15:
            return holder, key
        holder = holder[key]


def _mutate(content, whim):
    if not content:
        return
    holder, key = _somewhere(content, whim)
    value, odd = holder[key], deepcopy(whim.choice(ODD_VALUES))
    match whim.randrange(9):
        case 0:
            del holder[key]
        case 1 if isinstance(holder, dict):
            holder[str(odd)] = deepcopy(value)
        case 1:
            holder.insert(key, deepcopy(value))
        case 2:
            holder[key] = deepcopy(holder[whim.choice(_keys(holder))])
        case 3 | 4 | 5 if type(value) in (int, float) and abs(value) < 10**18:
            holder[key] = whim.choice((value + 1, value - 1, -value, value * 10, value * 10**5, 0))
        case _:
            holder[key] = odd
