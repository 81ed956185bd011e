"""A damaged file is refused in clear words, or can be played on. soak/fuzz.py goes further."""

from support.fuzzing import FILES, fuzz


def test_damaged_files_are_refused_or_played_on(window):
    accepted = {fuzz(window, name, seed) for name in FILES for seed in range(10)}
    assert accepted == {True, False}
