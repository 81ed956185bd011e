import pytest

from cloudcastle.game import table
from support.window import Window


@pytest.fixture(autouse=True)
def fixed_seed(monkeypatch):
    monkeypatch.setattr(table, "fresh_seed", lambda: 5)


@pytest.fixture
def window():
    opened = Window((960, 600))
    yield opened
    opened.close()
