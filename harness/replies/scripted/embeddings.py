"""Embeddings: a real model's in a memory scenario, where one is at hand, and otherwise a stand-in's."""

import math
import re
import zlib

from harness.replies.scripted.sentence_model import SentenceModel, sentence_model
from harness.replies.source import Unanswerable
from harness.scenario.memory import STAND_IN
from harness.scenario.model import Scenario
from harness.wire.conversation import SCRIPTED_MARK, Conversation, Message

_MAX_DIMENSIONS = 65_536


def embed(scenario: Scenario, request: Conversation) -> tuple[tuple[float, ...], ...]:
    dimensions = request.dimensions or (3072 if request.model.endswith("-large") else 1536)
    if not 0 < dimensions <= _MAX_DIMENSIONS:
        raise Unanswerable(f"An embedding cannot have {dimensions} dimensions.")
    if scenario.memory and isinstance(model := sentence_model(), SentenceModel):
        return tuple(_by_meaning(model, message, dimensions) for message in request.messages)
    return tuple(_by_words(message, dimensions) for message in request.messages)


def embedding_id(scenario: Scenario) -> str:
    """The reply's id names the embedder, so that a journal or a cassette still tells who answered."""
    if not scenario.memory:
        return SCRIPTED_MARK
    model = sentence_model()
    return f"{SCRIPTED_MARK} {model.name if isinstance(model, SentenceModel) else f'{STAND_IN}: {model}'}"


def _by_meaning(model: SentenceModel, message: Message, dimensions: int) -> tuple[float, ...]:
    """Zeros fill it up to the size that was asked for. They change no distance, and a store is as large."""
    if message.token_ids:
        raise Unanswerable(f"{model.name} needs text to embed, and the client sent token ids.")
    if dimensions < model.dimensions:
        raise Unanswerable(f"{model.name} needs {model.dimensions} dimensions, and not {dimensions}.")
    return (*model.vector(message.text), *[0.0] * (dimensions - model.dimensions))


def _by_words(message: Message, dimensions: int) -> tuple[float, ...]:
    """Texts that share words lie near each other, and that is all it knows."""
    words = [*re.findall(r"\w+", message.text.lower()), *map(str, message.token_ids)]
    counts = [0] * dimensions
    for word in words or [""]:
        counts[zlib.crc32(word.encode()) % dimensions] += 1
    length = math.hypot(*counts)
    return tuple(count / length for count in counts)
