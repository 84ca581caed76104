"""Sentence vectors from a small model, used only while building."""

import pickle
from collections.abc import Sequence

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from tokenizers import Tokenizer

from tools.lexicon.inputs import CACHE

MODEL = "Xenova/all-MiniLM-L6-v2"
_BATCH = 256

Vectors = NDArray[np.float32]


def embed(texts: Sequence[str]) -> Vectors:
    """A unit vector for each text. Vectors are kept on disk, so a rebuild works out few."""
    path = CACHE / "vectors.pickle"
    known: dict[str, bytes] = pickle.loads(path.read_bytes()) if path.exists() else {}
    if new := sorted(set(texts) - known.keys()):
        known |= _run_model(new)
        CACHE.mkdir(parents=True, exist_ok=True)
        path.write_bytes(pickle.dumps(known))
    packed = np.frombuffer(b"".join(known[text] for text in texts), dtype=np.float16)
    return unit(packed.reshape(len(texts), -1).astype(np.float32))


def unit(vectors: Vectors) -> Vectors:
    scaled: Vectors = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return scaled


def _run_model(texts: list[str]) -> dict[str, bytes]:
    settings = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
    settings.padding = None
    tokenizer = settings.compile()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"), options)
    # Texts of one length go together, so that none is padded and a batch cannot alter a vector.
    by_length: dict[int, list[tuple[str, list[int]]]] = {}
    for text in texts:
        tokens = list(tokenizer.encode(text).ids)
        by_length.setdefault(len(tokens), []).append((text, tokens))
    vectors: dict[str, bytes] = {}
    for group in by_length.values():
        for start in range(0, len(group), _BATCH):
            batch = group[start : start + _BATCH]
            ids = np.array([tokens for _, tokens in batch], dtype=np.int64)
            feed = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
            means = session.run(None, feed)[0].mean(axis=1).astype(np.float16)
            vectors |= {text: mean.tobytes() for (text, _), mean in zip(batch, means, strict=True)}
    return vectors
