"""Bring the recordings up to date: `python -m cloudcastle.assets.voice.make VOICES`.

`VOICES` is the folder of Kokoro's voices. `docs/languages.md` says how to get it, and the tools.
"""

import argparse
import json
import re
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np

from cloudcastle.assets.voice import kokoro
from cloudcastle.game.text.languages import ENGLISH
from cloudcastle.game.text.spoken import VOICED, spoken_texts

Manifest = dict[str, dict[str, Any]]
Recorder = Callable[[str, Path], float]  # writes the words to the file, and returns their seconds

FOLDER = Path(__file__).resolve().parent
LEVEL, PEAK, SILENCE = 0.11, 0.85, 0.005  # of full scale
MARGIN = kokoro.RATE // 20
COMPRESSION = 0.93  # about 24 kbit/s

# Patterns of whole words that espeak-ng misreads, and spellings that it reads rightly.
RESPELLED = {
    "en": {"Rain-Bow": "Rainbow", "Kitten": "Kittin"},
    "es": {"Rosalie": "Rosalí", "Cloudcastle": "Claudcásel", "saves": "seivs", "damaged": "dámich"},
    "fr": {
        "trolls?": "trolle",
        "barrent": "barre",
        "(?<=de )plus(?! [a-z])|(?<=en )plus": "plusse",
        "oups": "oupsse",
        "pose": "pause",
        "rose": "rauze",
        "saves": "sèvze",
    },
}


def pronounced(text: str, code: str) -> str:
    """The voice trails off without a closing mark."""
    for word, spelling in RESPELLED[code].items():
        text = re.sub(rf"\b(?:{word})\b", spelling, text, flags=re.IGNORECASE)
    return text if text.endswith((".", "!", "?")) else f"{text}."


def read_manifest(folder: Path) -> Manifest:
    path = folder / "manifest.json"
    return json.loads(path.read_bytes()) if path.exists() else {}


def outdated(folder: Path, texts: dict[str, str], code: str = ENGLISH) -> list[str]:
    """The recordings that are missing, or were made from other words."""
    made = {name: (entry["text"], entry["said"]) for name, entry in read_manifest(folder).items()}
    return [
        name
        for name, text in texts.items()
        if made.get(name) != (text, pronounced(text, code)) or not (folder / f"{name}.ogg").exists()
    ]


def unused(folder: Path, texts: dict[str, str]) -> list[Path]:
    return [path for path in folder.glob("*.ogg") if path.stem not in texts]


def mastered(take: kokoro.Signal) -> kokoro.Signal:
    """Without the silence at its ends, and as loud as every other line."""
    heard = np.flatnonzero(np.abs(take) > SILENCE)
    signal = take[max(0, heard[0] - MARGIN) : heard[-1] + MARGIN]
    return signal * min(LEVEL / float(signal.std()), PEAK / float(np.abs(signal).max()))


def recorder(code: str, voices: Path) -> Recorder:
    @cache
    def tools() -> tuple[kokoro.Pronouncer, kokoro.Speaker]:
        return kokoro.Pronouncer(code), kokoro.Speaker(code, voices)

    def record(words: str, path: Path) -> float:
        phonemes, speak = tools()
        signal = mastered(speak(phonemes(words)))
        write = import_module("soundfile").write
        write(path, signal, kokoro.RATE, "OPUS", compression_level=COMPRESSION)
        return len(signal) / kokoro.RATE

    return record


def remake(folder: Path, texts: dict[str, str], record: Recorder, code: str = ENGLISH) -> list[str]:
    """Returns the names of the new recordings."""
    folder.mkdir(parents=True, exist_ok=True)
    names = outdated(folder, texts, code)
    manifest = {name: entry for name, entry in read_manifest(folder).items() if name in texts}
    for path in unused(folder, texts):
        path.unlink()
    try:
        for name in names:
            said = pronounced(texts[name], code)
            seconds = round(record(said, folder / f"{name}.ogg"), 2)
            manifest[name] = {"text": texts[name], "said": said, "seconds": seconds}
    finally:
        rows = (
            f'"{name}": {json.dumps(entry, ensure_ascii=False)}'
            for name, entry in sorted(manifest.items())
        )
        (folder / "manifest.json").write_bytes(("{\n" + ",\n".join(rows) + "\n}\n").encode())
    return names


def main() -> None:
    parser = argparse.ArgumentParser(description="Record the lines that are new or have changed.")
    parser.add_argument("voices", type=Path, help="the folder `voices` of the package kokoro-js")
    voices = parser.parse_args().voices
    for code in VOICED:
        names = remake(FOLDER / code, spoken_texts(code), recorder(code, voices), code)
        print(f"New recordings in {code}: {len(names)}")


if __name__ == "__main__":
    main()
