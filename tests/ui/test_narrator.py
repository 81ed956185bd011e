import wave

import pygame
import pytest

from cloudcastle.assets.voice.make import FOLDER, read_manifest
from cloudcastle.game.text import say, set_language
from cloudcastle.game.text.spoken import VOICED, recording_name
from cloudcastle.game.ui.audio.narrator import BREATH_S, CHANNEL
from cloudcastle.game.ui.scenes.play.scene import PlayScene
from support.window import FRAME_S

RECORDED = read_manifest(FOLDER / "en")
GAMES = ("stacking", "smashy", "white-unicorn")


@pytest.fixture
def narrator(window):
    yield window.stage.narrator
    set_language("en")


def listen(window, seconds):
    """The names of the recordings that are heard, in order. Each must be on screen throughout."""
    heard, before = [], ""
    for _ in range(round(seconds / FRAME_S)):
        line = window.stage.narrator.line
        if line and line != before:
            heard.append(recording_name(line))
        assert not line or line in window.app.canvas.written
        before = line
        window.frame()
    return heard


def playing_s(window):
    """The length of the recording that reaches the mixer next."""
    channel = pygame.mixer.Channel(CHANNEL)
    channel.stop()
    window.stage.narrator.repeat()
    window.until(channel.get_sound, dt=0)
    return channel.get_sound().get_length()


def record(path, seconds):
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(bytes(round(16000 * seconds)))


def test_the_menu_asks_once_and_the_button_and_the_key_repeat_it(window):
    assert listen(window, 4) == ["menu.choose"]
    window.click(window.targets["repeat"].area.center)
    assert listen(window, 5) == ["menu.choose"]
    window.key(pygame.K_r)
    assert listen(window, 4) == ["menu.choose"]


def test_a_name_waits_for_the_line_and_is_not_what_is_repeated(window, narrator):
    window.move(window.targets["smashy"].area.center)
    assert listen(window, 5) == ["menu.choose", "game.smashy"]
    narrator.repeat()
    assert narrator.line.text_id == "menu.choose"


def test_a_passing_pointer_names_nothing(window):
    listen(window, 3)
    for key in (*GAMES, "quit"):
        window.move(window.targets[key].area.center)
        assert listen(window, 0.3) == []
    assert listen(window, 2) == ["button.quit"]


def test_a_notice_is_heard_first_and_whole(window):
    window.stage.notices.once("notice.cannot-save")
    window.stage.go_home()
    window.frame()
    length_s = RECORDED["notice.cannot-save"]["seconds"]
    assert listen(window, length_s) == ["notice.cannot-save"]
    assert listen(window, 3)[-1] == "menu.choose"


@pytest.mark.parametrize("game", GAMES)
def test_each_players_turn_is_heard_and_every_line_has_a_recording(window, narrator, game):
    table = window.open_game(game, "first-game", bots=(None, None))
    unheard = {f"character.{seat.character}" for seat in table.seats}

    def play_on():
        if words := window.scene.words():
            assert recording_name(words) in RECORDED
        if narrator.speaking:
            unheard.difference_update(named.text_id for named in narrator.line.about)
        if window.scene.board.offers:
            window.scene.send(
                table.hint_thought()() if table.options[0].physical else table.options[0]
            )
        return not unheard

    window.until(play_on)


@pytest.mark.parametrize(
    ("muted", "hurried", "waits"),
    [(False, False, True), (True, False, False), (False, True, False)],
)
def test_a_remark_is_heard_to_its_end(window, monkeypatch, muted, hurried, waits):
    window.stage.settings.muted = muted
    window.open_game("smashy", "first-game")
    window.until(lambda: window.cues)
    scene = window.scene

    def show_event(event, show):
        scene.board.remark = say("smashy.frozen")
        yield

    monkeypatch.setattr(scene.board, "show_event", show_event)
    scene.show((object(),), None)
    if hurried:
        scene.timeline.hurry()
    window.wait(RECORDED["smashy.frozen"]["seconds"])
    assert bool(scene.board.remark) == waits
    window.wait(BREATH_S + 3 * FRAME_S)
    assert not scene.board.remark


