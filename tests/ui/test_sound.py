"""The effects and the music, on SDL's silent audio driver."""

import ast
from importlib.resources import files
from pathlib import Path

import numpy as np
import pygame
import pytest

from cloudcastle.assets.music.tunes import TUNES
from cloudcastle.assets.sounds.make import EFFECTS
from cloudcastle.game.catalog import GAMES
from cloudcastle.game.rules.smashy.state import Kind
from cloudcastle.game.rules.stacking.state import Back
from cloudcastle.game.ui.audio.music import DUCKED, FADE_S, Music
from cloudcastle.game.ui.render.sprites import ASSETS
from cloudcastle.game.ui.scenes.menu import MenuScene
from cloudcastle.game.ui.scenes.parents.goodnight import GoodnightScene
from cloudcastle.game.ui.scenes.smashy.story import likeness
from cloudcastle.game.userdata.settings import Settings
from support.stacking_player import open_game, pick_up_a_piece

ENDINGS = {"hop-": "123", "knock-": "123", "power-": [likeness(kind) for kind in Kind]}
ENDINGS["light-"] = [str(number) for number in range(1, 11)]
VOLUME_STEP = 1 / 128


def shipped(folder):
    return {path.stem for path in Path(ASSETS / folder).glob("*.ogg")}


def names_in(node):
    match node:
        case ast.Constant(name):
            return {name}
        case ast.IfExp(_, one, other):
            return names_in(one) | names_in(other)
        case ast.JoinedStr([ast.Constant(start), _]):
            return {start + ending for ending in ENDINGS[start]}
        case ast.Name("sound") | ast.Attribute(attr="press_sound"):
            return set()  # counted where it is given
    assert ast.unparse(node) == "str(tile.back)", "a new way to name a sound"
    return set(map(str, Back))


def named_sounds():
    for path in Path(files("cloudcastle.game.ui")).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(ast.Attribute(player, "play"), [name, *_]):
                    if ast.unparse(player).endswith("sounds"):
                        yield from names_in(name)
                case (
                    ast.Call(ast.Attribute(attr="_announce"), [_, name])
                    | ast.AnnAssign(ast.Name("press_sound"), value=name)
                    | ast.Assign([ast.Tuple([*_, ast.Name("press_sound")])], ast.Tuple([*_, name]))
                ):
                    yield from names_in(name)


def test_the_effects_that_ship_are_those_that_the_code_plays():
    assert set(named_sounds()) == shipped("sounds") == set(EFFECTS)


def test_every_game_has_a_tune():
    assert shipped("music") == set(TUNES) == {*GAMES, MenuScene.music, GoodnightScene.music}
    assert sum(path.stat().st_size for path in Path(ASSETS / "music").glob("*.ogg")) < 2e6


@pytest.fixture
def mixer():
    pygame.mixer.init(44100, channels=2)
    yield pygame.mixer
    pygame.mixer.quit()


@pytest.mark.parametrize("tune", TUNES)
def test_a_tune_is_quiet_and_loops_without_a_click_or_a_gap(mixer, tune):
    sound = mixer.Sound(ASSETS / "music" / f"{tune}.ogg")
    samples = pygame.sndarray.array(sound)[:, 0] / 2**15
    assert 45 <= sound.get_length() <= 70
    assert samples.std() < 0.07 and abs(samples).max() < 0.6
    before, after = samples[-500:], samples[:500]
    assert abs(after[0] - before[-1]) < 0.002
    assert 0.5 < after.std() / before.std() < 2


def loudness():
    return pygame.mixer.music.get_volume() if pygame.mixer.music.get_busy() else 0


def test_one_tune_fades_out_before_the_next_fades_in(window):
    window.wait(FADE_S)
    assert window.app.music.playing == "menu"
    window.pick("smashy")
    assert window.app.music.playing == "menu" and loudness() > 0
    music, heard = Music(Settings(music_volume=1)), []
    for tune in ["menu"] * 20 + ["smashy"] + [None] * 40:
        music.update(FADE_S / 10, tune, speaking=False, away=False)
        heard.append(loudness())
    assert music.playing == "smashy" and heard[19] == heard[-1] == 1 and min(heard[20:]) == 0
    assert abs(np.diff(heard)).max() <= 0.1 + VOLUME_STEP
    window.pick("play")
    window.until(lambda: window.app.music.playing == "smashy")


def test_music_follows_the_settings_the_narrator_and_the_window(mixer, monkeypatch):
    for can_deadlock in ("pause", "unpause"):
        monkeypatch.delattr(pygame.mixer.music, can_deadlock)
    settings = Settings(music_volume=0.5)
    music = Music(settings)

    def after(dt, speaking=False, away=False):
        music.update(dt, "menu", speaking, away)
        return pytest.approx(loudness(), abs=VOLUME_STEP)

    assert after(2) == 0.5
    assert after(0.3, speaking=True) == 0.5 * DUCKED
    assert after(2) == 0.5
    assert after(0, away=True) == 0
    settings.music_volume = 0.9
    assert after(0) == 0.9
    settings.muted = True
    assert after(0) == 0
    settings.muted = False
    assert after(0) == 0.9


def test_an_effect_that_is_sounding_follows_the_volume(window):
    window.stage.sounds.play("win")
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    sounding = [channel.get_sound() for channel in channels if channel.get_busy()]
    window.stage.settings.effects_volume = 0.25
    window.frame()
    assert 0.25 in [sound.get_volume() for sound in sounding]


def test_without_an_audio_device_no_tune_starts():
    pygame.mixer.quit()
    music = Music(Settings())
    music.update(1, "menu", speaking=False, away=False)
    assert music.playing is None


def test_a_refusal_is_seen_as_well_as_heard(window):
    open_game(window)
    pick_up_a_piece(window)
    window.wait(2)
    before = window.app.canvas.in_hand.centerx
    window.scene.board.holding.refuse()
    window.frame()
    assert abs(window.app.canvas.in_hand.centerx - before) > 5
    window.wait(1)
    assert window.app.canvas.in_hand.centerx == pytest.approx(before, abs=0.5)
