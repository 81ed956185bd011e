"""The White Unicorn through pointer events alone."""

import pygame
from pygame import Vector2

from cloudcastle.game.protocol import Tasks
from cloudcastle.game.rules.unicorn.moves import Move, MoveTroll, TaskTried
from cloudcastle.game.rules.unicorn.state import Task
from cloudcastle.game.runs.replay import turns_that_differ
from support.unicorn_player import play_until


def tries(table):
    return [e for step in table.session.steps for e in step.events if isinstance(e, TaskTried)]


def test_a_whole_game_with_skill_tasks(window):
    table = window.start_from_the_menu("white-unicorn", "standard")
    play_until(window)

    assert table.summary()["won"]
    assert {tried.task for tried in tries(table) if tried.won} == set(Task)
    assert all(tried.by_skill for tried in tries(table))
    assert turns_that_differ(table) == []
    assert window.scene.board.story.figures.freed == 1


def test_a_whole_game_with_dice_and_every_option_shows_what_the_rules_do(window, monkeypatch):
    for key in (
        "white-unicorn",
        ("level", "standard"),
        "cave-stars",
        "challenge",
        "flying",
        "troll-block",
    ):
        window.pick(key)
    for seat in (0, 0, 1, 1):  # from skill, past hard, to dice
        window.pick(("choice", seat))
    window.pick("play")
    table, story = window.scene.table, window.scene.board.story
    setup, fly_to = table.level.setup, story.figures.match
    assert all((setup.cave_stars, setup.challenge, setup.flying, setup.troll_block))

    def compare(view):
        spaces = [*(princess.space for princess in view.princesses), *view.trolls]
        walkers = [*story.figures.pawns, *story.figures.trolls]
        assert [walker.at for walker in walkers] == [setup.kingdom.named[s].at for s in spaces]
        for shown, real in zip(story.princesses, view.princesses, strict=True):
            assert sorted(shown.cards + shown.treasures) == sorted(real.cards + real.treasures)
        return fly_to(view)

    monkeypatch.setattr(story.figures, "match", compare)
    play_until(window)
    assert table.summary()["won"]
    assert not any(tried.by_skill for tried in tries(table))


def test_every_reachable_space_glows_and_can_be_hit(window):
    table = window.open_game("white-unicorn", "standard", bots=(None, None), tasks=Tasks.DICE)
    for phase, kind in (("move", Move), ("trolls", MoveTroll)):
        play_until(window, lambda view, phase=phase: view.phase == phase)
        assert {cue.key for cue in window.cues} == {o for o in table.options if isinstance(o, kind)}
        for cue in window.cues:
            assert window.app.canvas.target_at(Vector2(cue.area.center)) is cue


def test_the_hint_points_at_one_of_the_moves(window):
    table = window.open_game("white-unicorn", "standard", bots=(None, None), tasks=Tasks.DICE)
    play_until(window, lambda view: view.phase == "move" and len(table.options) > 1)
    window.pick("hint")
    window.until(lambda: window.scene.board.hint)
    assert window.scene.board.hint in table.options


def test_pausing_stops_a_task(window):
    window.open_game("white-unicorn", "standard", bots=(None, None), tasks=Tasks.SKILL)
    play_until(window, lambda _: window.scene.board.task)
    task = window.scene.board.task
    window.until(lambda: task.best_moment, dt=0.04)
    window.frame(pygame.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE), dt=0)
    for _ in range(20):
        window.frame()
        assert task.best_moment
