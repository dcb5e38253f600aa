"""Finds a history whose oldest messages are dropped at every call."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from harness.advice.change import Change, Options, Recorded, Sent, in_calls
from harness.advice.find_previous_call import last_reply
from harness.wire.conversation import Message
from harness.wire.protocols import terms_of

_Messages = tuple[Message, ...]


def find(recorded: Recorded) -> Iterator[Options]:
    cuts = _cuts(recorded.sent)
    # One cut now and then is how a history should be shortened.
    if slid := [each for each in recorded.sent if each.number in cuts and each.parent in cuts]:
        first = min(filter(None, (each.parent for each in slid)))
        history = terms_of(slid[0].request).history
        yield [
            Change(
                f"From call {first} on, old messages are dropped at each call, so the rest of the history is "
                f"not read from the cache ({in_calls(slid)}).",
                f"Cut {history} seldom: let the history grow to {words} the window's messages, and only then "
                "cut it back to the window.",
                partial(_cut_seldom, factor),
                changes_prompt=True,
            )
            for factor, words in ((2, "twice"), (4, "four times"))
        ]


def _cuts(sent: Sequence[Sent]) -> dict[int, tuple[int, _Messages]]:
    """By call, the place at which it dropped messages of the call before, and those messages."""
    requests = {each.number: each.request.messages[: -1 if each.has_tail else None] for each in sent}
    cuts = {}
    for each in sent:
        old, kept = requests.get(each.parent or 0, ()), each.request.messages[: last_reply(each.request)]
        if (dropped := len(old) - len(kept)) > 0:
            head = next((index for index, message in enumerate(kept) if message != old[index]), len(kept))
            if kept[head:] == old[head + dropped :]:
                cuts[each.number] = head, old[head : head + dropped]
    return cuts


def _cut_seldom(factor: int, sent: Sequence[Sent]) -> list[Sent]:
    cuts, rewritten = _cuts(sent), []
    restored: dict[int | None, tuple[int, _Messages]] = {}
    for each in sent:
        request = each.request
        head, back = restored.get(each.parent, (0, ()))
        if each.number in cuts:
            head, back = cuts[each.number][0], back + cuts[each.number][1]
        if len(back) > (factor - 1) * (len(request.messages) - head):
            back = ()
        restored[each.number] = head, back
        if back:
            marks = tuple(
                replace(mark, index=mark.index + len(back))
                if mark.after == "message" and mark.index >= head
                else mark
                for mark in request.cache_breakpoints
            )
            messages = (*request.messages[:head], *back, *request.messages[head:])
            request = replace(request, messages=messages, cache_breakpoints=marks)
        rewritten.append(each.sending(request))
    return rewritten
