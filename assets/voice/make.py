"""Bring the recordings beside this file up to date: `python -m cloudcastle.assets.voice.make`.

Needs `oggenc`, from vorbis-tools, and `pip install piper-tts transformers torch`. Piper is under
the GPL, so it is a tool and no dependency. Each take differs a little, so a line is spoken up to
`TAKES` times, and the take that a speech-to-text model hears best is kept.
"""

import json
import re
import shutil
import subprocess
import sys
import zlib
from collections.abc import Callable
from difflib import SequenceMatcher
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cloudcastle.game.text.spoken import spoken_texts

Signal = NDArray[np.float32]
Manifest = dict[str, dict[str, Any]]

FOLDER = Path(__file__).resolve().parent
REPOSITORY, MODEL = "rhasspy/piper-voices", "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
LISTENER, LISTENER_RATE = "openai/whisper-base", 16_000
TAKES = 5
RATE = 22_050
SLOWER = 1.1
LEVEL, PEAK, SILENCE = 0.13, 0.85, 0.015  # of full scale
MARGIN = RATE // 20

RESPELLED = {"Rain-Bow": "Rainbow", "Use": "Yooz"}


def pronounced(text: str) -> str:
    """The voice trails off without a closing mark."""
    said = re.sub(r"[\w-]+", lambda word: RESPELLED.get(word[0], word[0]), text)
    return said if said.endswith((".", "!", "?")) else f"{said}."


def likeness(heard: str, text: str) -> float:
    """1 if they have the same letters, whatever their spaces and marks."""
    letters = (re.sub(r"\W", "", words.lower()) for words in (heard, text))
    return SequenceMatcher(None, next(letters), next(letters)).ratio()


def read_manifest(folder: Path) -> Manifest:
    path = folder / "manifest.json"
    return json.loads(path.read_bytes()) if path.exists() else {}


def outdated(folder: Path, texts: dict[str, str]) -> list[str]:
    """The recordings that are missing, or were made from other words."""
    entries = read_manifest(folder).items()
    made = {name: (entry["text"], entry["said"]) for name, entry in entries if "heard" in entry}
    return [
        name
        for name, text in texts.items()
        if made.get(name) != (text, pronounced(text)) or not (folder / f"{name}.ogg").exists()
    ]


def unused(folder: Path, texts: dict[str, str]) -> list[Path]:
    return [path for path in folder.glob("*.ogg") if path.stem not in texts]


def piper_voice() -> Callable[[str], Signal]:
    if shutil.which("oggenc") is None:
        sys.exit("oggenc was not found: install vorbis-tools.")
    try:
        piper, hub, onnx = map(import_module, ("piper", "huggingface_hub", "onnxruntime"))
    except ImportError as error:
        sys.exit(f"{error.name} was not found: pip install piper-tts transformers torch")
    model, config = (hub.hf_hub_download(REPOSITORY, name) for name in (MODEL, f"{MODEL}.json"))
    options = onnx.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    voice = piper.PiperVoice(
        onnx.InferenceSession(model, options),
        piper.PiperConfig.from_dict(json.loads(Path(config).read_bytes())),
    )
    manner = piper.SynthesisConfig(length_scale=SLOWER, noise_scale=0.5, noise_w_scale=0.5)

    def speak(words: str) -> Signal:
        sentences = (trimmed(part.audio_float_array) for part in voice.synthesize(words, manner))
        return np.concatenate([np.pad(part, (4 * MARGIN, 0)) for part in sentences])

    return speak


def whisper_ear() -> Callable[[Signal], str]:
    transformers, torch = map(import_module, ("transformers", "torch"))
    torch.set_num_threads(1)
    transformers.logging.set_verbosity_error()
    reader = transformers.WhisperProcessor.from_pretrained(LISTENER)
    model = transformers.WhisperForConditionalGeneration.from_pretrained(LISTENER)

    def hear(signal: Signal) -> str:
        padded = np.pad(signal, RATE // 4)
        samples = np.fft.irfft(np.fft.rfft(padded), len(padded) * LISTENER_RATE // RATE)
        sound = reader(samples, sampling_rate=LISTENER_RATE, return_tensors="pt").input_features
        tokens = model.generate(sound, language="en", task="transcribe", max_new_tokens=32)
        return str(reader.batch_decode(tokens, skip_special_tokens=True)[0]).strip()

    return hear


def best_take(
    text: str, speak: Callable[[str], Signal], hear: Callable[[Signal], str]
) -> tuple[Signal, str]:
    """And what was heard in it."""
    takes = []
    for _ in range(TAKES):
        signal = trimmed(speak(pronounced(text)))
        takes.append((signal, heard := hear(signal)))
        if likeness(heard, text) == 1:
            break
    return max(takes, key=lambda take: likeness(take[1], text))


def trimmed(signal: Signal) -> Signal:
    heard = np.flatnonzero(np.abs(signal) > SILENCE)
    return signal[max(0, heard[0] - MARGIN) : heard[-1] + MARGIN]


def encode(signal: Signal, path: Path) -> None:
    gain = min(LEVEL / float(signal.std()), PEAK / float(np.abs(signal).max()))
    raw = ["--raw", "--raw-chan=1", "--raw-bits=16", f"--raw-rate={RATE}"]
    serial = zlib.crc32(path.name.encode()) % 2**31
    subprocess.run(
        ["oggenc", "--quiet", "--quality=1", f"--serial={serial}", *raw, "-o", str(path), "-"],
        input=np.round(signal * gain * 32_767).astype("<i2").tobytes(),
        check=True,
    )


def remake(
    folder: Path,
    texts: dict[str, str],
    open_voice: Callable[[], Callable[[str], Signal]],
    open_ear: Callable[[], Callable[[Signal], str]],
) -> list[str]:
    """Returns the names of the new recordings."""
    names = outdated(folder, texts)
    manifest = {name: entry for name, entry in read_manifest(folder).items() if name in texts}
    for path in unused(folder, texts):
        path.unlink()
    try:
        if names:
            speak, hear = open_voice(), open_ear()
        for name in names:
            said = pronounced(texts[name])
            signal, heard = best_take(texts[name], speak, hear)
            encode(signal, folder / f"{name}.ogg")
            seconds = round(len(signal) / RATE, 2)
            manifest[name] = {"text": texts[name], "said": said, "heard": heard, "seconds": seconds}
    finally:
        rows = (f'"{name}": {json.dumps(manifest[name])}' for name in sorted(manifest))
        (folder / "manifest.json").write_text("{\n" + ",\n".join(rows) + "\n}\n")
    return names


if __name__ == "__main__":
    print(f"New recordings: {len(remake(FOLDER, spoken_texts(), piper_voice, whisper_ear))}")
    lines = read_manifest(FOLDER).values()
    right = sum(likeness(line["heard"], line["text"]) == 1 for line in lines)
    print(f"Heard word for word: {right} of {len(lines)}")
