"""`cloudcastle stability`."""

import csv
import json
import os
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageSequence

from cloudcastle import physics
from cloudcastle.game.catalog import GAMES
from cloudcastle.game.cli.stack_trials import shared_out
from cloudcastle.game.table import Table, seats_for

QUICK = ("--trials", 0)
KEYS = "file stands fallen max_shift_mm equilibrium tilt_deg weakest failure survival verdict"
KEYS += " moving contact warnings method outcome settled_mm balance topple_deg"
KEYS += " margin_mm classic_tilt_deg load_factor mass_g size_mm build_order"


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
        ({"at": [0, 35]}, 1, ["it falls", "nothing holds it up", "floating by 15 mm"]),
        ({"at": [0, 21]}, 1, ["it settles", "1.0 mm", "--settle"]),
    ],
)
def test_people_are_told_whether_which_and_why(cloudcastle, changes, status, phrases):
    result = cloudcastle("stability", write("a.json", **changes), "--trials", 2)
    assert result.status == status
    assert [phrase for phrase in phrases if phrase not in result.out] == []


SHAPES = st.sampled_from(
    [
        {"box": [40, 10]},
        {"box": [10, 30]},
        {"polygon": [[0, 0], [9, 20], [-9, 20]]},
        {"circle": {"radius": 8}},
    ]
)
PLACES = st.fixed_dictionaries(
    {"drop_at": st.sampled_from([0, 5, 20, 26]), "angle": st.sampled_from([0, 0, 4])}
)


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.builds(dict.__or__, SHAPES, PLACES), min_size=1, max_size=3),
    st.sampled_from([(), ("--settle",), ("--method", "statics")]),
)
def test_the_first_line_the_picture_the_json_and_the_status_agree(cloudcastle, pieces, options):
    Path("a.json").write_text(json.dumps({"pieces": pieces}))
    said = cloudcastle("stability", "a.json", "--picture", "a.svg", *options, *QUICK)
    written = cloudcastle("stability", "a.json", "--json", *options, *QUICK)
    (report,) = lines(written)
    verdict = report["verdict"]
    title = "It is marginal" if verdict == "marginal" else f"It {verdict}"
    assert said.out.startswith(f"a.json: {title.lower()}.")
    assert title in ElementTree.parse("a.svg").getroot().itertext()
    assert said.status == written.status == (verdict != "stands")
    if report["outcome"] and verdict != "marginal":
        assert report["outcome"] == verdict.replace("stands", "stays")
        assert report["stands"] == (verdict == "stands")


def test_an_order_is_told_numbered_and_built(cloudcastle):
    said = cloudcastle("stability", "arch", "--order", "--picture", "a.svg", *QUICK).out
    assert '"left-3" + "right-3" + "keystone"' in said
    assert "more hands or a prop" in said
    numbers = [it for it in ElementTree.parse("a.svg").getroot().itertext() if it.isdigit()]
    assert sorted(numbers[::2]) == list("1234555")  # each is drawn on a halo of itself
    cloudcastle("stability", "tower", "--order", "--picture=a.gif", "--size=320x200", *QUICK)
    with Image.open("a.gif") as film:
        sky, covered = film.convert("RGB").getpixel((1, 100)), []
        for frame in ImageSequence.Iterator(film):
            if frame.info["duration"] > 100:  # it pauses on the whole stack, and after each step
                column = frame.convert("RGB").crop((160, 0, 161, 200))
                covered.append(sum(count for count, it in column.getcolors() if it != sky))
    assert len(covered) == 7
    assert covered[1:] == sorted(set(covered[1:]))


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
    monkeypatch.setattr("cloudcastle.physics.tester.report.Report", lambda *_, **__: 1 / 0)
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
        ("tower --shake-deg -1", "--shake-deg"),
        ("tower --settle --tolerance-mm nan", "--tolerance-mm"),
        ("tower --method guess", "--method"),
        ("tower --method statics --tilt", "needs the simulation"),
        ("tower --csv --json", "either"),
        ("tower --plain", "needs --picture"),
        ("tower --picture a.png --size 9x9", "--size"),
        ("falls --picture a.gif --size 7680x4320", "at most as many pixels as 3840x2160"),
        ("tower --at 1", "is no saved game"),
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


def test_csv_has_a_row_for_each_file_and_no_formulas(cloudcastle):
    files = write("=a.json", name="=1+1", meta={"n": 7}), write("bad.json", box=[1])
    result = cloudcastle("stability", *files, "--csv", "--method", "statics", "--jobs", 1)
    good, bad = csv.DictReader(result.out.splitlines())
    assert (good["file"], good["weakest"], good["meta"]) == ("'=a.json", "'=1+1", '{"n": 7}')
    assert (good["verdict"], good["stands"], good["tilt_left_deg"]) == ("stands", "", "14.036")
    assert (result.status, bad["verdict"], "pieces[1].box" in bad["error"]) == (2, "", True)


