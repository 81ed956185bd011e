"""The White Unicorn through pointer events alone."""

from cloudcastle.game.rules.unicorn.moves import TaskTried
from cloudcastle.game.rules.unicorn.state import Task
from cloudcastle.game.runs.replay import turns_that_differ
from support.unicorn_player import play_until


def tries(table):
    return [e for step in table.session.steps for e in step.events if isinstance(e, TaskTried)]


def test_a_whole_game_with_skill_tasks(window):
    table = window.start_from_the_menu("white-unicorn", "standard")
    play_until(window, dt=0.6)

    assert table.summary()["won"]
    assert {tried.task for tried in tries(table) if tried.won} == set(Task)
    assert all(tried.by_skill for tried in tries(table))
    assert turns_that_differ(table) == []
    assert window.scene.board.story.figures.freed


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
    play_until(window, dt=0.6)
    assert table.summary()["won"]
    assert not any(tried.by_skill for tried in tries(table))
