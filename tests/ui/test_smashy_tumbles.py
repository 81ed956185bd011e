"""The physics of Smashy's big moments shows what the rules have decided."""

import math
from types import SimpleNamespace

import pytest

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.rules.smashy.play import start
from cloudcastle.game.ui.scenes.smashy.castle import BLOCKS, Defences
from cloudcastle.game.ui.scenes.smashy.monster import Monster
from cloudcastle.game.ui.scenes.smashy.siege import Siege
from cloudcastle.game.ui.scenes.smashy.tower import Tower
from cloudcastle.game.ui.scenes.smashy.tumble import Tumble
from cloudcastle.game.ui.widgets.animation import Timeline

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
    last_tumble(timeline, siege.cut(True), siege)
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
        assert all(cube.pose.x < -0.9 * tower.size for cube in tumble.blocks[left:]), hp
        assert (tower.hp, len(tumble.blocks)) == (left, hp)


def test_a_breached_wall_tumbles_and_the_one_behind_it_stays():
    timeline = Timeline()
    siege, defences = siege_of(opening("first-game"), timeline)
    for left in (1, 0):
        last_tumble(timeline, siege.run_into("wall"), siege)
        tumble = last_tumble(timeline, siege.bounce_off(), siege)
        assert sum(moved > 30 for moved in distances(tumble.stood, tumble.blocks)) >= 3
        assert defences.counts["wall"] == left


def test_the_castle_stands_by_itself():
    timeline, tumble = Timeline(), Tumble(BLOCKS, -400, 400)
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
