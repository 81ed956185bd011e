"""The sky friends in level files: inviting them, and the stack in which each shows its trait."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from cloudcastle.game.protocol import Level
from cloudcastle.game.rules.stacking.friends import MOST_INVITED
from cloudcastle.physics.documents.document import parse_document
from cloudcastle.physics.files.stacks import stack_in
from cloudcastle.physics.model import Stack


def invited_to(level: Level) -> list[object]:
    invited = level.content.get("friends")
    return invited if isinstance(invited, list) else []


def inviting(level: Level, friends: Iterable[object]) -> dict[str, object]:
    """The change to a level that has these, names or drawn pieces, as far as it has room."""
    clouds = sum(bool(piece.face and piece.face.is_cloud) for piece in level.setup.pieces)
    each_once: list[object] = []
    for friend in friends:
        each_once += [friend] * (friend not in each_once)
    return {"friends": each_once[: min(clouds, MOST_INVITED)]}


@cache
def arrival_of(friend: str) -> Stack:
    file = files("cloudcastle.levels") / "friends" / "arrivals" / f"{friend}.yaml"
    return stack_in(parse_document(file.read_text(encoding="utf-8"), file.name))
