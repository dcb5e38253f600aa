"""Stands in for the tokenizers of Claude and Gemini with OpenAI's vocabularies, split as they split."""

import base64
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from harness.tokens.vocabulary import VocabularyName, encoding, read_vocabulary

if TYPE_CHECKING:
    from tiktoken import Encoding

STRING_MARK = "\x02"
"""Stands for the special token that Gemini puts at both ends of a string in a call or a schema."""

# Unlike OpenAI's, neither joins punctuation to a word or to a line break. Gemini also splits every digit.
CLAUDE_WORDS = r"'(?:[sdmt]|ll|ve|re)| ?\p{L}+|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+|\s*\n+|\s+"
GEMINI_WORDS = r"\x02| ?[\p{L}\p{M}]+|\p{N}| ?[^\s\p{L}\p{N}\x02]+|\n+|[^\S\n]+"

# Claude knows fewer words than `cl100k_base`, and fewer still from Opus 4.7 on. Fitted to bills.
CLAUDE_RANKS = {"before 4.7": 36_000, "from 4.7": 4_000}


class Tokenizer(NamedTuple):
    vocabulary: VocabularyName
    words: str = ""
    """How text is split into words, where that is not the vocabulary's own way."""
    ranks: int | None = None
    """Tokens of ASCII letters past this rank are left out."""


@cache
def load(tokenizer: Tokenizer) -> "Encoding":
    if not tokenizer.words:
        return encoding(tokenizer.vocabulary)
    from tiktoken import Encoding

    tokens = map(base64.b64decode, read_vocabulary(tokenizer.vocabulary).split()[::2])
    ranks = {
        token: rank
        for rank, token in enumerate(tokens)
        if tokenizer.ranks is None or rank < tokenizer.ranks or not token.lstrip().isalpha()
    }
    return Encoding("stand-in", pat_str=tokenizer.words, mergeable_ranks=ranks, special_tokens={})