def test_the_pause_card_and_the_lab_speak(window):
    window.pick("lab")
    assert listen(window, 3) == ["lab.take"]
    window.pick("friction")
    assert listen(window, 1) == ["lab.friction"]
    window.open_game("smashy", "first-game")
    window.pick("pause")
    assert listen(window, 1) == ["play.paused"]


@pytest.mark.parametrize("screen", ["menu", "lab", "setup", *GAMES])
def test_the_repeat_button_is_clear_of_all_else(window, screen):
    if screen in GAMES:
        window.open_game(screen, "first-game")
    elif screen != "menu":
        window.pick("lab" if screen == "lab" else "smashy")
    window.until(lambda: "repeat" in window.targets)
    others = {key: target.area for key, target in window.targets.items()}
    button = others.pop("repeat")
    if isinstance(window.scene, PlayScene):
        others["caption"] = window.scene.board.places(window.app.canvas).caption.inflate(0, 120)
    assert [key for key, area in others.items() if area.colliderect(button)] == []


@pytest.mark.parametrize(("setting", "value"), [("muted", True), ("voice_volume", 0)])
def test_silence_ends_a_line_at_once(window, narrator, setting, value):
    assert narrator.speaking
    setattr(window.stage.settings, setting, value)
    window.frame()
    narrator.repeat()
    assert not narrator.speaking


def test_the_voice_has_its_volume_and_a_channel_that_no_effect_takes(window):
    window.stage.settings.voice_volume = 0.5
    assert playing_s(window) == pytest.approx(RECORDED["menu.choose"]["seconds"], abs=0.05)
    channel = pygame.mixer.Channel(CHANNEL)
    assert channel.get_volume() == 0.5
    channel.stop()
    window.stage.sounds.play("win")
    assert not channel.get_busy()


@pytest.mark.parametrize("code", VOICED)
def test_a_language_with_a_voice_speaks_it_even_if_english_is_chosen(window, narrator, code):
    window.stage.settings.english_voice = True
    set_language(code)
    window.frame()
    narrator.say(say("menu.choose"))
    playing_s(window)
    shipped = pygame.mixer.Sound(FOLDER / code / "menu.choose.ogg")
    assert pygame.mixer.Channel(CHANNEL).get_sound().get_raw() == shipped.get_raw()


def test_another_language_is_silent_unless_the_english_voice_is_chosen(window, narrator):
    set_language("de")
    narrator.say(say("menu.choose"))
    assert not narrator.speaking
    window.stage.settings.english_voice = True
    narrator.repeat()
    assert narrator.speaking


@pytest.mark.parametrize("code", [*VOICED, "uk"])
def test_a_familys_recording_comes_first(window, narrator, home, code):
    set_language(code)
    window.frame()
    record(home / "voices" / code / "menu.choose.wav", 4)
    assert playing_s(window) == pytest.approx(4, abs=0.05)
    window.wait(3.9)
    assert narrator.speaking
    window.wait(0.5)
    assert not narrator.speaking


def test_a_broken_recording_is_skipped(window, narrator, home):
    for code in ("en", "de"):
        record(home / "voices" / code / "menu.choose.wav", 0)
        (home / "voices" / code / "menu.choose.ogg").write_text("no sound")
    assert playing_s(window) == pytest.approx(RECORDED["menu.choose"]["seconds"], abs=0.05)
    set_language("de")
    narrator.say(say("menu.choose"))
    window.until(lambda: not narrator.speaking, dt=0)


def test_a_target_that_is_named_like_the_line_neither_cuts_nor_echoes_it(window):
    window.pick("smashy")
    window.pick("rules")
    window.move(window.targets["panel", 0].area.center)
    window.wait(0.8)
    window.move((0, 400))
    assert window.stage.narrator.speaking
    window.move(window.targets["panel", 0].area.center)
    assert listen(window, 8) == [window.scene.words().text_id]


def test_an_announcement_is_captioned_and_the_scene_waits_its_turn(window, narrator):
    window.pick("lab")
    narrator.say(say("goodnight.last-game"))
    window.pick("friction")
    assert listen(window, 5) == ["goodnight.last-game", "lab.friction"]
