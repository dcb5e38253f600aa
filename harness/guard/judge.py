"""Judges a replayed run against its cassette."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

from harness.cassette.calls import RecordedCall
from harness.errors import BadInput
from harness.guard.call_diff import CallDiff, CountingRules, parts_of
from harness.guard.explain_changes import describe, repeated_tools
from harness.guard.replayer import Replayer
from harness.guard.settings import Settings
from harness.guard.verdict import NOT_MEASURED, REGRESSION, Crash, JudgedQuantity, Totals, Verdict
from harness.measure.usage import Call, count_usage, find_prices
from harness.measure.usage_totals import UsageTotals
from harness.pricing.prices import Price
from harness.tokens import Count, count_request
from harness.wire.conversation import Conversation


class Judge:
    """Making one weighs the cassette, which is slow and can be done while the program starts."""

    def __init__(self, run: Replayer) -> None:
        self._run = run
        self._settings = run.settings
        self._scale = CountingRules.of(run)
        recorded = [self._call(call.request, call) for call in run.baseline]
        self._prices = find_prices(recorded, [Price.model_validate(each) for each in run.settings.prices])
        self._recorded = count_usage(recorded, prices=self._prices)
        if run.settings.max_cost is not None and self._recorded.cost_usd is None:
            unpriced = ", ".join(model for model, price in self._recorded.prices.items() if not price)
            raise BadInput(
                f"A budget for cost needs the price of {unpriced}. Give it in `prices` or --price."
            )

    def verdict(self, failure: str | None = None) -> Verdict:
        """`failure` says that the program ended badly, or made no call."""
        run = self._run
        billed = [CallDiff(call, self._scale) for call in run.calls if not call.response or call.response.ok]
        twice = _paid_twice(billed)
        once = [each for each in billed if each not in twice]
        judged = self._judged(once)
        drifted = [each for each in billed if each.drifted]
        grown = [each for each in once if each.growth.total() > 0]
        increases = [*_exceeded(judged), *_changed_models(billed), *self._over_budget(billed)]
        if self._settings.strict and (differing := drifted or [each for each in once if each.extra]):
            increases.append(
                f"Call {differing[0].call.number} differs from the recording, and strict allows no drift."
            )
        unplayed = [call.number for call in run.player.unplayed() if call.reply]
        unfinished = self._unfinished()
        if self._settings.strict and unplayed and not unfinished:
            increases.append(f"Recorded call {unplayed[0]} was not made, and strict allows no drift.")
        blocked = self._unanswered()
        outcome, exit_code = _outcome(judged, bool(increases), bool(blocked), bool(unfinished), bool(failure))
        now = count_usage(
            [self._call(each.call.request, each.call.recorded) for each in billed], prices=self._prices
        )
        return Verdict(
            verdict=outcome,
            exit_code=exit_code,
            reasons=(*blocked, *filter(None, [failure]), *increases, *(unfinished if run.calls else ())),
            recorded=_totals(self._recorded),
            now=_totals(now),
            judged=tuple(judged),
            drifted_calls=tuple(each.call.number for each in drifted),
            unplayed_calls=tuple(unplayed),
            ended_early=bool(unfinished),
            growth_by_call={each.call.number: each.growth.total() for each in grown},
            first_growth=describe(grown[0], run.calls) if grown else None,
            first_drift=describe(drifted[0], run.calls) if drifted else None,
            repeated_tools=tuple(repeated_tools(run.baseline, [each.call for each in once])),
            crash=self._crash(twice),
            stale=run.label.stale,
            recorded_from=run.label.recorded_from,
            estimated_because=tuple(
                dict.fromkeys([*self._recorded.estimated_because, *now.estimated_because])
            ),
        )

    def _unanswered(self) -> list[str]:
        """Why some calls got no reply of their own."""
        run = self._run
        inserted = [call.number for call in run.calls if call.played and call.played.inserted]
        return [
            *filter(None, [run.runaway]),
            *run.misses[:1],
            *(
                f"Call {number} is not in the recording, and was given another call's reply."
                for number in inserted[:3]
            ),
        ]

    def why_no_update(self, verdict: Verdict) -> str | None:
        """Why the cassette cannot take this run's requests, if it cannot."""
        run = self._run
        if verdict.exit_code == NOT_MEASURED or self._unfinished():
            return "the run did not reach the recorded ending"
        if not run.cassette.label and not all(each.protocol for each in run.cassette.interactions):
            return "another tool recorded it, and its traffic that is no model call would be lost"
        if self._unanswered():
            return "it has no reply for some of the calls"
        billed = [CallDiff(call, self._scale) for call in run.calls if call.response and call.response.ok]
        if _changed_models(billed):
            return "its replies came from another model"
        return "the run is over its budget" if list(self._over_budget(billed)) else None

    def _call(self, request: Conversation, answered_by: RecordedCall | None) -> Call:
        reply = answered_by.reply if answered_by else None
        if reply and self._run.label.recorded_from == "scripted":
            reply = replace(reply, usage=None)
        url = answered_by.url if answered_by else None
        return Call(self._scale.real(request), reply, embeds=request.protocol == "embeddings", url=url)

    def _judged(self, calls: list[CallDiff]) -> list[JudgedQuantity]:
        before = [
            (call.request, count_request(self._scale.judged(call.request))) for call in self._run.baseline
        ]
        then = _quantities(before, self._settings)
        now = _quantities([(each.call.request, each.count) for each in calls], self._settings)
        own = {"tool-result tokens": self._settings.max_tool_growth or 0}
        return [
            JudgedQuantity(
                name=name,
                recorded=then[name],
                now=now[name],
                allowance_percent=own.get(name, self._settings.max_growth),
            )
            for name in then
            if then[name] or now[name]
        ]

    def _over_budget(self, calls: list[CallDiff]) -> Iterator[str]:
        limits = self._settings
        if (limits.max_calls, limits.max_tokens, limits.max_cost) == (None, None, None):
            return
        spent = count_usage(
            [self._call(each.budgeted, each.call.recorded) for each in calls], prices=self._prices
        )
        if limits.max_calls is not None and spent.model_calls > limits.max_calls:
            yield f"{spent.model_calls:,} calls are over the budget of {limits.max_calls:,.0f}."
        if limits.max_tokens is not None and (spent.input_tokens or 0) > limits.max_tokens:
            yield f"{spent.input_tokens:,} input tokens are over the budget of {limits.max_tokens:,.0f}."
        if limits.max_cost is not None and (spent.cost_usd or 0) > limits.max_cost:
            yield f"A cost of ${spent.cost_usd:.6f} is over the budget of ${limits.max_cost:.6f}."

    def _unfinished(self) -> list[str]:
        baseline = self._run.baseline
        ending = ([call for call in baseline if call.request.protocol != "embeddings"] or baseline)[-1]
        if self._run.player.reached(ending):
            made = [call for call in self._run.calls if call.recorded is ending]
            if made and all(call.held for call in made):
                return [
                    f"The recording's last call, {ending.number}, was cut by the kill and not made again."
                ]
            return []
        return [f"The run ended before the recording did: its last call, {ending.number}, was never made."]

    def _crash(self, twice: list[CallDiff]) -> Crash | None:
        run = self._run
        if run.killed_at is None or run.kill_after is None:
            return None
        resumed = next((call.arrived for call in run.calls if call.process == 2), None)
        return Crash(
            killed_after_calls=run.kill_after,
            resume_s=None if resumed is None else round(resumed - run.killed_at, 4),
            repeated_calls=len(twice),
            repeated_input_tokens=sum(
                count_request(self._scale.real(each.call.request)).total for each in twice
            ),
        )