def test_a_fixed_piece_is_named_to_people_and_is_the_ground_to_scripts(cloudcastle):
    shelf = {"name": "shelf", "box": [80, 10], "at": [0, 50], "fixed": True}
    Path("a.json").write_text(json.dumps({"pieces": [shelf, {"box": [10, 40], "drop_at": 0}]}))
    assert 'where "2" meets "shelf"' in cloudcastle("stability", "a.json", *QUICK).out
    assert lines(cloudcastle("stability", "a.json", "--json", *QUICK))[0]["contact"][1] == "ground"


def test_a_deep_overlap_is_refused_unless_it_may_settle(cloudcastle):
    assert cloudcastle("stability", write("a.json", at=[0, 19.5]), *QUICK).status == 1
    file = write("a.json", at=[0, 18.5])
    assert "--settle" in cloudcastle("stability", file).complaint()
    assert cloudcastle("stability", file, "--settle", *QUICK).status == 0
    assert "0.3 mm" in cloudcastle("stability", file, "--settle", "--tolerance-mm", 0.3).complaint()


def test_a_saved_game_is_tested_at_its_end_or_after_a_turn(cloudcastle):
    game = GAMES["stacking"]
    table, counts = Table.new(game, game.level("easy"), seats_for(["child"]), 1), {}
    while len(table.view.standing) < 3:
        table.act(table.bot_thought()())
        counts.setdefault(table.view.turns, len(table.view.standing))
    Path("game.json").write_text(table.save().text())
    assert lines(cloudcastle("stability", "game.json", "--json", *QUICK))[0]["verdict"] == "stands"
    assert len(physics.load_stack("game.json").pieces) == 3
    turn = next(turn for turn, count in counts.items() if count == 1)
    cloudcastle("stability", "game.json", "--at", turn, "--picture=a.svg", "--plain", *QUICK)
    assert Path("a.svg").read_text().count("<title>") == 1
    assert "no piece stands" in cloudcastle("stability", "game.json", "--at", 0).complaint()
    assert "has only" in cloudcastle("stability", "game.json", "--at", 999).complaint()


def test_an_svg_keeps_a_name_as_text_and_shows_the_margin(cloudcastle):
    cloudcastle("stability", write("a.json", name="<b>&"), "--picture", "a.svg", *QUICK)
    texts = list(ElementTree.parse("a.svg").getroot().itertext())
    assert {"<b>&", "5.0 mm"} <= set(texts)


@pytest.mark.parametrize("suffix", ["png", "svg", "gif"])
def test_a_plain_picture_is_the_same_whatever_the_answer(cloudcastle, suffix):
    ramp = {"box": [200, 10], "at": [0, 80], "angle": 20, "fixed": True}
    pieces, seen = [ramp, {"box": [40, 10], "drop_at": 0, "angle": 20}], {}
    for friction in (0.1, 0.9):
        Path("a.json").write_text(json.dumps({"friction": friction, "pieces": pieces}))
        options = f"--picture=a.{suffix}", "--plain", "--size=224x224"
        status = cloudcastle("stability", "a.json", *options, *QUICK).status
        seen[status] = Path(f"a.{suffix}").read_bytes()
    assert seen[0] == seen[1]


def test_a_gif_shows_the_fall(cloudcastle):
    cloudcastle("stability", "falls", "--picture", "a.gif", "--size", "320x200", *QUICK)
    with Image.open("a.gif") as film:
        assert (film.size, film.n_frames > 20) == ((320, 200), True)
        first = film.convert("RGB")
        film.seek(film.n_frames - 1)
        changed = ImageChops.difference(first, film.convert("RGB")).getbbox()
        assert changed[3] > 150  # down to the table


def test_long_trials_are_announced_and_shared_out_without_changing_the_answer(capsys):
    stack = physics.load_stack("harmonic-overhang")
    test = physics.check_stack(stack, trials=8, seed=3)
    stood = shared_out(test, done=0, each_s=60, processes=2, verdict="It stands.")
    assert stood / 8 == physics.check_stack(stack, trials=8, seed=3).survival
    assert "It stands. The shaken copies will take about 4 minutes" in capsys.readouterr().err


def test_a_drawing_is_tested_at_the_width_given_or_says_what_was_assumed(cloudcastle):
    blocks = '<rect y="48" width="96" height="48"/><rect x="24" width="48" height="47.5"/>'
    Path("toy.svg").write_text(f'<svg viewBox="0 0 96 96">{blocks}</svg>')
    assumed = cloudcastle("stability", "toy.svg", *QUICK)
    assert assumed.status == 0 and "96 pixels to the inch" in " ".join(assumed.out.split())
    report = json.loads(cloudcastle("stability", "toy.svg", "--width-mm=48", "--json", *QUICK).out)
    assert (report["verdict"], report["warnings"]) == ("stands", [])
    assert report["size_mm"] == pytest.approx([48, 47.75], abs=0.05)
