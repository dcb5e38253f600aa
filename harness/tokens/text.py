"""Counts the tokens of plain text, and says where they start."""

import re
from functools import lru_cache
from itertools import accumulate, pairwise

from harness.tokens.approximate_tokenizers import load
from harness.tokens.count_cache import CountCache
from harness.tokens.model_families import Model, identify

# tiktoken 0.14 panics on a million spaces, and slows down badly on any very long word.
_LONGEST_RUN = 8192
_CUT_EVERY = 2048
_WORD_CHARACTER = r"[^\s\d!-@\[-`{-~]"
_LONG_RUN = re.compile(
    rf"(?<![\W_])[\W_]{{{_LONGEST_RUN},}}|(?<!{_WORD_CHARACTER}){_WORD_CHARACTER}{{{_LONGEST_RUN},}}"
)
_SURROGATE = re.compile("[\ud800-\udfff]")

_counts: CountCache[int] = CountCache()


def load_vocabulary(model: str) -> None:
    """Fetch and load the model's vocabulary now, so that no timed path has to."""
    load(identify(model).tokenizer)


def count_text(text: str, model: str = "gpt-4o") -> int:
    """The tokens of the text by itself. For a model that is not OpenAI's, this is an estimate."""
    return tokens_in(text, identify(model))


def tokens_in(text: str, model: Model) -> int:
    key = (text, model.tokenizer)
    count = _counts.get(key)
    if count is None:
        encode = load(model.tokenizer).encode_ordinary
        count = _counts.keep(key, sum([len(encode(part)) for _, part in _parts(text)]), len(text))
    return count


def token_offsets(text: str, model: str = "gpt-4o") -> list[int]:
    """The index of the character in which each token starts. Several can start in one character."""
    return offsets_in(text, identify(model))


def offsets_in(text: str, model: Model) -> list[int]:
    return list(_offsets(text, model))


# A framework's long prompt is asked about again in every conversation.
@lru_cache(maxsize=8)
def _offsets(text: str, model: Model) -> list[int]:
    tokenizer = load(model.tokenizer)
    offsets: list[int] = []
    for start, part in _parts(text):
        tokens = tokenizer.encode_ordinary(part)
        if part.isascii():
            # A byte is then a character, which is several times as quick.
            offsets += list(accumulate(map(len, tokenizer.decode_tokens_bytes(tokens)), initial=start))[:-1]
        else:
            offsets += (start + offset for offset in tokenizer.decode_with_offsets(tokens)[1])
    return offsets


def _parts(text: str) -> list[tuple[int, str]]:
    """Cut very long runs so that tiktoken can take them. Gives each part with its start."""
    if not text.isascii():
        text = _SURROGATE.sub("\ufffd", text)
    if len(text) < _LONGEST_RUN:
        return [(0, text)]
    cuts = [0]
    for run in _LONG_RUN.finditer(text):
        cuts.extend(range(run.start() + _CUT_EVERY, run.end(), _CUT_EVERY))
    return [(start, text[start:end]) for start, end in pairwise([*cuts, len(text)])]
