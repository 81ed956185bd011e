"""Small synthesised instruments. Times are in seconds and pitches in hertz."""

import math
from collections.abc import Iterable

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Signal = NDArray[np.float64]
Mode = tuple[float, float, float]
"""A way a body rings: its frequency over the pitch, its gain, its share of the ring time."""

RATE = 44_100

# Effects keep to the pentatonic, so those that overlap never clash. F and B are for the music.
_SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


def note(name: str) -> float:
    """The pitch of a note such as "G4"."""
    return 440 * math.exp2(_SEMITONES_FROM_A[name[0]] / 12 + int(name[1:]) - 4)


def clock(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def fade(signal: Signal, attack: float, release: float) -> Signal:
    """Ease in from zero and out to zero."""
    time = np.arange(len(signal)) / RATE
    rise = np.sin(np.pi / 2 * np.minimum(time / attack, 1))
    fall = np.sin(np.pi / 2 * np.minimum(time[::-1] / release, 1))
    return np.asarray(signal * (rise * fall) ** 2)


def mix(seconds: float, parts: Iterable[tuple[float, Signal]]) -> Signal:
    """Add signals, each from its start time, and damp whatever still rings at the end."""
    total = np.zeros_like(clock(seconds))
    for start, signal in parts:
        span = total[round(start * RATE) :][: len(signal)]
        span += signal[: len(span)]
    return fade(total, 0.0005, seconds / 5)


def band(signal: Signal, low: float, high: float) -> Signal:
    """Keep the frequencies between `low` and `high`, with gentle slopes."""
    size = len(signal) + RATE // 10
    hertz = np.fft.rfftfreq(size, 1 / RATE)
    gain = hertz**2 / np.sqrt((hertz**4 + low**4) * (1 + (hertz / high) ** 6))
    return np.fft.irfft(np.fft.rfft(signal, size) * gain, size)[: len(signal)]


def noise(rng: Generator, seconds: float, low: float, high: float) -> Signal:
    """A band of noise with unit power."""
    signal = band(rng.standard_normal(len(clock(seconds))), low, high)
    return signal / float(signal.std())


def room(rng: Generator, signal: Signal, wet: float = 0.2) -> Signal:
    """Add the reverberation of a small soft room, keeping the length."""
    echo = fade(noise(rng, 0.7, 200, 3000) * np.exp(-clock(0.7) / 0.13), 0.03, 0.1)
    echo *= wet / np.linalg.norm(echo)
    echo *= np.sqrt(3000 / (RATE / 2))  # Unit gain within the band, not over the whole spectrum.
    size = len(signal) + len(echo)
    tail = np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(echo, size), size)
    return fade(signal + tail[: len(signal)], 0.0005, 0.08)


def struck(pitch: float, modes: Iterable[Mode], ring: float, attack: float) -> Signal:
    """Modal synthesis: decaying sines, the longest falling by 60 dB in `ring` seconds."""
    time = clock(ring)
    total = np.zeros_like(time)
    for ratio, gain, share in modes:
        if pitch * ratio < RATE / 4:
            decay = 1000.0 ** (-time / (ring * share))
            total += gain * decay * np.sin(2 * np.pi * pitch * ratio * time)
    return fade(total, attack, ring / 10)


def marimba(name: str, ring: float = 0.7) -> Signal:
    """A tuned wooden bar under a yarn mallet."""
    modes = [(1, 1, 1), (2, 0.06, 0.6), (4, 0.25, 0.28), (9.9, 0.04, 0.09)]
    return struck(note(name), modes, ring, 0.003)


def glockenspiel(name: str, ring: float = 1.1) -> Signal:
    """A metal bar, its high partials kept low for young ears."""
    return struck(note(name), [(1, 1, 1), (2.76, 0.12, 0.35), (5.4, 0.025, 0.14)], ring, 0.002)


def harp(name: str, ring: float = 1.5) -> Signal:
    """A string plucked with the pad of a finger."""
    modes = [(k, k**-1.9, k**-0.7) for k in range(1, 8)]
    return struck(note(name), modes, ring, 0.007)


