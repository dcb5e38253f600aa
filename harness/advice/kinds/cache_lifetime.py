"""Finds a cache lifetime that suits the pauses between calls better. It needs the calls' times."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from harness.advice.change import Change, Options, Recorded, Sent, in_calls
from harness.advice.place_cache_marks import needs_marks, takes_marks
from harness.pricing.cache_lifetimes import lifetime
from harness.wire.conversation import Conversation
from harness.wire.protocols import terms_of

_TOO_SHORT = "Cached prompts expire between"
_TOO_LONG = "The longer cache lifetime costs more than it saves in"
_IF_USUAL = " This holds if these calls show your usual pauses."


def find(recorded: Recorded) -> Iterator[Options]:
    by_model: dict[str, list[Sent]] = defaultdict(list)
    for each in recorded.sent:
        by_model[each.request.model].append(each)
    for sent in by_model.values():
        if len(sent) > 1 and all(each.call.timestamp is not None for each in sent):
            yield [_change(sent, *option) for option in _lifetimes(sent[0].request)]


def _lifetimes(request: Conversation) -> Iterator[tuple[str, str, Callable[[Conversation], Conversation]]]:
    if needs_marks(request):
        holder = terms_of(request).lifetime
        yield _TOO_SHORT, f'Give {holder} `"ttl": "1h"`.', partial(_with_marks, "1h", "1h")
        yield _TOO_LONG, f"Take `ttl` out of {holder}, for five minutes.", partial(_with_marks, "5m", "5m")
        mixed = f'Give {holder} `"ttl": "1h"`, except the last, which keeps five minutes.'
        yield "Another cache lifetime suits the pauses between", mixed, partial(_with_marks, "1h", "5m")
    elif takes_marks(request):
        for fault, ttl in ((_TOO_SHORT, "12h"), (_TOO_LONG, "30m")):
            yield fault, f'Send `"prompt_cache_options": {{"ttl": "{ttl}"}}`.', partial(_with_option, ttl)
    elif lifetime(replace(request, cache_retention="")) > lifetime(request):
        fix = 'Send `"prompt_cache_retention": "24h"`, if your rules on data retention allow it.'
        yield _TOO_SHORT, fix, partial(replace, cache_retention="24h")


def _change(
    sent: Sequence[Sent], fault: str, fix: str, rewrite: Callable[[Conversation], Conversation]
) -> Change:
    model = sent[0].request.model
    return Change(
        f"{fault} {in_calls(sent)} to {model}.",
        fix + _IF_USUAL,
        lambda calls: [
            each.sending(rewrite(each.request)) if each.request.model == model else each for each in calls
        ],
        changes_prompt=False,
        for_lifetime=True,
    )


def _with_marks(earlier: str, last: str, request: Conversation) -> Conversation:
    marks = request.cache_breakpoints
    timed = (
        *(replace(each, ttl=earlier) for each in marks[:-1]),
        *(replace(each, ttl=last) for each in marks[-1:]),
    )
    return request if timed == marks else replace(request, cache_breakpoints=timed)


def _with_option(ttl: str, request: Conversation) -> Conversation:
    return replace(_with_marks(ttl, ttl, request), priced=replace(request.priced, cache_ttl=ttl))
