"""Every text in English, by its id. A pair is the singular and the plural, for the value `n`."""

from cloudcastle.game.text.english import (
    common,
    forces,
    lab,
    parents,
    rules,
    smashy,
    stacking,
    unicorn,
)

TEXTS = {
    text_id: text
    for part in (common, forces, lab, parents, rules, smashy, stacking, unicorn)
    for text_id, text in part.TEXTS.items()
}
