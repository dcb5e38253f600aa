"""Decides in which calls the provider would see the same id, time or number.

The values that were sent do not settle that. A clock that is read for each call stands still in a fast
replay, and a date changes if the replay happens to cross midnight.
"""

import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from harness.guard.cost.prompt_timestamps import Clocks, has_fraction, second_of

_SAYS_NOW = re.compile(r"(?i)\b(?:now|current|today|time|timestamp|clock|date)\b[^.\n]{0,20}$")
# A count, or a part of a date or time in a form that no mask knows, such as 20260301, 09h30 or 年3月1日.
_NUMBER = re.compile(r"^\d{1,7}[a-z]{0,2}$|20\d\d[-_]?[01]\d[-_]?[0-3]\d|\d\d[-_h]\d\d$|[^\0-~]\d")
_NUMERIC_ID = re.compile(r"\d{5,7}")

Pairs = Sequence[tuple[int, int]]
"""The indexes of calls, each with that of a later call which could read its prefix."""


@dataclass(frozen=True)
class Place:
    """Where a text stands in a prompt."""

    field: str
    """A message's role, or `description` or `parameters` of a tool."""
    index: int
    in_history: bool = False
    """It comes after the first reply."""

    @property
    def is_rewritten(self) -> bool:
        """Whether programs write such a text anew for each call."""
        return not self.in_history or self.field in ("system", "developer")


@dataclass(frozen=True)
class Side:
    """One value in each of several calls of the recording, or of this run."""

    values: Sequence[str]
    pairs: Pairs
    clocks: Clocks

    @property
    def changes(self) -> list[bool]:
        return [self.values[earlier] != self.values[later] for earlier, later in self.pairs]

    @property
    def has_seconds(self) -> bool:
        return second_of(self.values[0]) is not None

    @property
    def is_true_time(self) -> bool:
        return not self.clocks.real.isdisjoint(self.values)

    @property
    def is_read_once(self) -> bool:
        """Whether a time that did not change would have, had it been read for each call."""
        return has_fraction(self.values[0]) or not self.clocks.fixed.isdisjoint(self.values)


@dataclass(frozen=True)
class Value:
    now: Side
    recorded: Side
    """Where the recording lacks the value, it has this run's."""
    place: Place
    is_clock: bool
    is_new_clock: bool
    """The recording has no time here, or one without seconds."""
    words_before: str
    conversations: Sequence[int]
    """For each call, the index of the first one in its conversation."""

    def identities(self) -> Sequence[Hashable]:
        """For each call, something that is equal wherever the provider would see the same value."""
        now, recorded = self.now, self.recorded
        in_each_call, never = range(len(now.values)), [0] * len(now.values)
        if not self.is_clock and not all(map(_NUMBER.search, now.values)):
            return now.values
        if not self.is_new_clock and any(recorded.changes):
            if not (self.is_clock and recorded.has_seconds and self.place.is_rewritten):
                return recorded.values
            if not now.has_seconds:
                return never
            return now.values if now.is_read_once and not any(now.changes) else in_each_call
        if self._began_to_change():
            return in_each_call
        if self.is_new_clock and self.place.is_rewritten:
            return now.values if now.has_seconds else never
        return [recorded.values[first] for first in self.conversations]

    def _began_to_change(self) -> bool:
        """Whether a value that was constant in the recording, or not there, is now made for each call."""
        now, in_seconds = self.now, self.is_clock and self.now.has_seconds
        if not any(now.changes):
            return in_seconds and self.is_new_clock and self._looks_like_the_current_time()
        if in_seconds and (self.is_new_clock or has_fraction(now.values[0]) or self.recorded.is_read_once):
            return True
        # A true clock ticks whenever a replay is slow, or runs across a minute or midnight.
        if now.is_true_time or not all(now.changes):
            return False
        earlier, later = (now.values[index] for index in now.pairs[0])
        if len(set(now.values)) > 2:
            return True
        if in_seconds:
            return ((second_of(later) or 0) - (second_of(earlier) or 0)) % 60 != 1
        return all(map(_NUMERIC_ID.fullmatch, (earlier, later))) and int(later) - int(earlier) != 1

    def _looks_like_the_current_time(self) -> bool:
        if self.place.in_history or self.place.field == "user":
            return False
        if self.now.is_true_time:
            return not self.now.is_read_once
        return bool(_SAYS_NOW.search(self.words_before))
