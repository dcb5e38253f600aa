"""What a scenario's author wrote, and so no framework did."""

from harness.scenario.model import Scenario
from harness.tokens.categories import OwnText
from harness.wire.conversation import Tool


def own_text(scenario: Scenario) -> OwnText:
    runs = [scenario.for_run(run) for run in range(1, scenario.runs + 1)]
    return OwnText(
        texts=(
            scenario.instructions,
            scenario.task,
            *(run.task.removeprefix(scenario.task) for run in runs),
            *(scenario.team.own_texts() if scenario.team else ()),
            *(scenario.memory.own_texts() if scenario.memory else ()),
            *(part.removeprefix(scenario.task) for part in scenario.parts),
        ),
        tools=tuple(Tool(tool.name, tool.description, tool.parameters) for tool in scenario.tools),
        results=(
            *(step.result for each in runs or [scenario] for step in each.steps),
            *(notice.text for gate in scenario.gates for notice in (gate.held, gate.decision)),
        ),
    )
