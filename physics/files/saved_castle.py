"""The castle in a saved game of Cloud Stacking, as a stack file would give it.

The game's own reader replays the log through the rules, which `physics` may not import.
"""

import math
from typing import Any

from pydantic import BaseModel, ConfigDict

from cloudcastle.physics.documents.document import Document
from cloudcastle.physics.documents.schema import check_format, quoted, validated
from cloudcastle.physics.files.drawn import CastleEntry, DrawnPiece
from cloudcastle.physics.model import centroid

NEWEST_SAVE_FORMAT = 3


class _Part(BaseModel):
    """What does not bear on the castle is left to the game's own reader."""

    model_config = ConfigDict(defer_build=True)


class _Standing(_Part):
    name: str
    pose: tuple[int, int, int, bool]  # micrometres and microradians


class _Snapshot(_Part):
    standing: tuple[_Standing, ...]


class _Level(_Part):
    castle: CastleEntry
    white_cloud: DrawnPiece | None = None
    blue_cloud: DrawnPiece | None = None
    friends: tuple[str | DrawnPiece, ...] = ()


class _Save(_Part):
    level: _Level
    snapshot: _Snapshot


def is_save(document: Document) -> bool:
    return isinstance(document.content, dict) and document.content.keys() >= {"log", "snapshot"}


def as_stack(document: Document) -> Document:
    check_format(document, NEWEST_SAVE_FORMAT)
    assert isinstance(document.content, dict)
    if (game := document.content.get("game")) != "stacking":
        cause = f"is a saved game of {quoted(game)}, and only Cloud Stacking has a castle"
        raise document.error((), cause)
    save = validated(document, _Save)
    if not save.snapshot.standing:
        raise document.error((), "no piece stands in the castle at that point of the game")
    pieces = [_entry(standing, save.level) for standing in save.snapshot.standing]
    return Document(document.source, {"ground": {"castle": save.level.castle}, "pieces": pieces})


def _entry(standing: _Standing, level: _Level) -> dict[str, Any]:
    x_um, y_um, angle_urad, flip = standing.pose
    place = {
        "name": standing.name,
        "at": (x_um / 1e3, y_um / 1e3),
        "angle": math.degrees(angle_urad / 1e6),
        "flip": flip,
    }
    kind = standing.name.rpartition("-")[0]
    clouds = {"white-cloud": level.white_cloud, "blue-cloud": level.blue_cloud}
    invited = {f"drawing-{number}": one for number, one in enumerate(level.friends, 1)}
    if standing.name in level.friends:
        return place | {"piece": standing.name}
    if kind not in clouds and standing.name not in invited:
        return place | {"piece": "foal" if standing.name == "rosalie" else "unicorn"}
    if isinstance(drawn := invited.get(standing.name) or clouds[kind], DrawnPiece):
        cx, cy = centroid(drawn.outline)
        corners = [(x - cx, y - cy) for x, y in drawn.outline]
        return place | {"polygon": corners, "colour": drawn.colour, "ink": drawn.ink}
    return place | {"piece": kind}
