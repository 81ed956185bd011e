"""Runs the examples in the manual, a page at a time and in order, in an empty folder."""

import re
import shlex
from pathlib import Path

import pytest

from cloudcastle import physics
from cloudcastle.game.cli.commands import run
from cloudcastle.physics.files.stacks import EXAMPLES

DOCS = Path(__file__).parent.parent / "docs"
MANUAL = (DOCS / "stability.md").read_text(encoding="utf-8")


def blocks(text, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def pages_with(language):
    texts = {page.name: page.read_text(encoding="utf-8") for page in sorted(DOCS.glob("*.md"))}
    found = {name: blocks(text, language) for name, text in texts.items()}
    return [pytest.param(some, id=name) for name, some in found.items() if some]


def runs_without_a_window(words):
    """Developers' commands, such as the benchmarks, are not run either."""
    if words[:1] != ["cloudcastle"] or words[1:2] in ([], ["play"], ["lab"]):
        return False
    return words[1] != "replay" or bool({"--verify", "--json", "--picture"} & set(words))


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("scripts", pages_with("sh"))
def test_the_commands_succeed(scripts, capsys):
    for line in "".join(scripts).splitlines():
        command, _, target = line.partition(" > ")
        words = shlex.split(command, comments=True)
        if runs_without_a_window(words):
            status, (out, err) = run(words[1:]), capsys.readouterr()
            assert (status, err) == (0, ""), line
            if target:
                Path(target).write_text(out, encoding="utf-8")


@pytest.mark.parametrize("scripts", pages_with("python"))
def test_the_python_examples_hold(scripts):
    for script in scripts:
        exec(script, {})


def test_the_sample_output_is_what_the_command_prints(capsys):
    def without_shift(text):  # its last digit depends on the processor
        return text.partition("largest shift")[0]

    run(["stability", "tower"])
    assert without_shift(capsys.readouterr().out) == without_shift(blocks(MANUAL, "text")[0])


def test_the_teachers_ruler_has_the_margin_that_the_manual_gives(capsys):
    Path("ruler.yaml").write_text(blocks(MANUAL, "yaml")[1], encoding="utf-8")
    assert run(["stability", "ruler.yaml", "--trials", "0"]) == 0
    said = capsys.readouterr().out
    assert "6.6 mm inside" in said  # (20 g * 50 - 8.15 g * 100) / 28.15 g
    assert re.search(r"can carry +10 g", said)


def test_the_sample_stack_stands_and_every_public_name_is_described():
    Path("sample.yaml").write_text(blocks(MANUAL, "yaml")[0], encoding="utf-8")
    report = physics.check_stack(physics.load_stack("sample.yaml"), trials=0)
    assert report.verdict == "stands"
    for name in [*report.as_json(), *physics.__all__, *EXAMPLES]:
        assert re.search(rf"^\| (`\w+`, )?`{name}[`(]", MANUAL, re.MULTILINE), name


@pytest.mark.parametrize("page", [*sorted(DOCS.glob("*.md")), *sorted(DOCS.parent.glob("*.md"))])
def test_every_link_leads_to_a_file_and_a_heading(page):
    for link in re.findall(r"\]\((?!http)(.*?)\)", page.read_text(encoding="utf-8")):
        name, _, anchor = link.partition("#")
        target = page.parent / (name or page.name)
        assert target.is_file(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            slugs = [re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings]
            assert anchor in slugs, link
