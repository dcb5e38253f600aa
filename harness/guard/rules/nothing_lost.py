"""A run must not drop a user's turn or a tool's result, or turn a result into an error.

Such a run is cheaper, but not better.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from harness.cassette.match.align_messages import pair_messages
from harness.cassette.match.mask import mask
from harness.cassette.match.request_key import message_text, words_of
from harness.errors import quote
from harness.guard.call_diff import CallDiff
from harness.guard.pair_calls import Comparison
from harness.guard.tool_errors import begins_as_error, states_error
from harness.guard.verdict import Finding
from harness.wire.conversation import COMPACTION, SYSTEM_ROLES, Message

_SHOWN = 3
_NOTHING = re.compile(r"""\s*(?:None|null|undefined|\[\]|\{\}|""|'')?\s*""")
_STANDS_IN = re.compile(r"(?i)summar|omitted|truncated|trimmed|cleared|removed|elided|compacted")
_IS_SUMMARY = re.compile(
    r"(?i)summary of (?:\w+ ){0,3}(?:conversation|messages|turns)|(?:conversation|history) summary"
    r"|(?:messages|turns|history) (?:\w+ ){0,2}(?:omitted|truncated|trimmed|removed)"
)
# Agents that call tools in plain text put the result after one of these.
_OBSERVATION = re.compile(r"(?im)^(?:observations?:|tool (?:result|output):|<tool_(?:response|result)>)\s*")
_CALL_ID = re.compile(r"^Call id: .*\n")
_SHARED_WORDS = 3
_KEPT_SHARE = 0.6
_SHORTEST_QUOTE, _FEWEST_QUOTED_WORDS = 20, 5


def check(run: Comparison) -> Iterator[Finding]:
    found = _losses([each for each in run.judged if not each.call.embeds])
    if found and not run.replayed:
        # Another recording has other replies, and can take another path. It has lost only what it once sent.
        sent = {mask(message.text) for each in run.judged for message in each.sent.messages}
        found = [each for each in found if each.error is not None or mask(each.message.text) in sent]
    first: dict[tuple[str | None, bool], list[Loss]] = {}
    for loss in found:
        first.setdefault((loss.tool, loss.error is None), []).append(loss)
    for alike in list(first.values())[:_SHOWN]:
        loss, later = alike[0], len({each.call for each in alike}) - 1
        if loss.error is not None:
            reason = f"In call {loss.call}, the result of {loss.tool} is now an error: {quote(loss.error)}."
        else:
            what = f"a result of {loss.tool}" if loss.tool else "a user's turn"
            reason = (
                f"Call {loss.call} lacks {what}, with no summary in its place: {quote(loss.message.text)}."
            )
        more = f" The same holds for {later} later call{'' if later == 1 else 's'}." if later else ""
        yield Finding("lost", reason + more)


class Loss(NamedTuple):
    call: int
    message: Message
    """As it was recorded."""
    tool: str | None
    """For a tool's result, the tool's name."""
    error: str | None = None
    """What the tool gives now, if that is an error."""


def _losses(calls: Sequence[CallDiff]) -> list[Loss]:
    changed = [
        _Changed(each) for each in calls if each.recorded and each.before.messages != each.after.messages
    ]
    # An edit that also stands in a call that dropped nothing is no summary of what was dropped.
    everywhere = frozenset().union(*(each.gained for each in changed if not each.dropped))
    return [loss for each in changed for loss in (*each.spoiled(), *each.gone(everywhere))]


class _Changed:
    def __init__(self, diff: CallDiff) -> None:
        self._number, self._old, self._new = diff.call.number, diff.before.messages, diff.after.messages
        pairs = pair_messages(self._old, self._new)
        self._partner = {old: new for new, old in pairs.items()}
        self.dropped = [index for index in range(len(self._old)) if index not in self._partner]
        self._added = {index: _words(each) for index, each in enumerate(self._new) if index not in pairs}
        edited = ((self._old[old], self._new[new]) for new, old in pairs.items())
        self.gained = frozenset().union(
            *self._added.values(), *(_words(new) - _words(old) for old, new in edited if old != new)
        )

    def spoiled(self) -> Iterator[Loss]:
        """The messages that are still there, but empty or with an error."""
        for index, partner in self._partner.items():
            old, new = self._old[index], self._new[partner]
            if old == new or _is_empty(old):
                continue
            if (error := _new_error(old, new)) is not None:
                yield Loss(self._number, old, self._tool(old) or "a tool", error)
            elif old.role in ("user", "tool") and _is_empty(new) and not _is_error(old.text, old.failed):
                yield Loss(self._number, old, self._tool(old))

    def gone(self, everywhere: frozenset[str]) -> Iterator[Loss]:
        gained = self.gained - everywhere
        of_dropped = frozenset().union(*(_words(self._old[index]) for index in self.dropped))
        telling = {word for word in gained & of_dropped if len(word) > 3}
        compacted = any(each.source == COMPACTION for at in self._added for each in self._new[at].attachments)
        if compacted or len(telling) >= _SHARED_WORDS or any(map(_STANDS_IN.match, gained)):
            return
        for index in self.dropped:
            old = self._old[index]
            if (
                old.role in ("user", "tool")
                and not _is_empty(old)
                and not self._is_elsewhere(index, everywhere)
            ):
                yield Loss(self._number, old, self._tool(old))

    def _is_elsewhere(self, index: int, everywhere: frozenset[str]) -> bool:
        """Whether a dropped message was merged into another, or has a summary or a stub in its place."""
        old = self._old[index]
        if _words(old) and len(_words(old) & self.gained) >= _KEPT_SHARE * len(_words(old)):
            return True
        if any(_holds(each, old) for each in self._new):
            return True
        after = max((new for kept, new in self._partner.items() if kept < index), default=-1)
        before = min((new for kept, new in self._partner.items() if kept > index), default=len(self._new))
        if after >= 0 and self._new[after].role != "tool" and _IS_SUMMARY.search(self._new[after].text[:200]):
            return True
        between = (place for place in self._added if after < place < before)
        return any(
            self._added[place] - everywhere if self._added[place] else self._new[place].text.strip()
            for place in between
        )

    def _tool(self, result: Message) -> str | None:
        if result.role != "tool":
            return None
        calls = (call for each in self._old for call in each.calls if call.id == result.call_id)
        return next((call.name for call in calls), result.name or "a tool")


def _words(message: Message) -> frozenset[str]:
    return words_of(mask(message_text(message)))


def _is_empty(message: Message) -> bool:
    return not message.attachments and bool(_NOTHING.fullmatch(message.text))


def _holds(message: Message, dropped: Message) -> bool:
    """Whether a message is a second copy of the dropped one, or quotes it in any format."""
    if message.role == dropped.role == "user" and message_text(message) == message_text(dropped):
        return True
    if len(dropped.text) >= _SHORTEST_QUOTE and dropped.text in message.text:
        return True
    quoted = _in_words(dropped.text)
    return quoted.count(" ") > _FEWEST_QUOTED_WORDS and quoted in _in_words(message.text)


@lru_cache(maxsize=4096)
def _in_words(text: str) -> str:
    """A text's words in their order, between spaces, without its punctuation and escaped line ends."""
    return " ".join(["", *re.findall(r"\w+", text.replace("\\n", " ")), ""])


def _new_error(old: Message, new: Message) -> str | None:
    """The error that stands where a message had a tool's result."""
    results: Iterable[tuple[str, str]] = [(old.text, new.text)]
    if old.role != "tool":
        now = _OBSERVATION.split(new.text)[1:] or [_CALL_ID.sub("", new.text)]
        results = zip(() if old.role in SYSTEM_ROLES else _OBSERVATION.split(old.text)[1:], now, strict=False)
    for was, text in results:
        if _is_error(text, new.failed, was) and not _is_error(was, old.failed):
            return text
    return None


def _is_error(text: str, flagged: bool, recorded: str = "") -> bool:
    stated = states_error(text)
    if flagged or stated is not None:
        return flagged or bool(stated)
    # A result in another format can begin with a word such as "error" that it always had.
    words = words_of(text.lower())
    return begins_as_error(text) and not words <= words_of(recorded.lower())
