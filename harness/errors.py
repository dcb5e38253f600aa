"""The errors that reach a user as a message and an exit code, with no traceback."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

# GitHub's runner obeys a line that starts with `::`, after spaces and characters that it does not compare.
# It obeys `##[` anywhere in a line, as Azure Pipelines does `##vso[` and TeamCity `##teamcity[`.
_UNSEEN = r"\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufeff"
_CI_COMMAND = rf"(?<![^\r\n])(?:[^\S\r\n]|[{_UNSEEN}])*+:(?=[{_UNSEEN}]*:)|##(?:vso|teamcity)?\["

INTERRUPTED = 130
"""The exit code after Ctrl-C."""


class TareError(Exception):
    """A failure whose message is complete enough to show as it is."""

    exit_code = 3


class BadInput(TareError):
    """Wrong usage, or a file that cannot be used. The message names the file, the place and the cause."""

    exit_code = 2


class CannotMeasure(TareError):
    """The input was fine, but something that the measurement needs is missing or broken."""


def suggest(name: str, known: Iterable[str]) -> str:
    """A sentence that suggests the known name nearest to a wrong one, and lists all known names."""
    import difflib  # Late, because every command imports this module at its start.

    names = list(dict.fromkeys(known))
    if not names:
        return "There are none."
    nearest = difflib.get_close_matches(name.lower(), names, n=1, cutoff=0.5)
    hint = f"Did you mean '{nearest[0]}'? " if nearest else ""
    return f"{hint}Known: {', '.join(names)}."


def refuse_newer(source: object, found: object, supported: int) -> None:
    """Stop at a stored file whose format version this release does not know."""
    if isinstance(found, str | float):
        # The models read "2" and 2.0 as 2.
        with suppress(ValueError, OverflowError):
            found = int(float(found))
    if type(found) is int and found > supported:
        raise BadInput(
            f"{source}: format {found} was written by a newer Tare. "
            f"This release reads formats up to {supported}, so upgrade Tare to open it."
        )


def quote(text: str, width: int = 100) -> str:
    """The start of a text in quotes for a message, on one line and with its control characters escaped."""
    shown = "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text[:width])
    return f'"{shown}{"…" if len(text) > width else ""}"'


def first_few(items: Sequence[object], most: int, separator: str = ", ") -> str:
    """The first items for a message, and how many others there are: `a, b and 3 more`."""
    more = f" and {len(items) - most:,} more" if len(items) > most else ""
    return separator.join(map(str, items[:most])) + more


def escape_ci_commands(text: str) -> str:
    """Escape what a CI server would take for a command in its log. JSON keeps its meaning."""
    return re.sub(_CI_COMMAND, lambda found: f"{found[0][:-1]}\\u{ord(found[0][-1]):04x}", text)
