"""Says who wrote each stretch of a message: the user, a tool, the model or the framework."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from harness.tokens.attribution.known_text import FRAGMENT, Phrases, Words, split_words
from harness.tokens.categories import OwnText, Part
from harness.wire.conversation import Json, Reply, Tool

_WordParts = list[Part | None]

# How prompts without native tool calls introduce a result, and how they list a tool.
_OBSERVATION = re.compile(r"^Observation:", re.MULTILINE)
_LABEL = re.compile(r"[A-Z][\w ]{0,40}:\s*")
_LISTED_TOOL = re.compile(
    r'^def \w+\(.*:\n[ \t]+"""(?:[^"]|"(?!""))*+"""'
    r"|^[^\w\n]{0,4}Tool (?:Name|Description|Args|Arguments):.*(?:\n[ \t}].*)*",
    re.MULTILINE,
)
_LINE = re.compile(r".+")
_INDENTED = re.compile(r".*(?:\n[ \t]+\S.*)*")
_CLOSING = re.compile(r".*(?:\n[ \t]*[\"')\]}]+(?=\n))*(?=\n)|(?:[^\w\s\\]|\\+[\"'])*")
_OPENING = re.compile(r"[^\w\s:]{0,16}\Z")
_DEEPEST_SCHEMA = 32


class Authors:
    def __init__(self, own: OwnText) -> None:
        self._own, self._results, self._replies, self._schemas = (Phrases() for _ in range(4))
        self._calls = Phrases()
        self._listings: set[tuple[str, str]] = set()
        for text in own.texts:
            self._own.add(text)
        for result in own.results:
            self._results.add(result)
        self.learn_tools(own.tools)

    def learn_tools(self, tools: Iterable[Tool]) -> None:
        for tool in tools:
            listing = (tool.name, tool.description.strip().partition("\n")[0])
            if listing not in self._listings:
                self._listings.add(listing)
                for description in (tool.description, *_descriptions(tool.parameters, 0)):
                    self._schemas.add(description)

    def learn_reply(self, reply: Reply) -> None:
        self._replies.add(reply.text)
        for call in reply.calls:
            self._replies.add(call.arguments)
            self._calls.add(call.name)

    def split(self, text: str, by_role: Part) -> list[tuple[Part, int]]:
        """Split a text by author, as (part, end index) pairs. `by_role` is the part that its role implies."""
        expected, known = self._expected(by_role)
        if text.strip() in known.texts or (expected == "tool_results" and not known.texts):
            return [(expected, len(text))]
        words = split_words(text)
        parts = self._match(words.words, by_role)
        if by_role == expected and expected not in parts:
            # Nothing shows that the framework wrote it: a tool's error, or history from before the recording.
            return [(expected, len(text))]
        if by_role != "system_text":
            self._assign_printed(text, words, parts)
        if by_role != "earlier_replies":
            for start, end in self._listed_tools(text):
                _assign(parts, _within(words, start, end), "tool_schemas")
        return _stretches(text, words, parts)

    def _expected(self, by_role: Part) -> tuple[Part, Phrases]:
        if by_role == "tool_results":
            return by_role, self._results
        return (by_role, self._replies) if by_role == "earlier_replies" else ("own_text", self._own)

    def _match(self, words: tuple[str, ...], by_role: Part) -> _WordParts:
        """Match the words against known texts.

        The longest run wins, as when a reply quotes a result. A tie goes to the role's own part.
        """
        in_reply = by_role == "earlier_replies"
        sources: list[tuple[Part, Phrases, int]] = [
            ("own_text", self._own, 1),
            ("tool_results", self._results, FRAGMENT if by_role == "system_text" else 1),
            ("earlier_replies", self._replies, 1 if in_reply else FRAGMENT),
            ("tool_schemas", self._schemas, FRAGMENT),
        ]
        if in_reply:
            sources.append(("earlier_replies", self._calls, 1))
        runs = [(run, part) for part, known, shortest in sources for run in known.runs(words, shortest)]
        parts: _WordParts = [None] * len(words)
        for run, part in sorted(runs, key=lambda each: (-len(each[0]), each[1] != by_role)):
            _assign(parts, run, part)
        if by_role == "user_text":
            self._assign_short_replies(words, parts)
        return parts

    def _assign_short_replies(self, words: tuple[str, ...], parts: _WordParts) -> None:
        """Assign short replies that were passed on, but only where no unknown word stands beside them."""
        for run in self._replies.runs(words):
            if None not in parts[max(run.start - 1, 0) : run.start] + parts[run.stop : run.stop + 1]:
                _assign(parts, run, "earlier_replies")

    def _assign_printed(self, text: str, words: Words, parts: _WordParts) -> None:
        """Assign the data after `Observation:` to tool results. It may be too short or new to match."""
        observation = _OBSERVATION.search(text)
        if observation is None:
            return
        for line in _LINE.finditer(text, observation.end()):
            label = _OBSERVATION.match(text, line.start())
            run = _within(words, label.end() if label else line.start(), line.end())
            unknown = [words.words[index] for index in run if parts[index] is None]
            if not _LABEL.fullmatch(line[0]) and (
                not self._results.texts or all(map(self._is_data, unknown))
            ):
                _assign(parts, run, "tool_results")

    def _is_data(self, word: str) -> bool:
        return word.isdigit() or word == "null" or word in self._results.words or word in self._replies.words

    def _listed_tools(self, text: str) -> Iterator[tuple[int, int]]:
        for listed in _LISTED_TOOL.finditer(text):
            yield listed.span()
        for name, description in self._listings:
            if description and description in text:
                heading = rf"^[^\w\n]{{0,4}}{re.escape(name)}\b(?=.*{re.escape(description)})"
                for entry in re.finditer(heading + _INDENTED.pattern, text, re.MULTILINE):
                    yield entry.span()


def _descriptions(schema: Json, depth: int) -> Iterator[str]:
    if isinstance(schema, dict) and isinstance(schema.get("description"), str):
        yield schema["description"]
    if isinstance(schema, dict | list) and depth < _DEEPEST_SCHEMA:
        for inner in schema.values() if isinstance(schema, dict) else schema:
            yield from _descriptions(inner, depth + 1)


def _within(words: Words, start: int, end: int) -> range:
    return range(bisect_left(words.spans, (start, 0)), bisect_left(words.spans, (end, 0)))


def _assign(parts: _WordParts, run: range, part: Part) -> None:
    parts[run.start : run.stop] = [known or part for known in parts[run.start : run.stop]]


def _stretches(text: str, words: Words, parts: _WordParts) -> list[tuple[Part, int]]:
    runs: list[tuple[Part, int, int]] = []
    first = 0
    for part, same in groupby(parts):
        last = first + len(list(same)) - 1
        runs.append((part or "framework_text", words.spans[first][0], words.spans[last][1]))
        first = last + 1
    ends = [
        (part, _border(text, end, start, part, following))
        for (part, _, end), (following, start, _) in pairwise(runs)
    ]
    return [*ends, (runs[-1][0] if runs else "framework_text", len(text))]


def _border(text: str, end: int, start: int, before: Part, after: Part) -> int:
    """Where a stretch ends, between two words. Known text keeps the punctuation that touches it."""
    between = text[end:start]
    if after == "framework_text":
        closing = _CLOSING.match(between)
        return end + (closing.end() if closing else 0)
    if "\n" in between and (before != "framework_text" or after == "tool_schemas"):
        return end + between.rindex("\n") + 1
    opening = _OPENING.search(between, max(0, len(between) - 16))
    return end + (opening.start() if opening else len(between))
