"""Recognises how a request wants tools to be called, and writes the model's next move that way."""

import json
import re
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import ClassVar, Protocol

from harness.replies.scripted.code import write_code
from harness.replies.scripted.next_step import Calls, CallsPerReply, Move, Say
from harness.replies.source import Unanswerable
from harness.scenario.model import Scenario, bare_name
from harness.wire.conversation import SYSTEM_ROLES, Conversation, Reply, Tool, ToolCall
from harness.wire.shared_fields import as_text

_NEED_TOOL = "Thought: I need a tool."
_CAN_ANSWER = "Thought: I can answer now."
_PERSON = re.compile(r"(transfer|handoff)to(user|human)")
_SEARCH = "toolsearch"
_SELECT = "select:"
_LISTED = re.compile(r"^mcp__[\w-]+$", re.MULTILINE)
_ENDINGS = ("finalanswer", "submit")


class Dialect(Protocol):
    calls_per_reply: ClassVar[CallsPerReply]

    def write(self, move: Move) -> Reply: ...


def recognise(request: Conversation, scenario: Scenario) -> Dialect:
    if request.tools:
        tagged = any(_asks_for_field("next_thought", text) for text in standing_texts(request))
        return replace(_native_calls(request, scenario), ending=ending_tool(request, scenario), tagged=tagged)
    prompt = "\n".join(
        message.text for message in takewhile(lambda m: m.role != "assistant", request.messages)
    )
    for own_text in (scenario.task, scenario.instructions, *(tool.description for tool in scenario.tools)):
        prompt = prompt.replace(own_text, "")
    if "final_answer" in prompt and ("<code>" in prompt or "```py" in prompt):
        fences = ("<code>", "</code>") if "<code>" in prompt else ("```python", "```")
        functions = {bare_name(name): name for name in re.findall(r"def (\w+)\(", prompt)}
        return CodeBlocks(fences, functions, scenario.batch, request.stop)
    if "Action:" in prompt and "Action Input:" in prompt:
        return ReAct("Final Answer" if "Final Answer:" in prompt else "Answer")
    if _asks_for_field("tool_calls", prompt) and (output := re.search(r"call `submit` with `(\w+)`", prompt)):
        return TaggedFields(output[1], _asks_for_field("next_thought", prompt))
    return Prose()


def ending_tool(request: Conversation, scenario: Scenario) -> str | None:
    """The bare name of the framework's own tool that takes the answer. A scenario's `submit` is not one."""
    added = {bare_name(tool.name) for tool in request.tools} - {bare_name(t.name) for t in scenario.tools}
    return next((name for name in _ENDINGS if name in added), None)


def must_end(request: Conversation, scenario: Scenario) -> bool:
    """Whether the request forces a call of the tool that takes the answer, as DSPy's does at its limit."""
    return bool(request.forced_tool and bare_name(request.forced_tool) == ending_tool(request, scenario))


def _asks_for_field(name: str, prompt: str) -> bool:
    return f"<{name}>\n{{{name}}}" in prompt


def _field(name: str, text: str) -> str:
    return f"<{name}>\n{text}\n</{name}>"


def standing_texts(request: Conversation) -> list[str]:
    """The system text. For a model that takes none, frameworks put it into the first message."""
    system = [message.text for message in request.messages if message.role in SYSTEM_ROLES]
    return system or [message.text for message in request.messages[:1]]


def _native_calls(request: Conversation, scenario: Scenario) -> "NativeCalls":
    # A framework's own `Read` must not pass for a scenario's `read`, which has its server's name in front.
    served_last = sorted(request.tools, key=lambda tool: tool.name.startswith("mcp__"))
    offered = {bare_name(tool.name): tool for tool in served_last}
    # A provider shows a deferred tool only after a search result that names it.
    results = "".join(each.text for message in request.messages for each in message.attachments)
    unfound = {
        key: tool.name for key, tool in offered.items() if tool.deferred and f'"{tool.name}"' not in results
    }
    offered = {key: tool for key, tool in offered.items() if key not in unfound}
    if _SEARCH not in offered or _SELECT not in offered[_SEARCH].description:
        return NativeCalls(offered, behind_search=frozenset(unfound))
    # A conversation has no steps that would say which tools it needs.
    names = [step.tool for step in scenario.steps] or [tool.name for tool in scenario.tools]
    needed, loaded = set(map(bare_name, names)), {tool.name for tool in offered.values()}
    listed = [name for m in request.messages if m.role != "tool" for name in _LISTED.findall(m.text)]
    deferred = {
        bare_name(name): name
        for name in (*listed, *unfound.values())
        if bare_name(name) in needed and name not in loaded
    }
    # A search may load only some. The rest are asked for again, unless that very search has been tried.
    query = json.dumps(_SELECT + ",".join(deferred.values()), ensure_ascii=False)
    tried = any(query in call.arguments for m in request.messages for call in m.calls)
    return NativeCalls(
        {name: tool for name, tool in offered.items() if name not in deferred},
        () if tried else tuple(deferred.values()),
    )


