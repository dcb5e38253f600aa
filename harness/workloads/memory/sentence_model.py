"""A real embedding model, all-MiniLM-L6-v2, from the Hub or a folder. It needs the extra `recall`."""

import hashlib
import json
import os
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from threading import Lock

from harness.errors import BadInput

VARIABLE = "TARE_EMBEDDER"
NAME = "all-MiniLM-L6-v2"

_REPOSITORY, _REVISION = f"Xenova/{NAME}", "751bff37182d3f1213fa05d7196b954e230abad9"
_TOKENIZER, _WEIGHTS = "tokenizer.json", "onnx/model.onnx"
_DIGEST = "759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e"
_TRUNCATION = {"max_length": 256, "direction": "Right", "strategy": "LongestFirst", "stride": 0}
_EXTRA = ("huggingface_hub", "onnxruntime", "tokenizers")
_loading = Lock()


class SentenceModel:
    """Embeds text with mean pooling and unit length, as sentence-transformers does for this model."""

    def __init__(self, tokenizer: Path, weights: Path) -> None:
        import onnxruntime  # type: ignore[import-untyped]
        from tokenizers import Tokenizer

        with weights.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()
        self.name = NAME if digest == _DIGEST else f"ONNX model {digest[:12]}"
        settings = json.loads(tokenizer.read_bytes()) | {"padding": None, "truncation": _TRUNCATION}
        self._tokenizer = Tokenizer.from_str(json.dumps(settings)).compile()
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(str(weights), options, ["CPUExecutionProvider"])
        self._running = Lock()
        self.dimensions = len(self.vector(""))

    def vector(self, text: str) -> list[float]:
        import numpy as np

        with self._running:
            ids = np.array([self._tokenizer.encode(text.encode(errors="replace").decode()).ids], np.int64)
            given = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": 0 * ids}
            inputs = {each.name: given[each.name] for each in self._session.get_inputs()}
            mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        return [float(part) for part in mean / np.linalg.norm(mean)]


def load_sentence_model() -> SentenceModel | str:
    """The model, or why there is none. The first call may download it."""
    with _loading:
        return _load(os.environ.get(VARIABLE, "").strip())


@cache
def _load(chosen: str) -> SentenceModel | str:
    if chosen == "none":
        return f"{VARIABLE} is none"
    if not all(map(find_spec, _EXTRA)):
        if chosen:
            raise BadInput(f"{VARIABLE} names a model, which needs: pip install 'agent-tare[recall]'")
        return "the extra is missing, which pip install 'agent-tare[recall]' adds"
    return _from_folder(Path(chosen).expanduser()) if chosen else _from_hub()


def _from_hub() -> SentenceModel | str:
    from huggingface_hub import hf_hub_download

    # Neither the Hub's client nor the two loaders have one class for their errors.
    try:
        files = [hf_hub_download(_REPOSITORY, name, revision=_REVISION) for name in (_TOKENIZER, _WEIGHTS)]
        return SentenceModel(*map(Path, files))
    except Exception as error:
        return f"{_REPOSITORY} could not be loaded ({type(error).__name__}), and {VARIABLE} names no folder"


def _from_folder(folder: Path) -> SentenceModel:
    weights = next(filter(os.path.isfile, (folder / _WEIGHTS, folder / "model.onnx")), None)
    if weights is None or not (folder / _TOKENIZER).is_file():
        raise BadInput(f"{VARIABLE}={folder}: name a folder with {_TOKENIZER} and {_WEIGHTS}, or say none.")
    try:
        return SentenceModel(folder / _TOKENIZER, weights)
    except Exception as error:
        raise BadInput(f"{VARIABLE}={folder}: the model cannot be used: {error}") from None
