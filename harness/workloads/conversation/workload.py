"""How a trial of conversations is served, restarted and measured."""

from collections.abc import Iterable, Sequence

from harness.gateway.trial_routes import TrialRoutes
from harness.journal.events import ConversationEnded, Event, Opened, TurnStarted
from harness.measure.outcome import Outcome
from harness.scenario.model import Scenario
from harness.workloads.conversation.measure import measure_conversations
from harness.workloads.conversation.routes import ConversationRoutes
from harness.workloads.restarts import Stage
from harness.workloads.workload import TrialContext, Workload


class ConversationWorkload(Workload):
    def applies(self, scenario: Scenario) -> bool:
        return scenario.conversations is not None

    def routes(self, context: TrialContext) -> TrialRoutes:
        return ConversationRoutes(context)

    def next_stage(self, scenario: Scenario, stage: Stage, events: Sequence[Event]) -> Stage | None:
        had_a_turn = any(isinstance(event, TurnStarted) for event in events)
        is_over = any(isinstance(event, ConversationEnded) and event.last for event in events)
        return Stage("resume") if scenario.params.get("restart") and had_a_turn and not is_over else None

    def measure(self, opened: Opened, events: Iterable[Event]) -> Outcome:
        return measure_conversations(opened, events)
