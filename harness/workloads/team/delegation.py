"""Finds, in what a request offers, the way to give work to another agent."""

import json
import re
from dataclasses import dataclass
from typing import Any

from harness.scenario.find_facts_in_text import VisibleText
from harness.scenario.model import Scenario, bare_name
from harness.wire.conversation import Conversation, OutputSchema, Tool, ToolCall
from harness.workloads.team.spec import SUPERVISOR, Team

_HANDS_OFF = re.compile(r"transfer|handoff|handover")
_BEFORE_NAME = r"(?:(?:transfer|handoff|handover|delegate|ask|call|consult|run)(?:back)?(?:to)?)?"
_NAMES_AGENT = re.compile(r"(to|target|next|sub)?(agent|coworker|member|speaker|role)(name|type)?|next|to")
_TAKES_WORK = ("task", "prompt", "request", "input", "query", "question", "message", "instructions")
_EMPTY: dict[str, Any] = {"boolean": False, "integer": 0, "number": 0, "array": [], "object": {}}


@dataclass(frozen=True)
class Route:
    tool: Tool
    agent: str
    agent_parameter: str | None = None
    """For a tool that serves several agents."""

    @property
    def hands_off(self) -> bool:
        """Whether the other agent takes over, and does not report back."""
        return bool(_HANDS_OFF.match(bare_name(self.tool.name)))

    def call(self, task: str = "", context: str = "") -> ToolCall:
        properties = _properties(self.tool.parameters)
        arguments = {
            name: _filler(properties.get(name), f"Next: {self.agent}")
            for name in self.tool.parameters.get("required", ())
        }
        if self.agent_parameter:
            arguments[self.agent_parameter] = self.agent
        # The next turn needs this one's report, so the caller waits for it.
        waits = [name for name, each in properties.items() if _detaches(name, each)]
        arguments |= dict.fromkeys(waits, False)
        free = [name for name in properties if name not in (self.agent_parameter, *waits)]
        if task and free:
            work = next((name for name in _TAKES_WORK if name in free), free[0])
            if "context" in free and work != "context":
                arguments |= {work: task, "context": context}
            else:
                arguments[work] = f"{task}\n\n{context}".strip()
        return ToolCall("", self.tool.name, json.dumps(arguments, ensure_ascii=False, separators=(",", ":")))


def route_to(agent: str, scenario: Scenario, team: Team, request: Conversation) -> Route | None:
    given = {bare_name(tool.name) for tool in scenario.tools}
    added = [tool for tool in request.tools if bare_name(tool.name) not in given]
    for tool in added:
        if is_named_for(agent, tool.name):
            return Route(tool, agent)
    # A tool that gives work comes before one that only asks a question.
    for tool in sorted(added, key=lambda tool: not {"task", "prompt"} & _properties(tool.parameters).keys()):
        naming = (name for name in _properties(tool.parameters) if _NAMES_AGENT.fullmatch(bare_name(name)))
        if parameter := next(naming, None):
            definition = VisibleText([tool.description, json.dumps(tool.parameters)])
            listed = [n for n in (SUPERVISOR, *(role.name for role in team.roles)) if definition.shows(n)]
            if agent in listed or not listed:
                return Route(tool, agent, parameter)
    return None


def is_named_for(agent: str, function: str) -> bool:
    return bool(re.fullmatch(f"{_BEFORE_NAME}{bare_name(agent)}(agent|tool)?", bare_name(function)))


def structured_choice(wanted: OutputSchema, speaker: str | None, answer: str) -> str | None:
    """Write the choice of a speaker as JSON, if the schema has a field for one. None ends the chat."""
    properties = _properties(wanted.schema)
    if not any(_NAMES_AGENT.fullmatch(bare_name(name)) for name in properties):
        return None
    fields: dict[str, Any] = {}
    for name, schema in properties.items():
        if _NAMES_AGENT.fullmatch(bare_name(name)):
            ending = set(schema.get("enum", ())) & {"FINISH", "END", "__end__"}
            fields[name] = speaker or min(ending, default=None)
        elif schema.get("type") == "boolean":
            fields[name] = speaker is None
        elif re.search("final|answer", name):
            fields[name] = "" if speaker else answer
        else:
            fields[name] = _filler(schema, f"Next: {speaker or 'nobody'}")
    return json.dumps(fields, ensure_ascii=False)


def _detaches(name: str, schema: dict[str, Any]) -> bool:
    return schema.get("type") == "boolean" and "background" in bare_name(name)


def _properties(schema: Any) -> dict[str, dict[str, Any]]:
    return {
        name: each if isinstance(each, dict) else {} for name, each in schema.get("properties", {}).items()
    }


def _filler(schema: dict[str, Any] | None, text: str) -> Any:
    schema = schema or {}
    return next(iter(schema.get("enum", ())), _EMPTY.get(str(schema.get("type")), text))
