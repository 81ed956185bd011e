"""Words beside small pieces."""

from cloudcastle.physics import build_stack
from cloudcastle.physics.tester.labels import LEFT, RIGHT, beside


def test_a_label_is_beside_its_own_small_piece_and_within_the_stack():
    blocks = [{"box": (10, 20), "drop_at": x} for x in (-145, 0, 11)]
    pieces = build_stack([{"box": (300, 50), "drop_at": 0}, *blocks]).pieces
    base, at_the_edge, one, two = pieces
    x, y = beside(one, pieces, (30, 8), LEFT)
    assert -30 < x < -20
    assert 50 < y < 70
    assert beside(two, pieces, (30, 8), RIGHT)[0] > 31
    for piece in (base, at_the_edge, two):
        assert beside(piece, pieces, (30, 8), LEFT) is None
