"""The parts that screens are made of. The everyday ones can be had from here."""

from cloudcastle.game.ui.widgets.buttons import (
    BUTTON,
    CHIP_HEIGHT,
    button,
    chip,
    glow,
    liveliness,
    pickable,
    row,
    switch,
)
from cloudcastle.game.ui.widgets.glove import pointing_hand
from cloudcastle.game.ui.widgets.labels import (
    caption,
    legible,
    name_tag,
    notice,
    player_name,
    portrait,
)

__all__ = [
    "BUTTON",
    "CHIP_HEIGHT",
    "button",
    "caption",
    "chip",
    "glow",
    "legible",
    "liveliness",
    "name_tag",
    "notice",
    "pickable",
    "player_name",
    "pointing_hand",
    "portrait",
    "row",
    "switch",
]
