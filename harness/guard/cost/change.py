"""Compares the cost of two runs, and splits the difference by its causes."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from math import fsum

from harness.guard.call_diff import CallDiff
from harness.guard.cost.call_change_causes import Step, describe, steps_between
from harness.guard.cost.priced_calls import PricedCall
from harness.guard.verdict import Cause, CauseKind, CostChange
from harness.pricing.prompt_cache import CacheUse
from harness.recordings.call import ModelCall

# Calls that are alike but for their ids can be paired either way, which changes a few cached tokens.
_CHANCE_TOKENS_A_CALL = 16
_PLACES = 10


class CostComparison:
    """Prices the calls of both runs, and splits the difference into steps with one cause each.

    A model takes part only if all its calls can be priced, since a part of its cost would mislead.
    """

    def __init__(self, recorded: Mapping[ModelCall, PricedCall], now: Mapping[CallDiff, PricedCall]) -> None:
        partners = {
            diff: recorded.get(diff.recorded) if diff.recorded and not diff.extra else None for diff in now
        }
        if _differs_only_by_chance(recorded, now, partners):
            now = {
                diff: replace(call, use=then.use) for diff, call in now.items() if (then := partners[diff])
            }
        self.unpriced = [call for call in (*recorded.values(), *now.values()) if call.cost is None]
        models = {call.sent.model for call in self.unpriced}

        def is_priced(call: PricedCall | None) -> bool:
            return call is None or call.sent.model not in models

        priced = {diff: call for diff, call in now.items() if is_priced(call) and is_priced(partners[diff])}
        self.unpriced_calls = [diff for diff in now if diff not in priced]
        made = {diff.recorded for diff in now if not diff.extra}
        dropped = [call for key, call in recorded.items() if key not in made and is_priced(call)]
        self._then = [*filter(None, map(partners.get, priced)), *dropped]
        self._now = list(priced.values())
        self.steps = [
            *(step for diff, call in priced.items() for step in steps_between(diff, partners[diff], call)),
            *(Step("calls", -_total([call]), None, call, None) for call in dropped),
        ]

    def change(self) -> CostChange | None:
        if all(call.sent.embeds for call in self._then):
            return None
        by_kind: dict[CauseKind, list[Step]] = defaultdict(list)
        for step in self.steps:
            if round(step.usd, _PLACES):
                by_kind[step.kind].append(step)
        sums = {kind: round(fsum(step.usd for step in steps), _PLACES) for kind, steps in by_kind.items()}
        causes = (
            Cause(kind=kind, text=describe(by_kind[kind], usd), usd=usd) for kind, usd in sums.items() if usd
        )
        return CostChange(
            recorded_usd=round(_total(self._then), _PLACES),
            now_usd=round(_total(self._now), _PLACES),
            causes=tuple(sorted(causes, key=lambda cause: -abs(cause.usd))),
        )

    def added_by_tool_results(self) -> float:
        return max(fsum(step.usd * _share_of_tool_results(step) for step in self.steps), 0)


def _share_of_tool_results(step: Step) -> float:
    if step.kind != "prompt" or step.diff is None:
        return 0
    results, total = step.diff.growth["tool results"], step.diff.growth.total()
    return 1 if results == total else results / total if total else 0


def _total(calls: Iterable[PricedCall]) -> float:
    return fsum(call.cost or 0 for call in calls)


def _differs_only_by_chance(
    recorded: Mapping[ModelCall, PricedCall],
    now: Mapping[CallDiff, PricedCall],
    partners: Mapping[CallDiff, PricedCall | None],
) -> bool:
    if len(recorded) != len(now) or not all(partners.values()) or any(diff.drifted for diff in now):
        return False
    old, new = ([each.use or CacheUse() for each in side.values()] for side in (recorded, now))
    moved = (
        sum(getattr(each, name) for each in new) - sum(getattr(each, name) for each in old)
        for name in ("read", "written")
    )
    return max(map(abs, moved)) <= _CHANCE_TOKENS_A_CALL * len(now)
