"""Finds tools that are sent and never called."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from harness.advice.change import Change, Options, Recorded, Rewrite, Sent, in_calls, named
from harness.measure.usage_totals import UnusedTool
from harness.recordings.call import ModelCall
from harness.tokens import count_request
from harness.wire.conversation import Tool
from harness.wire.protocols import terms_of


def find(recorded: Recorded) -> Iterator[Options]:
    called = _called_by_like(recorded)
    offers: dict[str, list[Sent]] = defaultdict(list)
    for each in recorded.sent:
        for tool in each.request.tools:
            if tool.name not in called[each.number] and not tool.deferred:
                offers[tool.name].append(each)
    tools = [
        _unused(name, sent, recorded)
        for name, sent in offers.items()
        if any(each.call.reply for each in sent)
    ]
    if not tools:
        return
    tools.sort(key=lambda tool: -tool.tokens * tool.calls)
    least, most = min(tool.conversations for tool in tools), max(tool.conversations for tool in tools)
    over = f"{least:,} to {most:,}" if least < most else f"{most:,}"
    one = len(tools) == 1
    them, field = "it" if one else "them", terms_of(offers[tools[0].name][0].request).tools
    used = {name for names in {id(each): each for each in called.values()}.values() for name in names}
    shared = [tool.name for tool in tools if tool.name in used]
    others = ""
    if shared:
        where = in_calls(offers[shared[0]])
        others = f" Another agent does call {named(shared)}. Leave {shared[0]} out of {where} only."
    weak = " One conversation is weak evidence: inspect more of them first." if least == 1 else ""
    yield [
        Change(
            f"{'1 tool was' if one else f'{len(tools)} tools were'} sent and never called in {over} "
            f"conversation{'s' if most > 1 else ''}: {named(tool.name for tool in tools)}.{others}",
            f"Take {them} out of {field}, or offer {them} only for the tasks that need {them}.{weak}",
            _without({tool.name for tool in tools}, called),
            changes_prompt=True,
            tools=tuple(tools),
        )
    ]


def _without(unused: Collection[str], called: Mapping[int, Collection[str | None]]) -> Rewrite:
    def rewrite(sent: Sequence[Sent]) -> list[Sent]:
        # Calls that share their tools go on sharing them, so that they are written out once.
        kept: dict[tuple[int, int], tuple[Tool, ...]] = {}
        rewritten = []
        for each in sent:
            tools, used = each.request.tools, called[each.number]
            if (key := (id(tools), id(used))) not in kept:
                kept[key] = tuple(tool for tool in tools if tool.name in used or tool.name not in unused)
            same = len(kept[key]) == len(tools)
            rewritten.append(each if same else each.sending(replace(each.request, tools=kept[key])))
        return rewritten

    return rewrite


def _called_by_like(recorded: Recorded) -> dict[int, Collection[str | None]]:
    """By call, the tools that its agent calls, or any agent that is offered the same tools.

    What a call uses that is not in `sent` counts for all.
    """
    known = {id(each.call) for each in recorded.sent}
    anywhere = _called([call for call in recorded.calls if id(call) not in known])
    keys = {
        each.number: (each.agent, frozenset(tool.name for tool in each.request.tools))
        for each in recorded.sent
    }
    calls: dict[tuple[int, frozenset[str]], list[ModelCall]] = defaultdict(list)
    for each in recorded.sent:
        calls[keys[each.number]].append(each.call)
    used: dict[int | frozenset[str], set[str | None]] = defaultdict(set)
    for (agent, offer), made in calls.items():
        names = _called(made)
        used[agent].update(names)
        used[offer].update(names)
    together = {(agent, offer): used[agent].union(used[offer], anywhere) for agent, offer in calls}
    return {number: together[key] for number, key in keys.items()}


def _called(calls: Sequence[ModelCall]) -> Collection[str | None]:
    """The tools that these calls use or force, also in history from before the recording."""
    requests = [call.shown for call in calls if call.shown]
    earlier = {made.name for request in requests for message in request.messages for made in message.calls}
    replied = {made.name for call in calls if call.reply for made in call.reply.calls}
    return earlier | replied | {request.forced_tool for request in requests}


def _unused(name: str, sent: Sequence[Sent], recorded: Recorded) -> UnusedTool:
    first = sent[0].request
    without = replace(first, tools=tuple(tool for tool in first.tools if tool.name != name))
    added = count_request(first).total - count_request(without).total
    return UnusedTool(
        name=name,
        tokens=recorded.calibration.difference(first.model, added),
        calls=len(sent),
        conversations=min(
            len({each.call.conversation for each in sent}), len({each.thread for each in sent})
        ),
    )
