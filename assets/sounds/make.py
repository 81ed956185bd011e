"""Write every effect beside this file: `python -m cloudcastle.assets.sounds.make`.

Needs `oggenc`, from vorbis-tools.
"""

import shutil
import subprocess
import sys
import zlib
from pathlib import Path

import numpy as np

from cloudcastle.assets.sounds import effects, powers, smashy
from cloudcastle.assets.sounds.instruments import RATE, Signal, band

EFFECTS = effects.EFFECTS | smashy.EFFECTS | powers.EFFECTS
LEVEL_DB = -20.0
PEAK_DB = -4.0


def loudness(signal: Signal) -> float:
    """Decibels of the loudest fifth of a second, leaving out bass that is hardly heard."""
    window = RATE // 5
    energy = np.cumsum(band(np.pad(signal, window), 120, 12_000) ** 2)
    return float(10 * np.log10(np.max(energy[window:] - energy[:-window]) / window))


def render(name: str, seed: int) -> Signal:
    """An effect at its loudness, or as near as the peak limit allows."""
    effect = EFFECTS[name]
    signal = effect.render(np.random.default_rng(seed))
    headroom = PEAK_DB - 20 * float(np.log10(np.abs(signal).max()))
    gain = min(LEVEL_DB + effect.trim - loudness(signal), headroom)
    # Vorbis smears an attack backwards; the padding keeps that off the first sample.
    return np.pad(signal * 10.0 ** (gain / 20), (RATE // 200, 0))


def encode(signal: Signal, path: Path, serial: int, quality: int = 5) -> None:
    """Write mono Ogg Vorbis. With a fixed stream serial, the same signal gives the same file."""
    if shutil.which("oggenc") is None:
        sys.exit("oggenc was not found: install vorbis-tools.")
    raw = ["--raw", "--raw-chan=1", "--raw-bits=16", f"--raw-rate={RATE}"]
    subprocess.run(
        ["oggenc", "--quiet", f"-q{quality}", f"--serial={serial}", *raw, "-o", str(path), "-"],
        input=np.round(signal * 32_767).astype("<i2").tobytes(),
        check=True,
    )


def main() -> None:
    for name in EFFECTS:
        # Seeded by name, so that adding an effect leaves the others as they are.
        seed = zlib.crc32(name.encode()) % 2**31
        encode(render(name, seed), Path(__file__).resolve().with_name(f"{name}.ogg"), seed)


if __name__ == "__main__":
    main()
