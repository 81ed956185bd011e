import pytest

from support.window import Window


@pytest.fixture
def window():
    opened = Window((960, 600))
    yield opened
    opened.close()
