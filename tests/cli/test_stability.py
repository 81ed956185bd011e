"""`cloudcastle stability`."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from cloudcastle import physics

QUICK = ("--trials", 0)
KEYS = "file stands fallen max_shift_mm equilibrium tilt_deg weakest failure survival verdict"
KEYS += " moving contact warnings method"


def write(path, meta=None, **changes):
    """A domino of 10 x 40 mm, which tips at 14.04 degrees."""
    Path(path).parent.mkdir(exist_ok=True)
    piece = {"box": [10, 40], "at": [0, 20]} | changes
    Path(path).write_text(json.dumps({"pieces": [piece], "meta": meta}))
    return path


def lines(result):
    return [json.loads(line) for line in result.out.splitlines()]


def test_json_has_the_documented_keys_and_the_meta(cloudcastle):
    result = cloudcastle("stability", write("./a.json", {"id": "007", "n": 7}), "--json", *QUICK)
    (report,) = lines(result)
    assert (result.status, result.err, list(report)) == (0, "", [*KEYS.split(), "meta"])
    assert (report["file"], report["meta"]) == ("./a.json", {"id": "007", "n": 7})
    assert report["tilt_deg"] == pytest.approx({"left": 14.04, "right": 14.04}, abs=0.05)
    assert (report["contact"], report["survival"]) == (["1", "ground"], None)


@pytest.mark.parametrize(
    ("changes", "status", "phrases"),
    [
        ({}, 0, ["it stands", '"1" moves most', "tips", "meets the ground", "14.0 degrees"]),
        ({"box": [200, 40]}, 0, ["slides", "26.6 degrees"]),
        ({"at": [0, 25]}, 1, ["it falls", "nothing holds it up", "floating by 5 mm"]),
    ],
)
def test_people_are_told_whether_which_and_why(cloudcastle, changes, status, phrases):
    result = cloudcastle("stability", write("a.json", **changes), "--trials", 2)
    assert result.status == status
    assert [phrase for phrase in phrases if phrase not in result.out] == []


def test_one_bad_file_does_not_stop_the_rest(cloudcastle):
    Path("empty").mkdir()
    names = ["falls", write("bad.json", box=[1]), "empty", "absent.yaml", "tower"]
    result = cloudcastle("stability", *names, "--json", "--jobs", 1, *QUICK)
    reports = lines(result)
    assert (result.status, [report["file"] for report in reports]) == (2, names)
    assert [report.get("stands") for report in reports] == [False, None, None, None, True]
    assert list(reports[1]) == ["file", "error"]
    assert "bad.json, line 1, pieces[1].box" in reports[1]["error"]
    assert len(result.err.splitlines()) == 3


def test_a_fault_of_ours_costs_only_that_file(cloudcastle, monkeypatch):
    monkeypatch.setattr("cloudcastle.physics.tester.stability.check_stack", lambda *_, **__: 1 / 0)
    assert "tower: could not be tested" in cloudcastle("stability", "tower").complaint()


def test_a_folder_is_its_stack_files_as_a_table(cloudcastle):
    for name in ("b.YAML", "a.json", ".hidden.yaml", "notes.txt"):
        write(f"set/{name}", at=[0, 20 if name == "a.json" else 30])
    result = cloudcastle("stability", "set", "--jobs", 1, *QUICK)
    rows = [row.split() for row in result.out.partition("\n\n")[0].splitlines()[1:]]
    assert result.status == 1
    assert rows == [
        [str(Path("set/a.json")), "stands", "14.0", "14.0", "-", "1", "tip"],
        [str(Path("set/b.YAML")), "falls", "-", "-", "-", "1", "unsupported"],
    ]


def test_a_file_comes_before_an_example(cloudcastle):
    assert cloudcastle("stability", write("falls"), *QUICK).status == 0


@pytest.mark.parametrize("copies", [1, 2])
def test_names_print_as_text(cloudcastle, copies):
    file = write("[red]a.json", name="[bold]x[/]\x1b[2J\n", at=[0, 25])
    out = cloudcastle("stability", *[file] * copies, "--jobs", 1, *QUICK).out
    assert "[red]a.json" in out
    assert r"[bold]x[/]\x1b[2J\n" in out
    assert "\x1b" not in out


def test_workers_give_the_same_answers_and_draw_without_a_display(cloudcastle):
    stacks = ["harmonic-overhang", "falls", write("one/Falls.json"), write("two/falls-2.json")]
    options = ["stability", *stacks, "--trials", "8", "--seed", "3", "--json"]
    plain = {k: v for k, v in os.environ.items() if not k.startswith(("SDL", "PYGAME", "DISPLAY"))}
    command = [sys.executable, "-m", "cloudcastle.game", *options, "--jobs=2", "--picture=out"]
    done = subprocess.run(command, env=plain, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stdout, done.stderr) == cloudcastle(*options, "--jobs", 1)
    drawn = {path.name for path in Path("out").iterdir() if path.read_bytes()[1:4] == b"PNG"}
    assert drawn == {"harmonic-overhang.png", "falls.png", "Falls-2.png", "falls-2-2.png"}


def test_the_options_reach_the_library(cloudcastle):
    stack = physics.load_stack("harmonic-overhang")
    report = physics.check_stack(stack, trials=6, shake_mm=0.01, seed=5)
    options = ["--trials", 6, "--shake-mm", 0.01, "--seed", 5, "--json"]
    assert lines(cloudcastle("stability", "harmonic-overhang", *options)) == [report.as_json()]
    assert report.survival == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "STACK"),
        ("towr", "did you mean 'tower'?"),
        ("absent.yaml", "absent.yaml: cannot be read"),
        ("tower --trials -1", "--trials"),
        ("tower --trials 1.5", "--trials"),
        ("tower --shake-mm nan", "--shake-mm"),
        ("tower --shake-mm inf", "--shake-mm"),
        ("tower --shake-mm -1", "--shake-mm"),
        ("tower --jobs 0", "--jobs"),
        ("a.json --picture a.json", "must end in .png"),
        ("tower arch --picture both.png", "takes a folder"),
        ("tower arch --picture a.json", "takes a folder"),
        ("tower --picture a.json/tower.png", "a.json"),
    ],
)
def test_a_bad_option_gets_one_message(cloudcastle, arguments, message):
    write("a.json")
    assert message in cloudcastle("stability", *arguments.split()).complaint()
