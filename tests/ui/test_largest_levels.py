"""Levels at the limits of the file formats leave room for everything."""

from itertools import combinations

import pytest
from pygame import Vector2

from cloudcastle.game.rules.stacking.state import Back
from cloudcastle.game.ui.render.canvas import box

SMALL = "die: [1], hp: 1"
LEVELS = {
    "most tiles": (
        "stacking",
        "extends: standard, tiles: {white_cloud: 8, blue_cloud: 8, unicorn: 2, crystal: 2},"
        " backs: {storm: 16, sun: 0}, pieces: {white_cloud: 8, blue_cloud: 8, unicorn: 4}",
    ),
    "fewest tiles": (
        "stacking",
        "extends: standard, tiles: {white_cloud: 0, blue_cloud: 0, unicorn: 1, crystal: 1},"
        " backs: {storm: 0, sun: 0}, storms_to_lose: never, crystals: 1",
    ),
    "longest path": ("smashy", "extends: ultra, shields: 4, walls: 4"),
    "shortest path": ("smashy", f"pairs: {{rain_bow: 1}}, path: {{columns: 2, rows: 2}}, {SMALL}"),
    "narrow path": ("smashy", f"pairs: {{rain_bow: 5}}, path: {{columns: 2, rows: 6}}, {SMALL}"),
    "flat path": ("smashy", f"pairs: {{rain_bow: 6}}, path: {{columns: 7, rows: 2}}, {SMALL}"),
}


@pytest.mark.parametrize(("game", "keys"), LEVELS.values(), ids=LEVELS)
def test_every_tile_is_in_sight_and_can_be_picked(window, tmp_path, game, keys):
    (level := tmp_path / "level.yaml").write_text(f"{{format: 2, game: {game}, {keys}}}")
    table = window.open_game(game, str(level), bots=(None,) * 4)
    while not any(hasattr(option, "tile") for option in table.options):
        window.until(lambda: window.cues)
        window.pick(window.cues[0].key)
        window.until(lambda: window.cues)
    canvas = window.app.canvas
    assert len(window.cues) == len(table.options)
    for tile in window.cues:
        assert canvas.area.contains(tile.area)
        assert canvas.target_at(Vector2(tile.area.center)) is tile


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
