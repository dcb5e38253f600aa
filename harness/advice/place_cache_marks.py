"""Places cache marks in requests, and says how to in the provider's terms."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from harness.advice.change import Rewrite, Sent
from harness.pricing.cache_rules import cache_rule
from harness.wire.conversation import SYSTEM_ROLES, CacheBreakpoint, Conversation
from harness.wire.protocols import terms_of

Place = Callable[[Sent], CacheBreakpoint | None]
_OPENAI_MARK = '`"prompt_cache_breakpoint": {"mode": "explicit"}` on the last content block of'


def takes_marks(request: Conversation) -> bool:
    rule = cache_rule(request)
    return rule is not None and rule.ends != "at a step"


def needs_marks(request: Conversation) -> bool:
    """Whether the model caches nothing without one."""
    rule = cache_rule(request)
    return rule is not None and rule.ends == "at a mark"


def after_system(sent: Sent) -> CacheBreakpoint | None:
    request = sent.request
    others = (index for index, each in enumerate(request.messages) if each.role not in SYSTEM_ROLES)
    if first := next(others, len(request.messages)):
        return CacheBreakpoint("message", first - 1)
    return CacheBreakpoint("tool", len(request.tools) - 1) if request.tools and needs_marks(request) else None


def after_history(sent: Sent) -> CacheBreakpoint | None:
    return CacheBreakpoint("message", len(sent.request.messages) - 1 - sent.has_tail)


def marking(numbers: Collection[int], places: Sequence[Place], ttl: str = "") -> Rewrite:
    """Give these calls those marks in place of their own. Without `ttl`, a call keeps its lifetime."""

    def marked(sent: Sent) -> Sent:
        request = sent.request
        usual = "5m" if needs_marks(request) else request.priced.cache_ttl or "30m"
        kept = ttl or next((mark.ttl for mark in reversed(request.cache_breakpoints)), usual)
        marks = tuple(replace(mark, ttl=kept) for place in places if (mark := place(sent)))
        same = marks == request.cache_breakpoints
        return sent if same else sent.sending(replace(request, cache_breakpoints=marks))

    return lambda sent: [marked(each) if each.number in numbers else each for each in sent]


def system_in_words(request: Conversation) -> str:
    has_system = request.messages and request.messages[0].role in SYSTEM_ROLES
    return terms_of(request).system if has_system else terms_of(request).tools


def how_to_mark(request: Conversation, places: str) -> str:
    return f"Put {terms_of(request).mark if needs_marks(request) else _OPENAI_MARK} {places}."
