"""Pieces on a ground, ready to be tested."""

from dataclasses import dataclass

from cloudcastle.physics.model import Ground, Piece

GROUND = "ground"


@dataclass(frozen=True)
class Stack:
    """Names are unique, and nothing overlaps by more than touching."""

    ground: Ground  # fixed pieces are part of it
    pieces: tuple[Piece, ...]
    name: str = ""  # of its file
    meta: object = None