def _outcome(
    judged: list[JudgedQuantity], increased: bool, unanswered: bool, unfinished: bool, failed: bool
) -> tuple[Literal["same", "better", "worse", "incomplete"], int]:
    if failed and not unanswered:
        return "incomplete", NOT_MEASURED
    if increased or unanswered or unfinished:
        return "incomplete" if unfinished and not increased else "worse", REGRESSION
    fell = any(each.now < each.recorded for each in judged) and all(
        each.now <= each.recorded for each in judged
    )
    return "better" if fell else "same", 0


def _quantities(calls: Sequence[tuple[Conversation, Count]], settings: Settings) -> dict[str, int]:
    generations = [count for request, count in calls if request.protocol != "embeddings"]
    tokens = sum(count.total for count in generations)
    quantities = {"calls": len(generations), "input tokens": tokens}
    if settings.max_tool_growth is not None:
        results = sum(parts_of(count)["tool results"] for count in generations)
        quantities = {
            "calls": len(generations),
            "tokens outside tool results": tokens - results,
            "tool-result tokens": results,
        }
    return quantities | {"embedding tokens": sum(count.total for _, count in calls) - tokens}


def _exceeded(judged: list[JudgedQuantity]) -> Iterator[str]:
    for each in judged:
        if each.exceeded:
            percent = 100 * (each.now - each.recorded) / (each.recorded or 1)
            share = f" (+{percent:{'.1f' if percent >= 0.1 else '.1g'}}%)" if each.recorded else ""
            yield (
                f"{each.name.capitalize()} grew by {each.now - each.recorded:,}{share}, "
                f"and the allowance is {each.allowance_percent:g}%."
            )


def _changed_models(calls: list[CallDiff]) -> list[str]:
    pairs = (
        (each.call.recorded.request.model, each.call.request.model) for each in calls if each.call.recorded
    )
    changes = dict.fromkeys((old, new) for old, new in pairs if old != new)
    return [f"The model changed from {old} to {new}. Record the cassette again." for old, new in changes]


def _paid_twice(calls: list[CallDiff]) -> list[CallDiff]:
    """After a kill, the first repeat of each call that the killed process had made."""
    earlier = [each.call.recorded for each in calls if each.call.process == 1]
    twice = []
    for each in calls:
        if each.call.process == 2 and each.extra and each.call.recorded and each.call.recorded in earlier:
            earlier.remove(each.call.recorded)
            twice.append(each)
    return twice


def _totals(weight: UsageTotals) -> Totals:
    return Totals(
        roundtrips=weight.model_calls,
        input_tokens=weight.input_tokens or 0,
        output_tokens=weight.output_tokens,
        parts=weight.parts,
        embedding_calls=weight.embedding_calls,
        embedding_tokens=weight.embedding_tokens or 0,
        cost_usd=weight.cost_usd,
    )
