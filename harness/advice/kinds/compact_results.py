"""Finds tool results that are padded: indented JSON, escaped letters, or base64 as text."""

import json
import re
from collections.abc import Iterator

from harness.advice.change import Change, Options, Recorded
from harness.advice.tool_results import OBSERVATION, distinct_results, in_words, replacing

LEFT_OUT = "[file left out]"
_STRING_OR_SPACE = re.compile(r'"(?:[^"\\]++|\\.)*+"|\s+')
_ESCAPED_LETTER = re.compile(r"\\u(?!00[0-7])[0-9a-fA-F]{4}")
_INDENTED = re.compile(r"[\[{]\r?\n[ \t]")
_BASE64 = re.compile(
    r"(?:data:[\w/+.-]+;base64,)?(?<![A-Za-z0-9+/])"
    r"(?:[A-Za-z0-9+/]{60,}+(?:\\n|\r?\n)?)++[A-Za-z0-9+/]*+={0,2}"
)
_LEAST_BASE64 = 500


def find(recorded: Recorded) -> Iterator[Options]:
    results = distinct_results(recorded.sent)
    if compact := {text: new for text in results if (new := _compact(text)) != text}:
        indented, escaped = (any(map(form.search, compact)) for form in (_INDENTED, _ESCAPED_LETTER))
        faults = ["is indented"] * indented + [r"has letters written as \u escapes"] * escaped
        sources = in_words(results[text] for text in compact)
        separators = 'separators=(",", ":"), ' if indented else ""
        yield [
            Change(
                f"The JSON {' and '.join(faults)} in the results of {sources}.",
                f"Write those results with `json.dumps(result, {separators}ensure_ascii=False)`, or in "
                "JavaScript with a plain `JSON.stringify(result)`.",
                replacing(compact),
                changes_prompt=False,
            )
        ]
    if holding := [place for text, place in results.items() if _without_base64(text) != text]:
        yield [
            Change(
                f"A file is sent as base64 text in the results of {in_words(holding)}.",
                f'Keep the file in your program, and return a short name or "{LEFT_OUT}" in its place. '
                "If the model must see the file, attach it as an image or a document, at its own cost.",
                lambda sent: replacing(
                    {text: new for text in distinct_results(sent) if (new := _without_base64(text)) != text}
                )(sent),
                changes_prompt=True,
            )
        ]


def _compact(text: str) -> str:
    """The same JSON. Its numbers and its keys stay as they were written."""
    indented = _INDENTED.search(text)
    if not (indented or _ESCAPED_LETTER.search(text)):
        return text
    body = text.removeprefix(OBSERVATION).lstrip()
    try:
        json.loads(body)
    except (ValueError, RecursionError):
        return text

    def shortened(found: re.Match[str]) -> str:
        if not found[0].startswith('"'):
            return "" if indented else found[0]
        escaped = _ESCAPED_LETTER.search(found[0])
        return json.dumps(json.loads(found[0]), ensure_ascii=False) if escaped else found[0]

    return text[: len(text) - len(body)] + _STRING_OR_SPACE.sub(shortened, body)


def _without_base64(text: str) -> str:
    def replaced(found: re.Match[str]) -> str:
        # Hex digests and genetic sequences lack one of these.
        mixed = all(re.search(kind, found[0]) for kind in ("[g-z]", "[G-Z]", "[0-9]"))
        return LEFT_OUT if mixed and len(found[0]) >= _LEAST_BASE64 else found[0]

    return _BASE64.sub(replaced, text) if len(text) >= _LEAST_BASE64 else text
