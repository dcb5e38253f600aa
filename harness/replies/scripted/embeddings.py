"""Makes embeddings without a model, from counts of words."""

import math
import re
import zlib

from harness.replies.source import Unanswerable
from harness.wire.conversation import Conversation, Message

_MAX_DIMENSIONS = 65_536


def dimensions_of(request: Conversation) -> int:
    dimensions = request.dimensions or (3072 if request.model.endswith("-large") else 1536)
    if not 0 < dimensions <= _MAX_DIMENSIONS:
        raise Unanswerable(f"An embedding cannot have {dimensions} dimensions.")
    return dimensions


def embed_by_words(message: Message, dimensions: int) -> tuple[float, ...]:
    """A vector of word counts, so that texts that share words lie near each other."""
    words = [*re.findall(r"\w+", message.text.lower()), *map(str, message.token_ids)]
    counts = [0] * dimensions
    for word in words or [""]:
        counts[zlib.crc32(word.encode()) % dimensions] += 1
    length = math.hypot(*counts)
    return tuple(count / length for count in counts)
