"""Says why a call reads less or more of its prompt from the provider's cache than the recorded one did."""

from harness.cassette.match.align_messages import words
from harness.errors import quote
from harness.guard.cost.priced_calls import PricedCall
from harness.guard.cost.prompt_timestamps import second_of
from harness.pricing.cache_rules import cache_rule
from harness.wire.conversation import SYSTEM_ROLES, Conversation

_MARKS = "cache marks (cache_control)"


def why_cached_less(then: PricedCall, now: PricedCall) -> str:
    old, new, rule = then.sent.cache_breakpoints, now.sent.cache_breakpoints, cache_rule(now.sent)
    if len(new) < len(old):
        return f"Less is cached: call {now.number} has {len(new)} of its {len(old)} {_MARKS}"
    difference = now.previous and (_difference(now.previous, now.sent) or _new_clock(then.sent, now.sent))
    if difference and now.use and then.use and now.use.read < then.use.read:
        return f"The cached prefix breaks in call {now.number}, where {difference}"
    if len(new) > len(old):
        return f"New {_MARKS} write more to the cache than later calls read"
    if rule and now.previous and now.use and not now.use.read and now.input_tokens < then.input_tokens:
        return (
            f"Less is cached: the prefix of call {now.number} is under the minimum, {rule.minimum:,} tokens"
        )
    moved = [(each.after, each.index) for each in old] != [(each.after, each.index) for each in new]
    return f"Less of call {now.number} is cached" + (f": its {_MARKS} moved" if moved else "")


def why_cached_more(then: PricedCall, now: PricedCall) -> str:
    added = len(now.sent.cache_breakpoints) > len(then.sent.cache_breakpoints)
    return "More of the prompt is cached" + (f", through new {_MARKS}" if added else "")


def _difference(earlier: Conversation, later: Conversation) -> str | None:
    """The first thing in which a request differs from the one whose prefix it could have read."""
    if earlier.cache_key != later.cache_key:
        return "prompt_cache_key is a new one"
    if earlier.tools != later.tools:
        old, new = ([tool.name for tool in each.tools] for each in (earlier, later))
        if old != new:
            return "the tools come in another order" if sorted(old) == sorted(new) else "the tools change"
        changed = next(one for one, other in zip(later.tools, earlier.tools, strict=True) if one != other)
        return f"the definition of {changed.name} changes"
    if repr(earlier.tools) != repr(later.tools):
        return "the keys of a tool's schema come in another order"
    for index, (one, other) in enumerate(zip(earlier.messages, later.messages, strict=False)):
        if one != other:
            if other in earlier.messages[index + 1 :]:
                return f"the history is cut before message {index + 1}"
            name = "the system text" if other.role in SYSTEM_ROLES else f"message {index + 1}"
            pairs = zip(words(one.text), words(other.text), strict=False)
            was, now = next(((a.text, b.text) for a, b in pairs if a != b), ("", ""))
            return f"{name} changes" + (f" from {quote(was, 40)} to {quote(now, 40)}" if now.strip() else "")
    if earlier.cache_settings != later.cache_settings:
        names = sorted({name for name, _ in set(earlier.cache_settings) ^ set(later.cache_settings)})
        return f"a setting changes on which the provider's cache depends ({', '.join(names)})"
    return None


def _new_clock(recorded: Conversation, request: Conversation) -> str | None:
    """Name a new time in the system text. It may stand still in a replay, but is taken to change."""
    old, new = (
        [word.text for each in side.messages if each.role in SYSTEM_ROLES for word in words(each.text)]
        for side in (recorded, request)
    )
    clocks = (word for word in new if second_of(word) is not None and word not in old)
    return next((f"the system text has a clock, {quote(clock)}" for clock in clocks), None)
