from typing import NamedTuple

import pytest

from cloudcastle.game.cli.commands import run


class Result(NamedTuple):
    status: int
    out: str
    err: str

    def complaint(self):
        """The one message that bad input gets."""
        assert (self.status, self.out) == (2, "")
        (line,) = self.err.splitlines()
        assert line.startswith("cloudcastle: ")
        return line


@pytest.fixture
def cloudcastle(capsys, tmp_path, monkeypatch):
    """Runs a command in an empty folder."""
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: Result(run(list(map(str, arguments))), *capsys.readouterr())
