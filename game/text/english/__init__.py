"""Every text in English, by its id. A pair is the singular and the plural, for the value `n`."""

from cloudcastle.game.text.english import (
    common,
    drawing,
    forces,
    friends,
    lab,
    parents,
    puzzles,
    rules,
    smashy,
    stacking,
    unicorn,
)

TEXTS = {
    text_id: text
    for part in (
        common,
        drawing,
        forces,
        friends,
        lab,
        parents,
        puzzles,
        rules,
        smashy,
        stacking,
        unicorn,
    )
    for text_id, text in part.TEXTS.items()
}
