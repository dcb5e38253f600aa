"""Finds out whether a time in a prompt is read once for a session or again for each call.

A replay can take less than a second, and then both look alike. So one reply waits for the next second.
"""

import asyncio
import re
import time
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import NamedTuple

from harness.cassette.match.mask import CHANGING, mask
from harness.journal.events import Event, Observed
from harness.journal.write import Journal
from harness.wire.conversation import SYSTEM_ROLES, Conversation, Message, Tool

CLOCK_KINDS = ("date", "time", "epoch")

_SEEN, _FIXED = "clock", "fixed_clock"
_TIME = re.compile(r"(\d\d?):(\d\d):(\d\d)|\(\d+, \d+, \d+, (\d+), (\d+), (\d+)")
_YEAR = re.compile(r"(?<![\d.,+-])(?:19|20)\d\d\b")
_CONTEXT = 40
# A run has few agents, but it can have hundreds of tasks, each with a first message of its own.
_MOST_WAITS, _MOST_WAITS_FOR_TASKS = 8, 2
# A program can read the clock well before its first call, while it starts.
_START_S = 120
_QUARTER_HOUR_S, _HALF_DAY_S = 900, 43200


class Clocks(NamedTuple):
    """What the gateway found out about the times in a run's prompts."""

    real: frozenset[str] = frozenset()
    """Those that were the true time."""
    fixed: frozenset[str] = frozenset()
    """Those that were sent again after their second had passed."""

    @classmethod
    def of(cls, events: Sequence[Event]) -> "Clocks":
        observed = [each for each in events if isinstance(each, Observed)]
        return cls(
            *(frozenset(each.text for each in observed if each.name == name) for name in (_SEEN, _FIXED))
        )

    def as_events(self) -> list[Event]:
        named = ((_SEEN, self.real), (_FIXED, self.fixed))
        return [Observed(name=name, text=text) for name, texts in named for text in sorted(texts)]


class ClockWatch:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._began, self._last_reply = time.time(), 0.0
        self._first_seen: dict[str, float] = {}
        self._fixed: set[str] = set()
        self._waited_for: set[str] = set()
        self._waits = 0
        self._tools: tuple[tuple[Tool, ...], list[str]] = (), []

    async def before_reply(self, request: Conversation) -> None:
        """Note the times at the head of a request, and wait for the next second if its text is new."""
        now, wait = time.time(), False
        for text, most_waits in self._watched(request):
            for stamp, context in _stamps(text):
                if stamp not in self._first_seen:
                    if not _is_now(stamp, context, self._began - _START_S, now):
                        continue
                    self._first_seen[stamp] = now
                    self._journal.append(Observed(name=_SEEN, text=stamp))
                if int(self._last_reply) > int(self._first_seen[stamp]):
                    if stamp not in self._fixed:
                        self._fixed.add(stamp)
                        self._journal.append(Observed(name=_FIXED, text=stamp))
                elif not has_fraction(stamp) and self._waits < most_waits:
                    wait |= mask(text) not in self._waited_for
                    self._waited_for.add(mask(text))
        if wait:
            self._waits += 1
            await asyncio.sleep(1.005 - now % 1)
        self._last_reply = time.time()

    def _watched(self, request: Conversation) -> Iterator[tuple[str, int]]:
        """The texts that a program may write anew for each call, each with its limit on waits."""
        if request.tools is not self._tools[0]:
            self._tools = request.tools, [f"{each.description} {each.parameters}" for each in request.tools]
        yield from ((text, _MOST_WAITS) for text in self._tools[1])
        head = head_length(request.messages)
        for index, message in enumerate(request.messages):
            if message.role in SYSTEM_ROLES:
                yield message.text, _MOST_WAITS
            elif index < head:
                yield message.text, _MOST_WAITS_FOR_TASKS


def head_length(messages: Sequence[Message]) -> int:
    """How many messages a program may write anew for each call: those before the first reply."""
    return next((index for index, each in enumerate(messages) if each.role == "assistant"), len(messages))


def second_of(stamp: str) -> int | None:
    """The second of the day that a time names. None if it has no seconds."""
    if found := _TIME.search(stamp):
        hour, minute, second = (int(each) for each in found.groups() if each)
        return hour * 3600 + minute * 60 + second
    return int(stamp[:10]) if re.fullmatch(r"1\d{9}[\d.]*", stamp) else None


def has_fraction(stamp: str) -> bool:
    return bool(re.search(r":\d\d[.,]\d|^1\d{9}[\d.]|\((?:\d+, ){6}\d", stamp))


@lru_cache(maxsize=1024)
def _stamps(text: str) -> tuple[tuple[str, str], ...]:
    """The times with seconds in a text, each with the characters around it."""
    return tuple(
        (each[0], text[max(each.start() - _CONTEXT, 0) : each.end() + _CONTEXT])
        for each in CHANGING.finditer(text)
        if each.lastgroup in CLOCK_KINDS and second_of(each[0]) is not None
    )


def _is_now(stamp: str, context: str, earliest: float, now: float) -> bool:
    """Whether a time lies between these two: in any zone beside today's date, and else in ours or UTC."""
    second, oldest = second_of(stamp) or 0, now + 1 - earliest
    if not _TIME.search(stamp):
        return earliest <= second <= now + 1
    numbers = {int(each) for each in re.findall(r"\d+", _TIME.sub(" ", context) if ":" in stamp else stamp)}
    days = (datetime.fromtimestamp(now, UTC) + timedelta(hours=hours) for hours in (-12, 0, 14))
    if any({day.year, day.day} <= numbers for day in days):
        return (now + 1 - second) % _QUARTER_HOUR_S <= oldest
    ages = ((now + 1 + offset - second) % _HALF_DAY_S for offset in (0, time.localtime().tm_gmtoff))
    return min(ages) <= oldest and not _YEAR.search(stamp)
