"""Finds tools that change their order, or the order of their keys, or that come and go."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace

from harness.advice.change import Change, Options, Recorded, Sent, by_thread, changed, in_calls, named
from harness.wire.conversation import Tool
from harness.wire.protocols import terms_of


def find(recorded: Recorded) -> Iterator[Options]:
    if reordered := changed(recorded.sent, _in_one_order(recorded.sent)):
        field = terms_of(reordered[0].request).tools
        yield [
            Change(
                f"The tools, or the keys of their schemas, come in another order in {in_calls(reordered)}.",
                f"Build {field} once, in one order, and send that list in every call.",
                _in_one_order,
                changes_prompt=False,
            )
        ]
    after = _all_offered(recorded.sent)
    if partly := changed(recorded.sent, after):
        pairs = zip(recorded.sent, after, strict=True)
        absent = (name for was, now in pairs for name in sorted(_names(now) - _names(was)))
        yield [
            Change(
                f"Tools come and go within a conversation. Absent from {in_calls(partly)}: {named(absent)}.",
                f"Send the same {terms_of(partly[0].request).tools} in every call of a conversation, "
                "and have a tool refuse when it must not be used.",
                _all_offered,
                changes_prompt=True,
            )
        ]


def _in_one_order(sent: Sequence[Sent]) -> list[Sent]:
    first: dict[frozenset[str], tuple[list[str], tuple[Tool, ...]]] = {}
    ordered: dict[int, tuple[Tool, ...]] = {}
    for tools in {id(each.request.tools): each.request.tools for each in sent}.values():
        written = [_written(tool, sort_keys=False) for tool in tools]
        key = frozenset(_written(tool, sort_keys=True) for tool in tools)
        if written != first.setdefault(key, (written, tools))[0]:
            ordered[id(tools)] = first[key][1]
    return [
        each.sending(replace(each.request, tools=ordered[id(each.request.tools)]))
        if id(each.request.tools) in ordered
        else each
        for each in sent
    ]


def _written(tool: Tool, sort_keys: bool) -> str:
    fields = [tool.namespace, tool.name, tool.description, tool.deferred, tool.examples, tool.parameters]
    return json.dumps(fields, sort_keys=sort_keys, default=str)


def _all_offered(sent: Sequence[Sent]) -> list[Sent]:
    rewritten = {}
    for thread in by_thread(sent):
        offers = {id(each.request.tools): each for each in thread}.values()
        if len({_names(each) for each in offers}) > 1:
            tools = tuple({tool.name: tool for each in offers for tool in each.request.tools}.values())
            for each in thread:
                if each.request.tools != tools:
                    rewritten[each.number] = each.sending(replace(each.request, tools=tools))
    return [rewritten.get(each.number, each) for each in sent]


def _names(sent: Sent) -> frozenset[str]:
    return frozenset(tool.name for tool in sent.request.tools if not tool.deferred)
