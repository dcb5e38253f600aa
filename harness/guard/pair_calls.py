"""Pairs the calls of a run with the recorded ones, for the rules of `check` to judge."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from harness.cassette.match.request_key import ignoring
from harness.guard.call_diff import CallDiff, CountingRules
from harness.guard.cost.change import CostComparison
from harness.guard.cost.priced_calls import Pricer
from harness.guard.cost.prompt_timestamps import Clocks
from harness.guard.settings import Settings
from harness.journal.events import Event, Killed
from harness.measure.scale_to_billed import Calibration
from harness.measure.usage import count_usage, find_prices
from harness.measure.usage_totals import UsageTotals
from harness.pricing.prices import Price
from harness.recordings.call import ModelCall
from harness.replies.replay.identical_calls import Match
from harness.replies.replay.player import Miss, Player
from harness.tokens import count_request
from harness.wire.conversation import Conversation, WireError


class Comparison:
    """A run's calls, each paired with a recorded one, and the costs of both sides.

    It matches the calls again by the rules of replay, so it needs nothing of the gateway's state.
    """

    def __init__(
        self,
        recorded: Sequence[ModelCall],
        now: Sequence[ModelCall],
        settings: Settings,
        events: Sequence[Event] = (),
        replayed: bool = True,
        fixed_clocks: Iterable[str] = (),
    ) -> None:
        self.settings, self.events, self.replayed = settings, events, replayed
        self.counting = CountingRules(
            settings.deployments,
            ignoring(settings.ignore),
            _calibration(recorded, now, settings),
            {call.model: call.parsed.on_vertex for call in recorded if call.parsed},
        )
        self.baseline = [call for call in recorded if call.reply]
        """The recorded calls that succeeded."""
        self.baseline_counts = [
            (call, count_request(self.counting.judged(call.request))) for call in self.baseline
        ]
        self.killed = next((each for each in events if isinstance(each, Killed)), None)
        self.misses: list[str] = []
        self.player = Player(recorded, settings.ignore)
        before = [self._pair(call) for call in now if call.process <= 1]
        if self.killed or len(before) < len(now):
            self.player.restart()
        self.calls = [*before, *(self._pair(call) for call in now if call.process > 1)]
        self.billed = [each for each in self.calls if each.call.parsed and not _failed(each)]
        self.paid_twice = _paid_twice(self.billed)
        self.judged = [each for each in self.billed if each not in self.paid_twice]
        self.drifted = [each for each in self.billed if each.drifted]
        self.unplayed = [call.number for call in self.player.unplayed() if call.reply]
        self.prices = prices_of([*self.baseline, *(() if replayed else now)], settings)
        pricer = Pricer(self.baseline, self.counting, self.prices, Clocks(fixed=frozenset(fixed_clocks)))
        self.costs = CostComparison(pricer.recorded(), pricer.now(self.judged, Clocks.of(events), replayed))
        self.cost_change = self.costs.change()

    def answer_to(self, diff: CallDiff) -> ModelCall | None:
        """The call that has the reply which this one got."""
        return diff.recorded if self.replayed else diff.call

    def usage(self, calls: Iterable[tuple[Conversation, ModelCall | None]]) -> UsageTotals:
        """The usage of requests, each with the recorded call whose reply it got."""
        counted = [
            ModelCall(request.protocol, self.counting.real(request), recorded.reply if recorded else None)
            for request, recorded in calls
        ]
        return count_usage(counted, prices=self.prices, calibration=self.counting.calibration)

    def _pair(self, call: ModelCall) -> CallDiff:
        match: Match | None = None
        try:
            match = self.player.play(call.request)
        except (Miss, WireError) as miss:
            self.misses.append(f"The cassette cannot answer call {call.number}. {miss}")
        return CallDiff(call, match, self.counting)


def prices_of(recorded: Iterable[ModelCall], settings: Settings) -> dict[str, Price]:
    """The prices of the recording's models, which hold for both sides."""
    return find_prices(
        as_deployed(recorded, settings), [Price.model_validate(each) for each in settings.prices]
    )


def as_deployed(recorded: Iterable[ModelCall], settings: Settings) -> list[ModelCall]:
    """The calls that succeeded, with models in place of deployments."""
    counting = CountingRules(settings.deployments, ignoring(()))
    return [replace(call, parsed=counting.real(call.request)) for call in recorded if call.reply]


def _calibration(recorded: Iterable[ModelCall], now: Iterable[ModelCall], settings: Settings) -> Calibration:
    """Scale both sides to the recording's bills, unless a new model would leave one side unscaled."""
    calls = as_deployed(recorded, settings)
    models = {settings.deployments.get(call.model, call.model) for call in now if call.parsed}
    new = models - {call.model for call in calls}
    return Calibration() if new else Calibration.of(calls)


def _failed(diff: CallDiff) -> bool:
    """Whether the call got an error, or would have got one had the program not been killed."""
    return diff.call.failed if diff.call.response else bool(diff.match and diff.match.recorded.failed)


def _paid_twice(calls: list[CallDiff]) -> list[CallDiff]:
    """After a kill, the first repeat of each call that the killed process had made."""
    earlier = [each.recorded for each in calls if each.call.process <= 1]
    twice = []
    for each in calls:
        if each.call.process > 1 and each.extra and each.recorded and each.recorded in earlier:
            earlier.remove(each.recorded)
            twice.append(each)
    return twice
