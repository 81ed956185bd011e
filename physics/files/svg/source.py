"""A drawing's XML, within the limits of every file."""

import re
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree
from xml.parsers import expat

from cloudcastle.physics.documents.document import MOST_BYTES, read_bytes
from cloudcastle.physics.documents.schema import quoted
from cloudcastle.physics.errors import InputError

_OTHER_KINDS = (".dxf", ".dwg", ".ai", ".eps", ".pdf", ".cdr", ".svgz")
DRAWING_SUFFIXES = (".svg", *_OTHER_KINDS)

_PREDEFINED = dict.fromkeys(("amp", "lt", "gt", "quot", "apos"), 1)


class Refusal(Exception):
    """Why a drawing, or a shape in it, cannot be read. It follows a name in a sentence."""


def drawing_bytes(path: Path) -> bytes:
    if (suffix := path.suffix.lower()) in _OTHER_KINDS:
        raise Refusal(
            f"is a {suffix[1:].upper()} file, and only SVG is read; export it as SVG from your "
            "drawing program, or open it in Inkscape and choose File > Save As > Plain SVG"
        )
    try:
        return read_bytes(path)
    except InputError as error:
        raise Refusal(str(error).removeprefix(f"{path}: ")) from None


def root_of(data: bytes) -> ElementTree.Element:
    if len(data) > MOST_BYTES:
        raise Refusal(f"is larger than {MOST_BYTES // 1_000_000} MB")
    try:
        _check_entities(data)
        root = ElementTree.fromstring(data)
    except (expat.ExpatError, ElementTree.ParseError, LookupError, ValueError) as error:
        raise Refusal(f"is not an SVG drawing: {str(error)[:100]}") from None
    if tag_of(root) != "svg":
        raise Refusal(f"is not an SVG drawing: it starts with {quoted(tag_of(root))}")
    return root


def tag_of(element: ElementTree.Element) -> str:
    return element.tag.removeprefix("{http://www.w3.org/2000/svg}")


def _check_entities(data: bytes) -> None:
    """Adds up what each entity will swell to as it is declared, before any is written out."""
    uses = Counter(re.findall(rb"&([^&;]+);", data.replace(b"\0", b"")))
    sizes, total = dict(_PREDEFINED), len(data)

    def declared(name: str, _is_parameter: bool, value: str | None, *_: object) -> None:
        nonlocal total
        if value is None:
            raise Refusal(f"has the entity {quoted(name)}, and may not name another file")
        inner = re.findall(r"&([^#&;]+);", value)
        sizes.setdefault(name, len(value) + sum(sizes.get(each, MOST_BYTES) for each in inner))
        total += sizes[name] * (uses[name.encode()] if name.isascii() else uses.total())
        if total > MOST_BYTES:
            raise Refusal(f"has entities that swell it past {MOST_BYTES // 1_000_000} MB")

    parser = expat.ParserCreate()
    parser.EntityDeclHandler = declared
    parser.Parse(data, True)