@dataclass(frozen=True)
class NativeCalls:
    calls_per_reply: ClassVar[CallsPerReply] = "parallel"
    offered: dict[str, Tool]
    deferred: tuple[str, ...] = ()
    """The tools that the work needs and the model has yet to load. All are loaded, in the fewest searches."""
    behind_search: frozenset[str] = frozenset()
    """Deferred tools that only a search which the scripted model cannot make would load."""
    ending: str | None = None
    """The offered tool that takes the answer."""
    tagged: bool = False
    """The request asks for the text beside calls as the field `next_thought`."""

    def write(self, move: Move) -> Reply:
        if isinstance(move, Calls):
            if self.deferred:
                return Reply(calls=(self._call(_SEARCH, {"query": _SELECT + ",".join(self.deferred)}),))
            if hidden := [step.tool for step in move.steps if bare_name(step.tool) in self.behind_search]:
                raise Unanswerable(
                    f"The tool {hidden[0]} is deferred behind a tool search that the scripted model cannot "
                    "use. Measure this without deferred loading, or with a live model."
                )
            if missing := [step.tool for step in move.steps if bare_name(step.tool) not in self.offered]:
                return self.write(Say(f"I cannot go on, because the tool {missing[0]} is not offered."))
            calls = tuple(self._call(bare_name(step.tool), step.arguments) for step in move.steps)
            return Reply(_field("next_thought", move.text) if self.tagged and move.text else move.text, calls)
        if move.waiting and (person := next(filter(_PERSON.fullmatch, self.offered), None)):
            return Reply(calls=(self._call(person, {}),))
        if self.ending:
            parameter = next(iter(self.offered[self.ending].parameters.get("properties", {})), "answer")
            return Reply(calls=(self._call(self.ending, {parameter: move.text}),))
        return Reply(move.text)

    def _call(self, tool: str, arguments: object) -> ToolCall:
        return ToolCall("", self.offered[tool].name, as_text(arguments))


@dataclass(frozen=True)
class CodeBlocks:
    calls_per_reply: ClassVar[CallsPerReply] = "chained"
    fences: tuple[str, str]
    functions: dict[str, str]
    batch: bool
    stop: tuple[str, ...] = ()

    def write(self, move: Move) -> Reply:
        marks = (*self.fences, *self.stop)
        if isinstance(move, Calls):
            thought, code = (
                _thought(move, (*marks, "```")),
                write_code(move.steps, self.functions, self.batch),
            )
        else:
            thought, code = _CAN_ANSWER, f"final_answer({move.text!r})"
        # A mark can stand only inside a string of the code, where an escape means the same.
        for mark in (mark for mark in marks if mark.isascii() and not mark[-1].isalnum()):
            code = code.replace(mark, f"{mark[:-1]}\\x{ord(mark[-1]):02x}") if mark.strip() else code
        return Reply("\n".join([thought, self.fences[0], code, self.fences[1]]))


@dataclass(frozen=True)
class ReAct:
    calls_per_reply: ClassVar[CallsPerReply] = "one"
    ending: str

    def write(self, move: Move) -> Reply:
        if isinstance(move, Say):
            return Reply(f"{_CAN_ANSWER}\n{self.ending}: {move.text}")
        (step,) = move.steps
        arguments = json.dumps(step.arguments, ensure_ascii=False)
        thought = _thought(move, ("Action:", "Action Input:", "Answer:", "Observation:"))
        return Reply(f"{thought}\nAction: {step.tool}\nAction Input: {arguments}")


@dataclass(frozen=True)
class TaggedFields:
    """Calls as JSON between tags, which DSPy asks of a model that it does not know to have native ones."""

    calls_per_reply: ClassVar[CallsPerReply] = "parallel"
    output: str
    """The parameter of `submit`."""
    thinks: bool

    def write(self, move: Move) -> Reply:
        if isinstance(move, Calls):
            thought = move.text or _NEED_TOOL.removeprefix("Thought: ")
            calls = [{"name": step.tool, "args": step.arguments} for step in move.steps]
        else:
            thought = _CAN_ANSWER.removeprefix("Thought: ")
            calls = [{"name": "submit", "args": {self.output: move.text}}]
        text = _field("tool_calls", json.dumps({"tool_calls": calls}, ensure_ascii=False))
        return Reply(f"{_field('next_thought', thought)}\n\n{text}" if self.thinks else text)


@dataclass(frozen=True)
class Prose:
    """The dialect of a request with no way to call a tool. It can be answered only when no step is due."""

    calls_per_reply: ClassVar[CallsPerReply] = "none"

    def write(self, move: Move) -> Reply:
        assert isinstance(move, Say)
        return Reply(move.text)


def _thought(move: Calls, marks: tuple[str, ...]) -> str:
    """The text beside the calls, with the dialect's markers broken up so that none of it is run."""
    text = move.text
    for mark in marks:
        while len(mark) > 1 and mark == mark.strip() and mark in text:
            text = text.replace(mark, f"{mark[:-1]} {mark[-1]}")
    return f"Thought: {text}" if text else _NEED_TOOL
