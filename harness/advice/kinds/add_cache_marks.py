"""Finds cache marks that are missing or badly placed."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from harness.advice.change import Change, Options, Recorded, Sent, by_agent, in_calls
from harness.advice.place_cache_marks import (
    Place,
    after_history,
    after_system,
    how_to_mark,
    marking,
    needs_marks,
    system_in_words,
    takes_marks,
)
from harness.pricing.shared_prefixes import shared_characters
from harness.wire.conversation import SYSTEM_ROLES, CacheBreakpoint
from harness.wire.protocols import terms_of

_LEAST_SHARED_CHARACTERS = 1000


def find(recorded: Recorded) -> Iterator[Options]:
    # Each option prices the whole recording, and a trace can have an agent for every user.
    alike: dict[tuple[str, bool], list[list[Sent]]] = defaultdict(list)
    for sent in by_agent(each for each in recorded.sent if takes_marks(each.request)):
        if len(sent) > 1:
            alike[sent[0].request.model, any(each.parent for each in sent)].append(sent)
    for agents in alike.values():
        yield list(_options(agents, recorded))


def _options(agents: Sequence[Sequence[Sent]], recorded: Recorded) -> Iterator[Change]:
    sent = [each for calls in agents for each in calls]
    request = sent[0].request
    marked = any(each.request.cache_breakpoints for each in sent)
    fault = "leave text uncached that is sent again" if marked else "are missing"
    system = system_in_words(request)
    last = f"the last entry of {terms_of(request).history}"
    layouts: list[tuple[list[Place], str]] = [([after_system], system)]
    if needs_marks(request):
        layouts.insert(0, ([after_system, after_history], f"{system}, and of {last} in every call"))
    starts = {calls[0].agent: _shared_start(calls) for calls in agents}
    if shared := starts[sent[0].agent]:
        text = request.messages[shared.index].text[: shared.characters]
        ending = recorded.quote(text.rstrip().rpartition("\n")[2])
        words = f"the text that every call begins with, as a block of its own. Its last line begins {ending}"
        layouts.append(([lambda each: starts[each.agent] or after_system(each)], words))
    # The hour costs more unless entries expire, so it is taken only where five minutes would not pay.
    timed = needs_marks(request) and any(each.call.timestamp is not None for each in sent)
    for ttl in ("", "1h") if timed else ("",):
        for places, words in layouts:
            yield Change(
                f"Cache marks {fault} in {in_calls(sent)} to {request.model}.",
                how_to_mark(request, words)
                + (f' Give {terms_of(request).lifetime} `"ttl": "{ttl}"`.' if ttl else "")
                + (" Remove any other mark." if marked else ""),
                marking({each.number for each in sent}, places, ttl),
                changes_prompt=False,
                for_cache_reads=True,
            )


def _shared_start(sent: Sequence[Sent]) -> CacheBreakpoint | None:
    """The end of the examples or the document that stand before each call's own question."""
    for index, messages in enumerate(zip(*(each.request.messages for each in sent), strict=False)):
        if any(each != messages[0] for each in messages):
            if messages[0].role in SYSTEM_ROLES:
                return None
            texts = [each.text for each in messages]
            characters = texts[0].rfind("\n", 0, shared_characters(min(texts), max(texts))) + 1
            if characters >= _LEAST_SHARED_CHARACTERS:
                return CacheBreakpoint("message", index, characters)
            is_past_system = index and sent[0].request.messages[index - 1].role not in SYSTEM_ROLES
            return CacheBreakpoint("message", index - 1) if is_past_system else None
    return None
