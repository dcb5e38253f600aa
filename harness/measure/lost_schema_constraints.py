"""Finds the constraints of a tool's schema that never reached the model, and the tokens that this saved."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any

from harness.measure.schema_comparison import Gap, gaps
from harness.measure.trial_log import TrialLog
from harness.scenario.find_facts_in_text import VisibleText
from harness.scenario.model import Tool, bare_name
from harness.tokens import count_request
from harness.wire import conversation as wire


@dataclass(frozen=True)
class Loss:
    place: str
    """The tool and the parameter, as in `quote.parcels[].weight`."""
    constraint: str
    tool: str
    keyword: str

    def __str__(self) -> str:
        return f"{self.place}: {self.constraint}"


@dataclass(frozen=True)
class Lost:
    losses: tuple[Loss, ...] = ()
    tokens_saved: int = 0
    """What they add to the scenario's own definitions in one request. A lost `required` saves nothing."""


def lost_constraints(log: TrialLog, tools: Sequence[Tool] | None = None) -> Lost:
    """Compare these tools, by default all of the scenario's, with what the requests held for them."""
    requests = [call.request for call in log.generations]
    offered: dict[str, wire.Tool] = {}
    for each in {tool.name: tool for request in requests[::-1] for tool in request.tools}.values():
        offered.setdefault(bare_name(each.name), each)
    losses: list[Loss] = []
    whole, weakened = [], []
    for tool in log.scenario.tools if tools is None else tools:
        sent = offered.get(bare_name(tool.name))
        if sent and sent.parameters == tool.parameters:
            continue
        schema = deepcopy(tool.parameters)
        if found := list(_gaps(log, tool, schema, sent)):
            losses += [
                Loss(f"{tool.name}{gap.path}", gap.constraint, tool.name, gap.keyword) for gap in found
            ]
            for gap in found:
                gap.remove()
            whole.append(wire.Tool(tool.name, tool.description, tool.parameters))
            weakened.append(wire.Tool(tool.name, tool.description, schema))
    if not losses:
        return Lost()
    bare = wire.Conversation(requests[0].protocol, requests[0].model, (wire.Message("user"),))
    before, after = (count_request(replace(bare, tools=tuple(tools))).total for tools in (whole, weakened))
    return Lost(tuple(dict.fromkeys(losses)), max(0, before - after))


def _gaps(log: TrialLog, tool: Tool, schema: dict[str, Any], sent: wire.Tool | None) -> Iterator[Gap]:
    if sent and not any(gaps(schema, sent.parameters, sent.description)):
        return
    # Some frameworks list the tools in the prompt as well, and more fully.
    passage = _passage(log, tool)
    if sent:
        yield from gaps(schema, sent.parameters, f"{sent.description}\n{passage}")
    # A tool that was not shown at all is no matter of constraints.
    elif all(map(VisibleText([passage]).shows, schema["properties"])):
        yield from gaps(schema, None, passage)


def _passage(log: TrialLog, tool: Tool) -> str:
    """What follows the tool's name in the prompts, up to the most that its schema could take."""
    room = 500 + len(tool.description) + 6 * len(str(tool.parameters))
    prompts = {
        message.text.replace(log.scenario.task, "")
        for call in log.generations
        for message in call.request.messages
        if message.role not in ("assistant", "tool")
    }
    names = dict.fromkeys([tool.name, tool.name.replace("-", "_")])
    passages = {after[:room] for prompt in prompts for name in names for after in prompt.split(name)[1:]}
    return "\n".join(sorted(passages))
