"""Prices the calls of both sides of a check, each side with a prompt cache of its own."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from harness.cassette.match.mask import mask
from harness.guard.call_diff import CallDiff, CountingRules
from harness.guard.cost.prompt_timestamps import Clocks, head_length
from harness.guard.cost.prompts_for_cache_model import Prompt, cached_prompts
from harness.measure.scale_to_billed import scaled
from harness.pricing.call_cost import call_cost
from harness.pricing.prices import Price
from harness.pricing.prompt_cache import CacheUse, PromptCache
from harness.recordings.call import ModelCall
from harness.tokens import count_request
from harness.wire.conversation import Conversation, Message, Reply

_UNKNOWN_KEY = "<redacted>"
_MOST_ALIKE = 64


@dataclass(frozen=True)
class PricedCall:
    number: int
    sent: Conversation
    previous: Conversation | None
    """The request that this one continues, or else the one before it."""
    reply: Reply | None
    input_tokens: int
    output_tokens: float
    """Of one choice."""
    use: CacheUse | None
    price: Price | None
    factor: Fraction | int = 1
    """What the recording's bills scale its input tokens by."""

    @property
    def cost(self) -> float | None:
        """The cost in dollars. None if the model has no price or no cache rule, or an option no price."""
        if self.price is None or (self.use is None and not self.sent.embeds):
            return None
        tokens, use = scaled(self.input_tokens, self.use, self.factor)
        return call_cost(self.price, self.sent, self.reply, tokens, self.output_tokens, use)


@dataclass(frozen=True)
class _Call:
    number: int
    prompt: Prompt
    answered_by: ModelCall | None
    input_tokens: int


class Pricer:
    def __init__(
        self,
        recorded: Sequence[ModelCall],
        counting: CountingRules,
        prices: Mapping[str, Price],
        clocks: Clocks,
    ) -> None:
        self._recorded, self._counting, self._prices, self._clocks = recorded, counting, prices, clocks
        self._parents = _parents(recorded)
        self._depths: dict[ModelCall | None, int] = {None: -1}
        for call in recorded:
            self._depths[call] = self._depths[self._parents[call]] + 1
        # A cassette of format 1 has one word for every key, so which calls shared a cache is not known.
        self._keys_are_known = all(call.request.cache_key != _UNKNOWN_KEY for call in recorded)

    def recorded(self) -> dict[ModelCall, PricedCall]:
        ordered = sorted(self._recorded, key=self._place)
        index_of: dict[ModelCall | None, int] = {call: index for index, call in enumerate(ordered)}
        calls = []
        for call in ordered:
            request = self._counting.judged(call.request)
            parent = index_of.get(self._parents[call])
            prompt = Prompt(request, request, request, parent, parent)
            calls.append(_Call(call.number, prompt, call, count_request(request).total))
        return dict(zip(ordered, self._priced(calls, Clocks()), strict=True))

    def now(self, diffs: Sequence[CallDiff], clocks: Clocks, replayed: bool) -> dict[CallDiff, PricedCall]:
        """Price the calls of this run.

        The calls are taken in the recorded order, so that the order of concurrent ones changes nothing.
        """
        ordered = sorted(
            diffs, key=lambda each: (each.extra, (0, 0) if each.extra else self._place(each.recorded))
        )
        index_of = {each.recorded: index for index, each in enumerate(ordered) if not each.extra}
        place_of: dict[ModelCall | None, int] = {each.call: index for index, each in enumerate(ordered)}
        parents, calls = _parents([each.call for each in diffs]), []
        restarted = any(each.call.process > 1 for each in diffs)
        for each in ordered:
            as_recorded = None if each.extra else index_of.get(self._parents.get(each.recorded))
            parent = None if each.extra else place_of.get(parents[each.call], as_recorded)
            sent, judged = (_with_recorded_values(each),) * 2 if restarted else (each.sent, each.judged)
            prompt = Prompt(sent, judged, each.before if each.recorded else None, parent, as_recorded)
            calls.append(
                _Call(each.call.number, prompt, each.recorded if replayed else each.call, each.count.total)
            )
        return dict(zip(ordered, self._priced(calls, clocks), strict=True))

    def _place(self, call: ModelCall | None) -> tuple[int, int]:
        """A sort key by depth in the conversation, so that no call precedes the one that it continues."""
        return self._depths.get(call, 0), call.number if call else 0

    def _priced(self, calls: list[_Call], clocks: Clocks) -> list[PricedCall]:
        # Without the provider's step of 128 tokens, by which a shorter prompt can cost more.
        cache, priced = PromptCache(steps=False), []
        prompts = cached_prompts([call.prompt for call in calls], self._clocks, clocks)
        for index, (call, prompt) in enumerate(zip(calls, prompts, strict=True)):
            prompt = prompt if self._keys_are_known else replace(prompt, cache_key="")
            use = None if prompt.embeds else cache.use(prompt, count_request(prompt).segments)
            parent, answer = call.prompt.parent, call.answered_by
            earlier = calls[index - 1 if parent is None else parent] if index else None
            priced.append(
                PricedCall(
                    call.number,
                    call.prompt.sent,
                    earlier.prompt.sent if earlier else None,
                    answer.reply if answer else None,
                    call.input_tokens,
                    (answer.choice_output_tokens or 0) if answer else 0,
                    use and within(use, call.input_tokens),
                    self._prices.get(prompt.model),
                    self._counting.calibration.factor(prompt.model),
                )
            )
        return priced


