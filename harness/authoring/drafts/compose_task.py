"""Composes a runnable scenario of one task from a source's tools and calls."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from itertools import groupby, islice
from pathlib import Path
from typing import Any

import yaml

from harness.authoring.drafts.model import REPLACE, DraftSource, ExampleCall
from harness.authoring.drafts.redact import SECRETS_FOUND, Secrets
from harness.errors import BadInput
from harness.files.yaml import Document
from harness.scenario.file_schema import ScenarioSpec, ToolSpec
from harness.scenario.find_facts_in_text import VisibleText
from harness.scenario.match_tool_call import find_step
from harness.scenario.model import Step, Tool, bare_name
from harness.scenario.placeholders import reference
from harness.scenario.validate_tools import check_arguments, read_tools

_EXAMPLE_STEPS = 3
# What OpenAI takes in one request.
_MAX_TOOLS = 128
_START = yaml.Mark("", 0, 0, 0, None, 0)
_NO_FILE = Document(Path(), {}, yaml.MappingNode("", [], _START, _START))


@dataclass(frozen=True)
class Draft:
    fields: dict[str, Any]
    advice: dict[str, str]
    """By field, what the user should put there."""
    notes: list[str]


def tool_name(given: str) -> str:
    return re.sub(r"[^A-Za-z0-9_-]+", "_", given).strip("_" if " " in given else "")[:60] or "tool"


def is_wanted(patterns: Sequence[str], name: str) -> bool:
    return not patterns or any(fnmatchcase(each, p) for p in patterns for each in (name, tool_name(name)))


def compose(found: DraftSource, patterns: Sequence[str], source: str) -> Draft:
    secrets, notes = Secrets(), list(found.notes)
    tools = usable_tools(found, patterns, secrets, notes)
    if not tools:
        cause = "--tool matches none of its tools" if patterns else "it has no tool that can be used"
        raise BadInput(" ".join([f"{source}: {cause}.", *notes[:3]]))
    recorded = list(_usable(found.calls, tools, secrets, notes))
    examples = sorted((each.example for each in found.tools), key=lambda call: not call.real_result)
    unfit: list[str] = []
    calls = recorded or [*islice(_usable(examples, tools, secrets, unfit), _EXAMPLE_STEPS)]
    if not calls:
        raise BadInput(f"{source}: no tool's arguments could be made up. Give one an example. {unfit[0]}")
    names = ", then ".join(call.tool for call in calls)
    task = secrets.text(found.task) or f"Call {names}, and report what comes back."
    fields = {
        "description": f"Drafted from {found.kind}.",
        "instructions": secrets.text(found.instructions) or "You are a helpful assistant.",
        "task": task,
        "tools": [tool.model_dump() for tool in tools.values()],
        "steps": list(_steps(calls)),
        "facts": [_fact(calls, task, found.answer)],
    }
    advice = {
        "instructions": "any text that the recorded framework added, or every adapter is charged for it."
        if found.instructions
        else "with your agent's own instructions.",
        "facts": "with what a right answer must contain. Each has to stand in a result.",
    }
    if not found.task:
        advice["task"] = "with a task that your users give."
    if not recorded:
        advice["steps"] = "with the calls that do the task, and results of their real size."
    if secrets.found:
        notes.append(SECRETS_FOUND)
    return Draft(fields, advice, [secrets.text(note) for note in notes])


def usable_tools(
    found: DraftSource, patterns: Sequence[str], secrets: Secrets, notes: list[str]
) -> dict[str, Tool]:
    """The wanted tools that a scenario can hold, by their names in the source."""
    tools: dict[str, Tool] = {}
    taken = set()
    for each in (each for each in found.tools if is_wanted(patterns, each.name)):
        if len(tools) == _MAX_TOOLS:
            notes.append(f"Only the first {_MAX_TOOLS} tools are kept. --tool picks others.")
            break
        name = tool_name(each.name)
        name = f"{name}_{len(tools)}" if bare_name(name) in taken else name
        given = {
            "name": name,
            "description": secrets.text(each.description).strip() or f"{REPLACE}: what {name} does.",
            "parameters": secrets.schema(each.parameters),
        }
        spec = ScenarioSpec.model_construct(tools=[ToolSpec.model_validate(given)])
        try:
            if each.name in tools:
                raise BadInput("an earlier tool has this name.")
            (tools[each.name],) = read_tools(spec, _NO_FILE)
            taken.add(bare_name(name))
        except BadInput as error:
            notes.append(f"The tool {name} is left out: {_cause(error)}")
    return tools


def fits(tool: Tool, arguments: dict[str, Any]) -> bool:
    """Whether a scenario takes these arguments for the tool."""
    try:
        check_arguments(tool, arguments, _NO_FILE, [])
    except BadInput:
        return False
    return True


def _usable(
    calls: list[ExampleCall], tools: dict[str, Tool], secrets: Secrets, notes: list[str]
) -> Iterator[ExampleCall]:
    earlier: list[Step] = []
    for call in (call for call in calls if call.tool in tools):
        tool, arguments = tools[call.tool], secrets.data(call.arguments)
        try:
            if not isinstance(arguments, dict):
                raise BadInput("its arguments are no JSON object.")
            check_arguments(tool, arguments, _NO_FILE, [])
            if find_step(earlier, tool, arguments):
                raise BadInput("it repeats an earlier one, and no two steps can be the same.")
        except BadInput as error:
            notes.append(f"A call of {tool.name} is left out: {_cause(error)}")
            continue
        match = tuple(tool.parameters["properties"])
        earlier.append(Step(id="", tool=tool.name, arguments=arguments, match=match, result="", reference=""))
        result = secrets.data(call.result)
        if not any(_words(result)) and not call.real_result:
            result = {"result": f"{REPLACE}-{tool.name}"}
        yield replace(call, tool=tool.name, arguments=arguments, result=result)


def _steps(calls: list[ExampleCall]) -> Iterator[dict[str, Any]]:
    """Turn calls into steps. A reply's calls depend on those of the reply before, not on each other."""
    needs: list[str] = []
    turns = groupby(enumerate(calls, 1), lambda each: each[1].turn or -each[0])
    for made in ({f"step{number}": call for number, call in turn} for _, turn in turns):
        for name, call in made.items():
            step = {"id": name, "needs": needs, "tool": call.tool, "arguments": call.arguments}
            yield {key: value for key, value in step.items() if value} | {"result": call.result}
        needs = list(made)


def _fact(calls: list[ExampleCall], task: str, answer: str) -> str:
    """Choose a fact: a word from a late result that is unlikely to appear in an answer by chance."""
    known, answered = (
        VisibleText([task, *(json.dumps(call.arguments) for call in calls)]),
        VisibleText([answer]),
    )
    words = [word for call in reversed(calls) for word in islice(_words(call.result), 200)]
    # A recording whose results are all empty still has the mark that Tare puts on each.
    return min(
        words,
        key=lambda word: (known.shows(word), not answered.shows(word), len(word) < 4, word.isalpha()),
        default=reference(f"step{len(calls)}"),
    )


def _words(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _words(item)
    elif (
        isinstance(value, str | int | float) and not isinstance(value, bool) and "<redacted" not in str(value)
    ):
        yield from (
            word for word in re.findall(r"(?<![\\\w])\w(?:[\w.,-]*\w)?", str(value)) if len(word) <= 60
        )


def _cause(error: BadInput) -> str:
    return re.sub(r"^\., line 1: (tools\[0\]\.)?", "", str(error))[:300]
