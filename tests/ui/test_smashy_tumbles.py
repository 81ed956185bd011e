"""The physics of Smashy's big moments shows what the rules have decided."""

import math
from dataclasses import replace
from types import SimpleNamespace

import pytest
import shapely

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.rules.smashy.play import start
from cloudcastle.game.ui.render.canvas import box
from cloudcastle.game.ui.scenes.smashy.castle import BLOCKS, Defences
from cloudcastle.game.ui.scenes.smashy.layout import Layout
from cloudcastle.game.ui.scenes.smashy.monster import Monster
from cloudcastle.game.ui.scenes.smashy.siege import Siege
from cloudcastle.game.ui.scenes.smashy.tower import PLINTH, Tower
from cloudcastle.game.ui.scenes.smashy.tumble import Tumble
from cloudcastle.game.ui.scenes.smashy.victory import TOWER, Victory
from cloudcastle.game.ui.widgets.animation import Timeline
from cloudcastle.physics.model import Piece

SILENCE = SimpleNamespace(play=lambda *_: None)


def opening(level):
    return start(GAMES["smashy"].level(level).setup, players=1)


def last_tumble(timeline, script, owner, dt=0.25):
    timeline.add(script)
    tumble = None
    while timeline.playing:
        timeline.update(dt)
        tumble = getattr(owner, "tumble", None) or tumble
    return tumble


def distances(stood, blocks):
    return [math.dist(a.pose[:2], b.pose[:2]) for a, b in zip(stood, blocks, strict=True)]


def siege_of(view, timeline):
    monster, defences = Monster(view, timeline, SILENCE), Defences(view, timeline, SILENCE)
    siege = Siege(view, monster, defences, timeline, SILENCE)
    last_tumble(timeline, siege.arrive(), siege)
    return siege, defences


@pytest.mark.parametrize("level", ["easy", "ultra"])
@pytest.mark.parametrize("damage", [1, 2, 3])
def test_a_shot_knocks_off_as_many_cubes_as_its_damage_from_a_tower_of_any_height(level, damage):
    view, timeline = opening(level), Timeline()
    tower = Tower(view, timeline, SILENCE)
    for hp in range(1, view.hp + 1):
        tower.hp, left = hp, max(0, hp - damage)
        tumble = last_tumble(timeline, tower.knock_off(damage), tower)
        assert max(distances(tumble.stood, tumble.blocks)[:left], default=0) < 2
        assert all(cube.pose.x > 0.9 * tower.size for cube in tumble.blocks[left:]), hp
        assert (tower.hp, len(tumble.blocks)) == (left, hp)


def unsupported(blocks):
    """Those from which no chain of touching blocks leads down to the ground."""
    shapes = [shapely.Polygon(Piece("", one.outline, one.pose).points) for one in blocks]
    held = [shapely.box(-9000, -10, 9000, 0)]
    for support in held:
        held += [shape for shape in shapes if shape.distance(support) < 1 and shape not in held]
    return [block for block, shape in zip(blocks, shapes, strict=True) if shape not in held]


def assert_at_rest(tumble, beside=()):
    timeline, lay = Timeline(), tumble.blocks
    last_tumble(timeline, tumble.play(timeline, SILENCE, 0.5), None)
    assert max(distances(lay, tumble.blocks)) < 2
    assert not unsupported([*lay, *beside])


@pytest.mark.parametrize("damage", [1, 2, 3])
def test_knocked_cubes_come_to_rest_on_something(damage):
    """A tumble knows nothing of the window, so it ends alike at every shape."""
    timeline = Timeline()
    for most in (2, 6, 8, 11, 12, 13, 15):
        view = opening("easy")
        tower = Tower(replace(view, setup=replace(view.setup, hp=most)), timeline, SILENCE)
        for tower.hp in range(1, most + 1):
            assert_at_rest(last_tumble(timeline, tower.knock_off(damage), tower), [PLINTH])


def test_his_tower_stands_until_it_is_shot_and_then_comes_down_under_him():
    timeline, view = Timeline(), opening("easy")
    alone = Tumble(TOWER)
    last_tumble(timeline, alone.play(timeline, SILENCE, 1), None)
    assert max(distances(TOWER, alone.blocks)) < 2
    victory = Victory(view, Monster(view, timeline, SILENCE), timeline, SILENCE)
    tumble = last_tumble(timeline, victory.topple(gloom=0), victory)
    assert max(block.pose.y for block in tumble.blocks) < tumble.stood[0].pose.y / 2
    assert_at_rest(tumble)


@pytest.mark.parametrize("size", [(1280, 800), (1900, 800), (1280, 1700)])
def test_on_a_path_of_any_length_no_tile_touches_another_or_leaves_the_field(size):
    for spaces in (4, 6, 8, 10, 12, 14, 16, 18, 20, 24, 28, 30, 36, 42):
        layout = Layout(*size, spaces)
        tiles = [box(layout.space(number), layout.tile) for number in range(spaces)]
        assert layout.tile >= 80
        assert all(layout.field.inflate(24, 24).contains(tile) for tile in tiles)
        assert all(len(tile.collidelistall(tiles)) == 1 for tile in tiles)


def test_a_breached_wall_tumbles_and_the_one_behind_it_stays():
    timeline = Timeline()
    siege, defences = siege_of(opening("first-game"), timeline)
    for left in (1, 0):
        last_tumble(timeline, siege.run_into("wall"), siege)
        tumble = last_tumble(timeline, siege.bounce_off(), siege)
        assert sum(moved > 30 for moved in distances(tumble.stood, tumble.blocks)) >= 3
        assert defences.counts["wall"] == left


def test_the_castle_stands_by_itself():
    timeline, tumble = Timeline(), Tumble(BLOCKS)
    last_tumble(timeline, tumble.play(timeline, SILENCE, 2), None)
    assert max(distances(BLOCKS, tumble.blocks)) < 2


def test_the_castle_is_smashed_alike_at_any_frame_rate_and_built_up_again():
    ruins = []
    for dt in (1 / 60, 0.25):
        timeline = Timeline()
        siege, _ = siege_of(opening("easy"), timeline)
        last_tumble(timeline, siege.smash(), siege, dt)
        ruins.append(siege.blocks)
        assert sum(moved > 30 for moved in distances(BLOCKS, siege.blocks)) > len(BLOCKS) / 2
        last_tumble(timeline, siege.rebuild(), siege, dt)
        assert max(distances(BLOCKS, siege.blocks)) < 1e-6
    assert ruins[0] == ruins[1]
