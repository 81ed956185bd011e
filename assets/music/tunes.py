"""The tunes, all in C major or A minor, like the effects that sound over them.

A bar is its chord, a colon, and a word for each quaver: a note, or "-" to let the last one ring.
"""

from collections.abc import Callable
from dataclasses import dataclass

from cloudcastle.assets.sounds.instruments import Signal, glockenspiel, harp, marimba

Instrument = Callable[[str, float], Signal]

CHORDS = {  # the bass, its fifth, and three notes above, voiced to move little between chords
    "C": "C3 G3 C4 E4 G4",
    "Dm": "D3 A3 D4 F4 A4",
    "Em": "E3 B3 B3 E4 G4",
    "F": "F3 C4 C4 F4 A4",
    "G": "G3 D3 B3 D4 G4",
    "Am": "A3 E3 C4 E4 A4",
}


@dataclass(frozen=True)
class Tune:
    quaver_s: float
    form: str  # its phrases in order; a capital gives the melody to the second instrument
    phrases: dict[str, str]
    figure: str  # the accompaniment: for each quaver, the places in the chord that sound
    melody: tuple[Instrument, Instrument] = glockenspiel, marimba
    backing: Instrument = marimba
    ring_s: float = 2.4
    trim_db: float = 0


MENU = Tune(
    quaver_s=0.34,
    form="abCdb",
    figure="0 - 2 3 1 - 4 3",
    phrases={
        "a": """C: E5 - G5 - C6 - G5 -  | F: A5 - C6 A5 F5 - - -
              | C: G5 - E5 G5 C5 - E5 - | G: D5 - - E5 D5 - - -""",
        "b": """C: E5 - G5 - C6 - G5 -  | F: A5 - C6 D6 C6 - A5 -
              | G: G5 - D5 E5 G5 - D5 - | C: C5 - - - - - - -""",
        "c": """Am: A5 - E5 - C5 D5 E5 - | Em: G5 - E5 - B4 - - -
              | F: A4 C5 F5 - A5 - F5 -  | C: G5 - - E5 C5 - - -""",
        "d": """Am: A5 - E5 - A5 B5 C6 - | Em: B5 - G5 - E5 - - -
              | Dm: F5 - A5 - D6 - A5 -  | G: G5 - - - D5 - - -""",
    },
)

STACKING = Tune(  # a waltz that climbs, and comes gently down
    quaver_s=0.3,
    form="abcbABcb",
    figure="0 - 23 - 34 -",
    backing=harp,
    phrases={
        "a": "C: C5 - E5 - G5 - | Em: B5 - - - G5 - | F: A5 - - G5 F5 - | G: G5 - - - D5 -",
        "b": "C: C5 - E5 - G5 - | Am: C6 - - - A5 - | G: G5 - - E5 D5 - | C: C5 - - - - -",
        "c": "F: F5 - A5 - C6 - | C: E6 - - D6 C6 - | Dm: D6 - A5 - F5 - | G: G5 - - - - -",
    },
)

SMASHY = Tune(  # a march on tiptoe
    quaver_s=0.28,
    form="abCDab",
    figure="0 - 23 - 1 - 23 -",
    melody=(marimba, glockenspiel),
    ring_s=1.1,
    phrases={
        "a": """Am: A4 - C5 - E5 E5 C5 - | Dm: D5 - F5 - D5 - - -
              | Am: C5 - E5 - A5 A5 E5 - | Em: G5 E5 B4 - E5 - - -""",
        "b": """Am: A4 - C5 - E5 E5 C5 - | Dm: D5 - F5 - A5 - - -
              | Em: G5 - E5 D5 B4 - G4 - | Am: A4 - E5 - A4 - - -""",
        "c": """C: G5 - G5 A5 G5 - E5 - | F: A5 - A5 C6 A5 - F5 -
              | C: G5 - E5 - C5 D5 E5 - | G: D5 - G5 - D5 - - -""",
        "d": """C: G5 - G5 A5 G5 - E5 - | F: A5 - C6 D6 C6 - A5 -
              | Dm: F5 - A5 - F5 E5 D5 - | Em: E5 - - - B4 - - -""",
    },
)

UNICORN = Tune(  # a canter in six-eight
    quaver_s=0.27,
    form="abcdABcb",
    figure="0 2 3 1 4 3",
    backing=harp,
    phrases={
        "a": "C: G5 - E5 G5 - C6 | G: B5 - G5 D5 - - | Am: E5 - A5 C6 B5 A5 | Em: G5 - - E5 - -",
        "b": "F: A5 - F5 A5 - C6 | C: G5 - E5 C5 - E5 | G: D5 E5 F5 G5 - D5 | C: C5 - - - - -",
        "c": "Am: C6 - - A5 - E5 | F: F5 G5 A5 C6 - - | Dm: D6 - - A5 - F5 | G: G5 A5 B5 D6 - -",
        "d": "C: E6 - C6 G5 - E5 | F: F5 - A5 C6 - A5 | Dm: F5 - E5 D5 - F5 | G: G5 - - - - -",
    },
)

LULLABY = Tune(
    quaver_s=0.44,
    form="abcbAb",
    figure="0 - 2 - 3 -",
    melody=(glockenspiel, harp),
    backing=harp,
    ring_s=3.4,
    trim_db=-3,
    phrases={
        "a": "C: G5 - - - E5 - | F: A5 - - - F5 - | C: E5 - G5 - C5 - | G: D5 - - - - -",
        "b": "Am: E5 - - - C5 - | F: F5 - - G5 A5 - | G: G5 - - - D5 - | C: C5 - - - - -",
        "c": "F: C6 - - - A5 - | Em: B5 - - - G5 - | Dm: A5 - F5 - D5 - | G: G5 - - - - -",
    },
)

TUNES = {
    "menu": MENU,
    "stacking": STACKING,
    "smashy": SMASHY,
    "white-unicorn": UNICORN,
    "lullaby": LULLABY,
}
