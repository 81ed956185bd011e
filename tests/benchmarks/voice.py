"""How many of a language's recordings a speech recogniser hears rightly, and how level they are.

    pip install -e ".[voice]" faster-whisper transformers torch
    ct2-transformers-converter --model openai/whisper-small --quantization int8 \\
        --copy_files tokenizer.json --output_dir whisper-small
    python tests/benchmarks/voice.py whisper-small en es fr

The recogniser hears each line alone, and is told only its language.
"""

import re
import sys

import ctranslate2
import numpy as np
import soundfile
from faster_whisper import WhisperModel, decode_audio

from cloudcastle.assets.voice.kokoro import Pronouncer
from cloudcastle.assets.voice.make import FOLDER, pronounced, read_manifest

RATE, FRAMES_A_SECOND = 16_000, 100
WINDOW_S = 10  # Whisper's own 30 s take five times as long
# Sounds that are one to most speakers of the language.
ALIKE = {"en": ("T", "t"), "es": ("βðɣʎɛθ", "bdɡʝes"), "fr": ("ɛɔ", "eo")}  # noqa: RUF001
# The recogniser's spellings of the same words, which espeak-ng would read differently.
SPELLED = {"es": {"troll": "trol", "smashi": "smashy"}}


def hear(whisper, path, code):
    signal = np.pad(decode_audio(str(path)), (RATE // 4, WINDOW_S * RATE))[: WINDOW_S * RATE]
    features = whisper.feature_extractor(signal)[None, :, : WINDOW_S * FRAMES_A_SECOND].copy()
    prompt = ["<|startoftranscript|>", f"<|{code}|>", "<|transcribe|>", "<|notimestamps|>"]
    [result] = whisper.model.generate(
        ctranslate2.StorageView.from_array(features), [prompt], beam_size=1, max_length=100
    )
    return whisper.hf_tokenizer.decode(result.sequences_ids[0]).strip()


def letters(words):
    return re.sub(r"\W", "", words.lower())


def sounds(words, code, phonemes):
    plain = re.sub(r"[^\w'’-]+", " ", words.lower())  # noqa: RUF001
    plain = " ".join(SPELLED.get(code, {}).get(word, word) for word in plain.split())
    said = re.sub(r"[ .ˈˌː]", "", phonemes(pronounced(plain, code)))
    return re.sub(r"(.)\1", r"\1", said.translate(str.maketrans(*ALIKE[code])))  # a a is one a


def report_hearing(whisper, code):
    lines, phonemes = read_manifest(FOLDER / code), Pronouncer(code)
    spelled = sounded = 0
    for name, line in lines.items():
        text, heard = line["text"], hear(whisper, FOLDER / code / f"{name}.ogg", code)
        exact = letters(heard) == letters(text)
        alike = exact or sounds(heard, code, phonemes) == sounds(text, code, phonemes)
        spelled, sounded = spelled + exact, sounded + alike
        if not exact:
            print(f"{'alike' if alike else 'WRONG'} {name}: {text} -> {heard}", flush=True)
    for count, way in (spelled, "letter for letter"), (sounded, "sound for sound"):
        print(f"{code}: {count} of {len(lines)} {way}, {count / len(lines):.1%}")


def report_levels(code):
    rows = []
    for path in (FOLDER / code).glob("*.ogg"):
        signal, rate = soundfile.read(path)
        loud = np.flatnonzero(np.abs(signal) > 0.01) / rate
        decibels = 20 * np.log10([signal.std(), np.abs(signal).max()])
        rows.append([*decibels, loud[0], len(signal) / rate - loud[-1], np.diff(loud).max()])
    names = "level, dBFS", "peak, dBFS", "silence before, s", "silence after, s", "longest pause, s"
    for name, column in zip(names, np.transpose(rows), strict=True):
        print(f"{code}: {name}: {min(column):.2f} to {max(column):.2f}")


if __name__ == "__main__":
    model, *codes = sys.argv[1:]
    whisper = WhisperModel(model, compute_type="int8", cpu_threads=1)
    for code in codes:
        report_hearing(whisper, code)
        report_levels(code)
