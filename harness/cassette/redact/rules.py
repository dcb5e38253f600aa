"""Defines what to redact: the user's own patterns, and what looks like a secret."""

import re
from bisect import bisect_left
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from harness.cassette.match.mask import PLACEHOLDER

_MIXED = r"(?=[^\s\"']{0,200}\d)"
_SECRETS = {
    "an API key": rf"\b[srpe]k[-_]{_MIXED}[\w-]{{20,}}|\bsk-(?:proj|ant)-[\w-]{{20,}}|\bAIza[\w-]{{35}}"
    r"|\b(?:gsk|hf|xai|pplx|tvly|lsv2)[-_](?=[\w-]{0,200}[A-Z\d])[\w-]{30,}",
    "an AWS key": r"\b(?:AKIA|ASIA)[A-Z0-9]{16}\b",
    "an access token": r"\bgh[pousr]_\w{30,}|\bgithub_pat_\w{30,}|\bglpat-[\w-]{20,}|\bxox[abeprs]-[\w-]{10,}"
    r"|\beyJ[\w-]{8,500}\.eyJ[\w-]{8,}\.[\w-]{8,}",
    "a bearer token": rf"\bBearer +(?P<value>{_MIXED}[\w.~+/=-]{{16,}})",
    "a private key": r"-----BEGIN [A-Z ]*PRIVATE KEY-----[\w\s+/=\\:,-]*?"
    r"(?:-----END [A-Z ]*PRIVATE KEY-----|(?![\w\s+/=\\:,-]))",
    "a password in a URL": r"://[^\s:/@\"']{1,100}:(?P<value>[^\s/@\"']{3,200})@",
    "a password or key": r"(?i:api[_ -]?key|access[_-]?(?:key|token)|auth[_-]?token"
    r"|secret(?:[_-]?key)?|passw(?:or)?d)\\?[\"']? ?[:=] ?\\?[\"']?"
    rf"(?P<value>{_MIXED}(?=[^\s\"']{{0,200}}[A-Za-z])[^\s\"'\\,;&()<>{{}}\[\]]{{8,}})",
    "an account id": r"\borg-(?=\w*[A-Z0-9])[A-Za-z0-9]{20,}|\bproj_(?=\w*[A-Z0-9])[A-Za-z0-9]{20,}",
}
_SECRET_VARIABLE = re.compile(r"(?:^|_)(?:API_?KEY|KEY|TOKEN|SECRET|PASSWORD|PASSWD|ORG_ID|PROJECT_ID)$")
SECRET = "secret"
_ESCAPE = re.compile(r"\\(?:u[0-9a-fA-F]{4}|.)")


@dataclass(frozen=True)
class Rule:
    name: str
    """What its placeholders are called."""
    pattern: re.Pattern[str]
    """A group named `value` marks the part to hide. Without one, the whole match is hidden."""
    what: str | None = None
    """For a likely secret, how to tell the user about it."""

    def apply(self, text: str, placeholder: Callable[["Rule", str], str], in_json: bool = False) -> str:
        """Replace each match. With `in_json`, the strings are redacted already and only keys reveal more."""
        if not self.pattern.search(text):
            return text

        def hide(found: re.Match[str]) -> str:
            start, end = found.span("value" if found.groupdict().get("value") else 0)
            left, right = _last_before(end, taken)
            if start == end or (left <= start and end <= right):
                return found[0]
            ran_on = start < right and '"' in text[start:end]
            if in_json and (ran_on or start < _last_before(start, escapes)[1]):
                return found[0]
            return text[found.start() : start] + placeholder(self, text[start:end]) + text[end : found.end()]

        taken = [found.span() for found in PLACEHOLDER.finditer(text)]
        escapes = [found.span() for found in _ESCAPE.finditer(text)] if in_json else []
        return self.pattern.sub(hide, text)


def _last_before(place: int, spans: list[tuple[int, int]]) -> tuple[int, int]:
    index = bisect_left(spans, (place,))
    return spans[index - 1] if index else (0, 0)


def literal_secret(value: str, what: str) -> Rule:
    return Rule(SECRET, re.compile(re.escape(value)), what)


def secret_rules(variables: Mapping[str, str]) -> list[Rule]:
    """Rules for the values of variables that are named like secrets, then for the known forms of keys."""
    held = [
        literal_secret(value, f"the value of {name}")
        for name, value in sorted(variables.items(), key=lambda item: -len(item[1]))
        if _SECRET_VARIABLE.search(name) and len(value) >= 12 and not value.startswith("/")
    ]
    return held + [Rule(SECRET, re.compile(pattern), what) for what, pattern in _SECRETS.items()]
