"""Finds requests that were answered, and then sent again unchanged."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator

from harness.advice.change import Change, Options, Recorded, Sent, in_calls
from harness.wire.conversation import Reply


def find(recorded: Recorded) -> Iterator[Options]:
    repeats = list(_repeats(recorded))
    if not repeats:
        return
    numbers = {again.number for _, again in repeats}
    alike = all(_said(first.call.reply) == _said(again.call.reply) for first, again in repeats)
    varied = "" if alike else " The replies differed, so skip this if you ask again on purpose."
    ending = " Then record again, or `check` takes the run to have ended early."
    ending = ending if recorded.sent[-1].number in numbers else ""
    yield [
        Change(
            f"An answered request is sent again in {in_calls([again for _, again in repeats])}. "
            f"Call {repeats[0][1].number} repeats call {repeats[0][0].number}.",
            f"Keep the first reply and use it again, or take out the second call.{varied}{ending}",
            lambda sent: [each for each in sent if each.number not in numbers],
            changes_prompt=not alike,
        )
    ]


def _repeats(recorded: Recorded) -> Iterator[tuple[Sent, Sent]]:
    """Pair each repeat with the original. Other files, and conversations that open alike, do not count."""
    lengths = Counter(each.call.conversation for each in recorded.sent)
    answered: dict[Hashable, list[Sent]] = defaultdict(list)
    for each in recorded.sent:
        messages, name = each.request.messages, each.call.conversation
        alike = answered[len(messages), messages[-1:], messages[:2], name.rpartition(" #")[0] or name]
        related = (
            earlier
            for earlier in reversed(alike)
            if earlier.call.conversation == name or 1 in (lengths[name], lengths[earlier.call.conversation])
        )
        if first := next((earlier for earlier in related if _is_same(earlier, each)), None):
            yield first, each
        elif (reply := each.call.reply) and not (reply.cut_short or reply.pending or each.call.cut):
            alike.append(each)


def _is_same(one: Sent, other: Sent) -> bool:
    """Compare the requests and their bodies, which also hold options such as the temperature."""
    return one.request == other.request and one.call.body == other.call.body


def _said(reply: Reply | None) -> object:
    return reply and (reply.text, [(call.name, call.arguments) for call in reply.calls])
