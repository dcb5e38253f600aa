"""Tells from a model's name which vocabulary and which prompt layout it has."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from harness.tokens.approximate_tokenizers import CLAUDE_RANKS, CLAUDE_WORDS, GEMINI_WORDS, Tokenizer
from harness.tokens.vocabulary import VocabularyName

Family = Literal[
    "gpt-4", "o-series", "gpt-5", "gpt-5.4", "claude", "claude-4.7", "gemini-2.0", "gemini-2.5", "gemini-3"
]

_GEMINI = ("gemini-2.0", "gemini-2.5", "gemini-3")
_SNAPSHOT = r"(-(turbo|mini|nano|pro|sol|codex|max|preview|latest|16k|32k|\d{4}|\d{4}-\d\d-\d\d))*"
_CHECKED = re.compile(
    rf"(?!o1-(mini|preview))(gpt-3\.5|(chat)?gpt-4(o|\.[15])?|gpt-5(\.\d+)?|o[134]){_SNAPSHOT}"
    r"|text-embedding-(ada-002|3-small|3-large)"
)
_OPENAI = re.compile(r"(chat)?gpt-(\d|oss)|o\d($|-)|codex-|computer-use-")
_CL100K = re.compile(r"gpt-3\.5|gpt-4($|-)|text-embedding-")
_KEEPS_REASONING = (
    r"opus-4-[5-9]|sonnet-4-[6-9]|(opus|sonnet|haiku)-[5-9]|fable|mythos|gpt-(5\.[6-9]|[6-9])"
    r"|gemini-(3\.[5-9]|[4-9])"
)
_NEWER_CLAUDE = r"[a-z]+-(4-[7-9]|[5-9])(-|$)|fable|mythos"
_FAMILIES: tuple[tuple[str, Family], ...] = (
    (r".*claude", "claude"),
    (r".*gemini-(1|2\.0|pro$|pro-vision)", "gemini-2.0"),
    (r".*gemini-2", "gemini-2.5"),
    (r".*gemini", "gemini-3"),
    (r"o\d($|-)|codex-|computer-use-|gpt-oss", "o-series"),
    (r"gpt-5(\.[0-3])?($|-)", "gpt-5"),
    (r"gpt-[5-9]", "gpt-5.4"),
)


class Model(NamedTuple):
    tokenizer: Tokenizer
    family: Family
    """The prompt layout, named after the first model that had it. An unknown model is counted as gpt-4o."""
    estimate_reason: str | None
    """Why its counts are estimates."""
    name: str = ""
    """Without a router's prefix, and for Claude as `claude_name` gives it."""
    keeps_reasoning: bool = False
    """The reasoning of earlier turns stays in its prompt, and is billed again."""

    @property
    def vocabulary(self) -> VocabularyName:
        return self.tokenizer.vocabulary

    @property
    def has_channels(self) -> bool:
        """Whether it is a reasoning model, which marks its messages as thought, commentary or answer."""
        return self.family in ("o-series", "gpt-5", "gpt-5.4")

    @property
    def is_openai(self) -> bool:
        """Whether only OpenAI and Azure serve it."""
        return bool(_OPENAI.match(self.name)) and not self.name.startswith("gpt-oss")

    @property
    def is_claude(self) -> bool:
        return self.family in ("claude", "claude-4.7")

    @property
    def is_gemini(self) -> bool:
        return self.family in _GEMINI


@lru_cache(maxsize=256)
def identify(name: str) -> Model:
    base = base_name(name)
    family: Family = next((each for pattern, each in _FAMILIES if re.match(pattern, base)), "gpt-4")
    short = claude_name(name) or base
    keeps = bool(re.match(_KEEPS_REASONING, short))
    if family == "claude" and re.match(_NEWER_CLAUDE, short):
        family = "claude-4.7"
    return Model(_tokenizer(family, base), family, _estimate_reason(name, base), short, keeps)


def _tokenizer(family: Family, base: str) -> Tokenizer:
    if family.startswith("claude"):
        ranks = CLAUDE_RANKS["before 4.7" if family == "claude" else "from 4.7"]
        return Tokenizer("cl100k_base", CLAUDE_WORDS, ranks)
    if family in _GEMINI:
        return Tokenizer("o200k_base", GEMINI_WORDS)
    return Tokenizer("cl100k_base" if _CL100K.match(base) else "o200k_base")


def base_name(name: str) -> str:
    """The name without a router's prefix, a fine-tune's owner or Azure's spelling."""
    name = name.strip().lower().rpartition("/")[2]
    name = re.sub(r"^((openai|azure)[\w-]*:)?(ft:)?", "", name).partition(":")[0]
    return name.replace("gpt-35", "gpt-3.5")


def claude_name(name: str) -> str | None:
    """Claude's model and version, such as `sonnet-4-5`, from Anthropic's, a cloud's or a router's name."""
    found = re.search(r"claude-([a-z\d.-]+)", name.lower())
    if not found:
        return None
    bare = re.sub(r"(-(\d{8}|v\d+|latest|fast|thinking))+$", "", found[1].replace(".", "-"))
    return re.sub(r"^([4-9](?:-\d)?)-([a-z]+)$", r"\2-\1", bare)


def _estimate_reason(name: str, base: str) -> str | None:
    if _CHECKED.fullmatch(base):
        return None
    if not name:
        return "the request names no model"
    if _OPENAI.match(base):
        return f"the prompt layout of {name} is not known"
    return f"the tokenizer of {name} is not available"
