"""A player's animal on its feet: the head of its portrait, on a body with a rucksack."""

import re
from functools import cache

from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.render.sprites import svg_text

_BODY = """<g stroke="{ink}" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round">
<rect x="17" y="78" width="24" height="29" rx="9" fill="#f7a8c9"/>
<path d="M36 110v13q-7 2-5 7h17v-20ZM64 110v13q7 2 5 7h-17v-20Z" fill="{fur}"/>
<path d="M66 84L80 101" stroke-width="12.8"/>
<path d="M66 84L80 101" stroke="{fur}" stroke-width="8"/>
<path d="M37 72Q29 92 29 110Q50 119 71 110Q71 92 63 72Z" fill="#b9a0ec"/>
<path d="M38 86L34 103" stroke-width="12.8"/>
<path d="M38 86L34 103" stroke="{fur}" stroke-width="8"/>
<path d="M55 90v.1M55 101v.1" stroke="#ffe08a" stroke-width="5"/></g>"""
_FURS = {
    "bunny": "#fffaf5",
    "fox": "#f9a66c",
    "owl": "#b9a0ec",
    "bear": "#c9976f",
    "frog": "#9fdc8a",
    "kitten": "#c9c6d6",
}


@cache
def standing_figure(character: str) -> str:
    portrait = svg_text(f"characters/{character}").partition(">")[2]
    head = re.sub(r'<g id="disc">.*?</g>', "", portrait, count=1, flags=re.DOTALL)
    body = _BODY.format(ink=palette.INK, fur=_FURS[character])
    return f'<svg width="100" height="134" viewBox="0 0 100 134">{body}{head}'
