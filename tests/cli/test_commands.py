"""`simulate`, `replay`, and bad options."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from cloudcastle.game.runs.batch import wilson_interval

SIMULATE = ["simulate", "stacking", "--level", "hard", "--bot", "random", "--games", "3"]
PROGRAM = [sys.executable, "-m", "cloudcastle.game"]


@pytest.fixture(scope="module")
def simulated(tmp_path_factory):
    """The real program with two workers, started in another folder and with no display."""
    folder = tmp_path_factory.mktemp("Облака")
    command = [*PROGRAM, *SIMULATE, "--seed", "7", "--jobs", "2", "--json", "--save-dir", "games"]
    plain = {k: v for k, v in os.environ.items() if not k.startswith(("SDL", "PYGAME", "DISPLAY"))}
    plain["CLOUDCASTLE_HOME"] = str(folder)
    done = subprocess.run(command, cwd=folder, env=plain, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout, folder / "games" / "stacking-7.json"


def altered(save, change):
    content = json.loads(save.read_text())
    change(content)
    Path("altered.json").write_text(json.dumps(content))
    return "altered.json"


def release_higher(content):
    next(entry for entry in content["log"] if entry["do"] == "place")["release"][1] += 10**6


def test_simulate_prints_the_documented_json(simulated):
    report = json.loads(simulated[0])
    games, (low, high) = report.pop("games"), report.pop("win_rate_ci95")
    rate = pytest.approx(sum(game["won"] for game in games) / 3, abs=1e-4)
    heading = {"game": "stacking", "level": "hard", "bot": "random", "players": 2, "seed": 7}
    assert report == heading | {"win_rate": rate}
    assert 0 <= low <= report["win_rate"] <= high <= 1
    assert [game["seed"] for game in games] == [7, 8, 9]
    for game in games:
        assert list(game) == ["seed", "won", "winner", "reason", "turns", "stats"]
        assert " ".join(game["stats"]) == "placements falls storms crystals unicorns top_mm friends"
        assert game["winner"] is None
        assert game["won"] is (game["reason"] == "castle-finished")
        assert game["won"] is (game["stats"]["storms"] < 2)


def test_the_output_is_the_same_whatever_the_jobs(cloudcastle, simulated):
    assert cloudcastle(*SIMULATE, "--seed", 7, "--jobs", 1, "--json") == (0, simulated[0], "")


def test_a_list_of_bots_sets_the_seats_and_no_save_is_overwritten(cloudcastle):
    Path("stacking-1.json").write_text("mine")
    options = ["--bot", "random,random,random", "--games", 1, "--save-dir", "."]
    result = cloudcastle(*SIMULATE[:4], *options)
    assert "3 (random,random,random)" in result.out
    assert Path("stacking-1.json").read_text() == "mine"
    assert len(json.loads(Path("stacking-1-2.json").read_text())["seats"]) == 3


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(142, 200, (0.64, 0.77)), (0, 10, (0, 0.28))]
)
def test_the_interval_is_wilsons(wins, games, interval):
    assert wilson_interval(wins, games) == pytest.approx(interval, abs=0.005)


def test_replay_json_is_the_games_entry(cloudcastle, simulated):
    output, save = simulated
    assert json.loads(cloudcastle("replay", save, "--json").out) == json.loads(output)["games"][0]


def test_a_game_played_in_another_process_verifies(cloudcastle, simulated):
    result = cloudcastle("replay", simulated[1], "--verify")
    assert (result.status, result.err) == (0, "")
    assert result.out.split()[-2:] == ["verified", "yes"]


def test_verify_finds_a_landing_that_its_release_cannot_give(cloudcastle, simulated):
    result = cloudcastle("replay", altered(simulated[1], release_higher), "--verify", "--json")
    assert result.status == 1
    assert "another result in turn" in result.err
    assert json.loads(result.out)["seed"] == 7


def test_verify_names_another_physics_version(cloudcastle, simulated):
    save = altered(simulated[1], lambda content: content.update(physics=0))
    assert "physics version 0" in cloudcastle("replay", save, "--verify").err


def test_the_first_releases_tasks_replay_as_logged_and_verify_as_other_physics(cloudcastle):
    save = Path(__file__).parents[1] / "stored/format-1/saves/white-unicorn-finished.json"
    replayed, verified = (cloudcastle("replay", save, flag) for flag in ("--json", "--verify"))
    assert (replayed.status, json.loads(replayed.out)["reason"]) == (0, "unicorn-freed")
    assert verified.status == 1
    assert "physics version 1" in verified.err


def test_a_turn_after_the_end_is_refused(cloudcastle, simulated):
    assert "--at" in cloudcastle("replay", simulated[1], "--at", 9999, "--json").complaint()


@pytest.mark.parametrize(("text", "cause"), [("{", "not a whole save"), ('{"format": 9}', "newer")])
def test_replay_explains_a_bad_save_and_leaves_it_alone(cloudcastle, text, cause):
    Path("bad.json").write_text(text)
    complaint = cloudcastle("replay", "bad.json", "--json").complaint()
    assert "bad.json" in complaint
    assert cause in complaint
    assert Path("bad.json").read_text() == text


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("simulat", "simulat"),
        ("--colour", "--colour"),
        ("levels", "cloudcastle levels --help"),
        ("levels check", "FILE"),
        ("levels check .", "cannot be read"),
        ("levels show stacking medium", "unknown level 'medium'"),
        ("simulate", "GAME"),
        ("simulate stackin", "did you mean 'stacking'?"),
        ("simulate stacking extra", "extra"),
        ("simulate stacking --games", "--games"),
        ("simulate stacking --games many", "--games"),
        ("simulate stacking --games 0", "--games"),
        ("simulate stacking --jobs 0", "--jobs"),
        ("simulate stacking --players 0", "1 to 4 players"),
        ("simulate stacking --players 5", "1 to 4 players"),
        ("simulate stacking --bot genius", "--bot: unknown bot 'genius'"),
        ("simulate stacking --bot child,random --players 3", "names 2 seats"),
        ("simulate stacking --level Standard", "did you mean 'standard'?"),
        ("simulate stacking --level absent.yaml", "absent.yaml: cannot be read"),
        ("simulate stacking --save-dir a-file", "a-file is a file, not a folder"),
        ("play stacking --players 2 --bots 3", "--bots"),
        ("play stacking --seed 1.5", "--seed"),
        ("replay absent.json", "absent.json: cannot be read"),
        ("replay a-file --size big", "--size"),
        ("replay a-file --size 1x1", "--size"),
        ("replay a-file --at -1", "--at"),
    ],
)
def test_a_bad_option_gets_one_message_and_status_2(cloudcastle, command, message):
    Path("a-file").touch()
    assert message in cloudcastle(*command.split()).complaint()


@pytest.mark.parametrize("command", ["--version", "--help", "simulate --help", "levels --help"])
def test_version_and_help_print_to_standard_output(cloudcastle, command):
    result = cloudcastle(*command.split())
    assert (result.status, result.err) == (0, "")
    assert "cloudcastle" in result.out


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_reader_that_leaves_early_is_no_failure(unbuffered):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as closed_pipe:
        done = subprocess.run(
            [*PROGRAM, "levels", "list"],
            stdout=closed_pipe,
            stderr=subprocess.PIPE,
            env=os.environ | {"PYTHONUNBUFFERED": unbuffered},
        )
    assert (done.returncode, done.stderr) == (0, b"")
