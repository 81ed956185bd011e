"""Kokoro-82M, which speaks the lines. It and espeak-ng (GPL) are tools, and no dependencies."""

import json
import re
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float32]

REPOSITORY, MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX", "onnx/model_quantized.onnx"
# Each with its speed. Any slower, the French one says a first P as B, and a first T as D.
VOICES = {"en": ("af_heart", 0.92), "es": ("ef_dora", 0.92), "fr": ("ff_siwis", 1.0)}
RATE = 24_000

_STYLE_SIZE = 256
_NOT_SOUNDS = re.compile(r"[¡¿]| (?=[!?:])|(?<=ɹ)ɹ")  # espeak-ng doubles an r before a vowel


class Pronouncer:
    """Turns words into the phonemes that the model was trained on."""

    def __init__(self, code: str) -> None:
        espeak = import_module("misaki.espeak")
        self._read: Callable[[str], tuple[str, object]]
        if code == "en":
            english = espeak.EspeakFallback(british=False)
            self._read = lambda words: english(SimpleNamespace(text=words))
        else:
            self._read = espeak.EspeakG2P({"fr": "fr-fr"}.get(code, code))

    def __call__(self, words: str) -> str:
        phonemes, _ = self._read(words)
        return _NOT_SOUNDS.sub("", " ".join(phonemes.split()))


class Speaker:
    def __init__(self, code: str, voices: Path) -> None:
        name, self._speed = VOICES[code]
        hub, onnx = map(import_module, ("huggingface_hub", "onnxruntime"))
        styles = np.fromfile(voices / f"{name}.bin", "<f4")
        self._styles = styles.reshape(-1, 1, _STYLE_SIZE)  # one for each length
        tokenizer = Path(hub.hf_hub_download(REPOSITORY, "tokenizer.json"))
        self._tokens = json.loads(tokenizer.read_bytes())["model"]["vocab"]
        options = onnx.SessionOptions()
        options.intra_op_num_threads = 1
        self._model = onnx.InferenceSession(hub.hf_hub_download(REPOSITORY, MODEL), options)

    def __call__(self, phonemes: str) -> Signal:
        tokens = [self._tokens[phoneme] for phoneme in phonemes]
        inputs = {
            "input_ids": [[0, *tokens, 0]],
            "style": self._styles[len(tokens) - 1],
            "speed": np.array([self._speed], np.float32),
        }
        signal: Signal = self._model.run(None, inputs)[0][0]
        return signal
