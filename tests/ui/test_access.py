"""The settings for sight and motion, and that nothing flashes."""

import numpy as np
import pygame
import pytest

from cloudcastle.game.protocol import Tasks
from cloudcastle.game.rules.smashy.state import Face
from cloudcastle.game.rules.stacking.state import Back, Phase
from support import smashy_player
from support.stacking_player import open_game, pick_up_a_piece, place_over_the_edge, play_until

pytestmark = pytest.mark.painted

FPS = 30


def screen(window):
    return pygame.image.tobytes(window.screen, "RGB")


def brightness(surface):
    """The relative luminance of each of 24 patches, each smaller than the area that WCAG counts."""
    patches = pygame.surfarray.array3d(pygame.transform.smoothscale(surface, (6, 4))) / 255
    return (patches**2.2 @ (0.2126, 0.7152, 0.0722)).ravel()


def most_flashes_a_second(frames):
    """A flash is a rise and a fall, each of a tenth of white or more."""
    most = 0
    for patch in np.array(frames).T:
        turns, low, high, rising = [], patch[0], patch[0], None
        for frame, level in enumerate(patch):
            low, high = min(low, level), max(high, level)
            if (rising is not True and level - low >= 0.1) or (
                rising is not False and high - level >= 0.1
            ):
                turns.append(frame)
                rising, low, high = bool(level - low >= 0.1), level, level
        most = max([most, *(sum(t <= u < t + FPS for u in turns) // 2 for t in turns)])
    return most


def filmed(window, seconds):
    frames = []
    for _ in range(round(seconds * FPS)):
        window.scene.timeline.hurry()
        window.frame(dt=1 / FPS)
        frames.append(brightness(window.screen))
    return frames


def test_the_flash_counter_counts_a_strobe():
    assert most_flashes_a_second([[frame // 3 % 2] for frame in range(90)]) == 5


def test_a_storm_and_a_lost_game_do_not_flash(window):
    open_game(window, backs=(Back.STORM,) * 8, storms_to_lose=1)
    pick_up_a_piece(window)
    place_over_the_edge(window)
    window.pick(window.cues[0].key)
    assert most_flashes_a_second(filmed(window, 4)) <= 3
    assert window.scene.table.is_over


@pytest.mark.parametrize(
    ("game", "setup"),
    [("smashy", {"die": (Face.THUNDER, Face.STEP_1)}), ("white-unicorn", {"tasks": Tasks.DICE})],
)
def test_hurried_play_at_double_speed_does_not_flash(window, game, setup):
    window.stage.settings.speed = 2
    window.open_game(game, "first-game", bots=("expert", "expert"), **setup)
    window.until(lambda: window.scene.table.view.turns)
    assert most_flashes_a_second(filmed(window, 12)) <= 3


def test_with_reduced_motion_a_waiting_screen_is_still(window):
    open_game(window)
    play_until(window, Phase.ROLL)
    for reduced in (False, True):
        window.stage.settings.reduced_motion = reduced
        window.wait(1.2)
        before = screen(window)
        window.wait(0.4)
        assert (screen(window) == before) == reduced


def test_high_contrast_sets_the_pale_castle_off_from_the_sky(window):
    open_game(window)
    at = window.pixel(window.scene.board.layout.places.middle + (250, 120))
    pale = window.screen.get_at(at).grayscale().r
    window.stage.settings.high_contrast = True
    window.frame()
    assert window.screen.get_at(at).grayscale().r < pale - 40


def test_the_large_pointer_is_set_and_taken_away(window, monkeypatch):
    pointers = []
    monkeypatch.setattr(pygame.mouse, "set_cursor", pointers.append)
    for large in (True, False):
        window.stage.settings.large_pointer = large
        window.wait(0.3)
    assert [pointer.type for pointer in pointers] == ["color", "system"]
    assert pointers[0].data[1].width >= 64


def test_speed_shortens_animations_but_not_the_look_at_a_missed_pair(window):
    window.stage.settings.speed = 2
    window.open_game("smashy", "easy", die=(Face.STEP_1,))
    window.pick("die")
    window.wait(1.3)  # at normal speed the die and one stomp take 1.7 s
    assert window.cues
    for _ in range(2):
        window.until(lambda: window.cues)
        window.pick(smashy_player.next_pick(window, matching=False))
    window.wait(window.stage.settings.look_s - 0.1)
    assert list(window.scene.board.story.tiles.turned.values()) == [1, 1]


def test_with_hints_off_there_is_no_light_bulb(window):
    window.stage.settings.hints = False
    open_game(window)
    pick_up_a_piece(window)
    assert "hint" not in window.targets
