"""Levels at the limits of the file formats leave room for everything."""

from itertools import combinations

import pytest

from cloudcastle.game.rules.stacking.state import Back
from cloudcastle.game.ui.render.canvas import box


@pytest.mark.parametrize("storms", [6, 7, 18])
def test_storm_slots_lie_apart_and_in_sight(window, monkeypatch, storms):
    canvas, slots = window.app.canvas, {}
    draw = canvas.picture

    def note(picture, centre, width, **how):
        if picture == "stacking/tile-storm-empty":
            slots[tuple(centre)] = box(centre, width - 0.1)
        return draw(picture, centre, width, **how)

    monkeypatch.setattr(canvas, "picture", note)
    window.open_game("stacking", "standard", backs=(Back.STORM,) * 8, storms_to_lose=storms)
    assert len(slots) == storms
    assert all(map(canvas.area.contains, slots.values()))
    assert not any(one.colliderect(other) for one, other in combinations(slots.values(), 2))
