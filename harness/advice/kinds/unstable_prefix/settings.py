"""Finds an option that the provider keys its cache on, and that changes within a conversation."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from harness.advice.change import Change, Options, Recorded, Sent, by_thread, changed, in_calls
from harness.wire.conversation import CacheSetting, Conversation
from harness.wire.redaction_keys import CACHE_KEY_FIELD

_CHOICES: tuple[CacheSetting, ...] = ("tool_choice", "parallel_tool_calls")
_AMOUNTS: tuple[CacheSetting, ...] = ("thinking", "effort", "verbosity")


def find(recorded: Recorded) -> Iterator[Options]:
    if keyed := changed(recorded.sent, _with_one_key(recorded.sent)):
        yield [
            Change(
                f"`{CACHE_KEY_FIELD}` changes within a conversation, in {in_calls(keyed)}.",
                f"Send one `{CACHE_KEY_FIELD}` for the whole conversation.",
                _with_one_key,
                changes_prompt=False,
            )
        ]
    used = {name for each in recorded.sent for name, _ in each.request.cache_settings}
    for name in (*_CHOICES, *_AMOUNTS):
        if name in used and (odd := changed(recorded.sent, _with_one_value(name, recorded.sent))):
            more = " Then record again, since the model may think or write more." if name in _AMOUNTS else ""
            yield [
                Change(
                    f"The setting `{name}` changes within a conversation, and the provider keys its cache "
                    f"on it. In {in_calls(odd)} it is not the usual value.",
                    f"Send the same `{name}` in every call: the default if some calls have it, or else "
                    f"the commonest value.{more}",
                    partial(_with_one_value, name),
                    changes_prompt=True,
                )
            ]


def _with_one_key(sent: Sequence[Sent]) -> list[Sent]:
    keys: dict[tuple[int, int], str] = {}
    rewritten = []
    for each in sent:
        key = keys.setdefault((each.thread, each.agent), each.request.cache_key)
        same = key == each.request.cache_key
        rewritten.append(each if same else each.sending(replace(each.request, cache_key=key)))
    return rewritten


def _with_one_value(name: CacheSetting, sent: Sequence[Sent]) -> list[Sent]:
    rewritten = {}
    for thread in by_thread(sent):
        values = [dict(each.request.cache_settings).get(name) for each in thread]
        usual = None if None in values else Counter(values).most_common(1)[0][0]
        for each, value in zip(thread, values, strict=True):
            if value != usual:
                rewritten[each.number] = each.sending(
                    _set(name, each.request, thread[values.index(usual)].request)
                )
    return [rewritten.get(each.number, each) for each in sent]


def _set(name: CacheSetting, request: Conversation, like: Conversation) -> Conversation:
    settings = {key: value for key, value in request.cache_settings if key != name}
    settings |= {key: value for key, value in like.cache_settings if key == name}
    # The cache reads the settings in their order, so they take that of the request which they must equal.
    ordered = {key: settings[key] for key, _ in like.cache_settings if key in settings} | settings
    if name == "tool_choice":
        request = replace(request, tool_choice=like.tool_choice, forced_tool=like.forced_tool)
    return replace(request, cache_settings=tuple(ordered.items()))