def wood(rng: Generator, pitch: float, ring: float) -> Signal:
    """A solid block: close inharmonic modes that die fast, and the tick of contact."""
    modes = [(1, 1, 1), (1.58, 0.6, 0.7), (2.31, 0.5, 0.5), (3.27, 0.3, 0.35), (4.6, 0.16, 0.25)]
    tick = noise(rng, ring, pitch, 4000) * np.exp(-clock(ring) / 0.0025)
    return struck(pitch, modes, ring, 0.0006) + 0.3 * fade(tick, 0.0006, ring / 10)


def _blown(pitch: Signal, harmonics: Iterable[float]) -> Signal:
    time = np.arange(len(pitch)) / RATE
    vibrato = 1 + 0.005 * np.minimum(time / 0.4, 1) * np.sin(2 * np.pi * 5.5 * time)
    phase = 2 * np.pi * np.cumsum(pitch * vibrato) / RATE
    return np.asarray(sum(gain * np.sin(k * phase) for k, gain in enumerate(harmonics, 1)))


def slide(first: str, last: str, seconds: float) -> Signal:
    """An ocarina that glides from one note and settles on another."""
    progress = np.minimum(clock(seconds) / (0.7 * seconds), 1)
    pitch = note(first) * (note(last) / note(first)) ** (np.sin(np.pi / 2 * progress) ** 2)
    return fade(_blown(pitch, [1, 0.14, 0.05]), seconds / 12, seconds / 2)


def horn(name: str, seconds: float) -> Signal:
    """A mellow toy horn."""
    time = clock(seconds)
    pitch = note(name) * (1 - 0.02 * np.exp(-time / 0.02))
    tone = _blown(pitch, [1, 0.5, 0.28, 0.13, 0.06, 0.02]) * (0.7 + 0.3 * np.exp(-time / 0.1))
    return fade(tone, 0.025, seconds / 3)


def drum(name: str, ring: float) -> Signal:
    """A slack skin whose pitch sags, with overtones that a laptop's speakers can carry."""
    time = clock(ring)
    tone = _blown(note(name) * (1 + 0.7 * np.exp(-time / 0.03)), [1, 0.5, 0.25, 0.1])
    return fade(tone * 1000.0 ** (-time / ring), 0.004, ring / 10)


def spring(first: str, last: str, seconds: float) -> Signal:
    """A boing: a gliding note whose wobble dies away."""
    time = clock(seconds)
    glide = note(first) * (note(last) / note(first)) ** np.sqrt(time / seconds)
    wobble = 1 + 0.2 * np.exp(-2 * time / seconds) * np.sin(2 * np.pi * 15 * time)
    tone = _blown(glide * wobble, [1, 0.4, 0.2, 0.08]) * np.exp(-3 * time / seconds)
    return fade(tone, 0.005, seconds / 4)


def hum(name: str, seconds: float) -> Signal:
    """A voice with closed lips, scooping up to its note."""
    pitch = note(name) * (1 - 0.08 * np.exp(-clock(seconds) / 0.04))
    return fade(_blown(pitch, [1, 0.3, 0.08, 0.06]), 0.04, seconds / 2)


def raspberry(name: str, seconds: float) -> Signal:
    """A buzz through flapping lips, which lifts at the end like a cheeky question."""
    time = clock(seconds)
    pitch = note(name) * (1 + 0.4 * (time / seconds) ** 4)
    buzz = _blown(pitch, [k**-0.7 for k in range(1, 16)])
    flaps = 0.2 + np.sin(np.pi * 27 * time) ** 4
    return fade(band(buzz * flaps, 180, 1800), 0.02, seconds / 5)


def puff(rng: Generator, seconds: float, pitch: float) -> Signal:
    """A pillow being patted."""
    return fade(noise(rng, seconds, pitch, 3 * pitch), seconds / 10, seconds * 0.9)