def _with_recorded_values(diff: CallDiff) -> Conversation:
    """The request with the recorded ids, times, cache key and order of tools.

    A restarted process has its own ids, times and order of tools, which is no change in the program.
    """
    order = {tool.name: index for index, tool in enumerate(diff.before.tools)}
    tools = sorted(diff.judged.tools, key=lambda tool: order.get(tool.name, len(order)))
    return replace(diff.judged, tools=tuple(tools), cache_key=diff.before.cache_key)


def within(use: CacheUse, tokens: int) -> CacheUse:
    """The use of the cache, cut down to a prompt of so many tokens."""
    read = max(min(use.read, tokens), 0)
    written = max(min(use.written, tokens - read), 0)
    return replace(use, read=read, written=written, written_for_an_hour=min(use.written_for_an_hour, written))


def _parents(calls: Sequence[ModelCall]) -> dict[ModelCall | None, ModelCall | None]:
    """For each call, the earlier one whose reply is the last in its history."""
    answered: dict[Hashable, list[ModelCall]] = defaultdict(list)
    parents: dict[ModelCall | None, ModelCall | None] = {}
    continued: set[ModelCall | None] = set()
    for call in calls:
        messages = call.request.messages
        last = next(
            (index for index in reversed(range(len(messages))) if messages[index].role == "assistant"), 0
        )
        opening = tuple(mask(each.text) for each in messages[: head_length(messages)])
        alike = answered[_exchange(messages[last - 1], messages[last])][-_MOST_ALIKE:] if last else []
        # A program can reword what it keeps of a turn, and then only the opening tells the conversation.
        if last and not alike:
            alike = [
                each
                for each in answered[opening][-_MOST_ALIKE:]
                if len(each.request.messages) < len(messages)
            ]
        # Conversations can be alike but for an id or a time at their head.
        waiting = [each for each in reversed(alike) if each not in continued] or alike[-1:]
        own = (each for each in waiting if _head(each.request) == _head(call.request))
        parents[call] = next(own, waiting[0]) if waiting else None
        continued.add(parents[call])
        if call.reply and messages:
            answered[_exchange(messages[-1], call.reply)].append(call)
            answered[opening].append(call)
    return parents


def _head(request: Conversation) -> object:
    return request.messages[: head_length(request.messages)], request.tools


def _exchange(asked: Message, reply: Message | Reply) -> Hashable:
    return reply.calls[-1].id if reply.calls else (mask(asked.text), reply.text.strip())
