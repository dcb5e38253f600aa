"""An option must not change in a way that raises the bill by an amount that a replay cannot know."""

import json
import math
import re
from collections.abc import Iterator, Mapping

from harness.guard.pair_calls import Comparison
from harness.guard.verdict import Finding
from harness.recordings.call import ModelCall

_NO_UPDATE = "its replies were recorded with other options"
Options = Mapping[str, str]

_EFFORTS = ("none", "minimal", "low", "medium", "high", "xhigh", "max")
# By model, the lowest and the highest effort that its default can be.
_DEFAULT_EFFORT = {
    r"claude-(?:3|\w+-4)": ("high", "high"),
    r"claude": ("medium", "high"),
    r"gemini-3(?:\.1)?-(?:pro|flash-preview)": ("high", "high"),
    r"gpt-5\.[124](?!.*(?:pro|codex|chat))": ("none", "none"),
    r"(?:^|/)(?:o\d|gpt-5)(?:-mini|-nano)?(?:-\d{4}-\d\d-\d\d)?$": ("medium", "medium"),
}
_THINKS_ONLY_IF_ASKED = re.compile(r"claude-(?:3|\w+-4)")
_EFFORT = re.compile(r"(?i)(?:effort|thinking_?level)$")
_AMOUNT = re.compile(r"(?i)(?:verbosity|search_context_size|image_generation\.quality)$")
_THINKING = re.compile(r"(?i)think|reason")
_ONLY_SHOWN = re.compile(r"(?i)(?:summary|display|format|split|exclude|include_?thoughts|include_reasoning)$")
_HOSTED = re.compile(
    r'"(?:web_|file_search|code_|image_generation|mcp|advisor|x_search|nova_'
    r"|google|enterpriseWebSearch|urlContext|codeExecution|fileSearch|retrieval|\w+AiSearch)"
)
_LIMIT = re.compile(r"(?:max_uses|max_tool_calls|max_num_results|max_content_tokens)$")
_OUTPUT_LIMIT = re.compile(r"(?i)(?:^|\.)max_?(?:completion_|output_?)?tokens$")
_SWITCHES = (
    *("web_search_options", "search_parameters", "enable_search", "mcp_servers", "audio", "prediction"),
    "guardrailConfig",
)
_OFF = ("false", "[]", '"off"')
_IMAGE_SIZES = ("512", "1K", "2K", "4K")


def check(run: Comparison) -> Iterator[Finding]:
    reasons: dict[str, str] = {}
    for each in run.judged if run.replayed else ():
        if each.recorded and each.changed_options:
            for name in costly_changes(*each.options, each.recorded, each.before.model):
                reasons.setdefault(name, f"In call {each.call.number}, {each.describe_option(name)}.")
    for reason in reasons.values():
        advice = "That can raise the bill by an amount that a replay cannot know. Record the cassette again."
        yield Finding("worse", f"{reason} {advice}", _NO_UPDATE)


def costly_changes(old: Options, new: Options, recorded: ModelCall, model: str) -> Iterator[str]:
    """The names of the options whose change lets the model spend more than its recorded reply did."""
    old, new = _with_thinking_budget(old), _with_thinking_budget(new)
    old = _respelled(old, new)
    for name in sorted(old.keys() | new.keys()):
        before, after = (json.loads(each[name]) if name in each else None for each in (old, new))
        tool = ".".join(name.split(".")[:2])
        if name.startswith("tools.") and name != tool and not (tool in old and tool in new):
            continue
        if before != after and _may_raise(name, before, after, old, recorded, model):
            yield name


def _may_raise(name: str, old: object, new: object, others: Options, recorded: ModelCall, model: str) -> bool:
    if _EFFORT.search(name):
        lowest, highest = _default_effort(model, recorded)
        return not _rank(new or highest) <= _rank(old or lowest)
    if _AMOUNT.search(name):
        return not _rank(new or "medium") <= _rank(old or "medium")
    if name == "thinking":
        unasked = 0 if _THINKS_ONLY_IF_ASKED.search(model) else math.inf
        return _number(new, unasked) > _number(old, 0) or (old == math.inf and _number(new, 0) > 0)
    if _THINKING.search(name) and not _ONLY_SHOWN.search(name):
        if "disable" in name:
            return bool(old) and not new
        if isinstance(new, str) and isinstance(old, str) and _rank(new) <= _rank(old):
            return False
        return not _number(new, 1 if old is True else math.inf) <= _number(old, 0)
    if name.endswith("responseModalities"):
        return any(kind in str(new).upper() and kind not in str(old).upper() for kind in ("IMAGE", "AUDIO"))
    if name.endswith("mediaResolution"):
        was, now = (str(each).rpartition("_")[2] for each in (old or "medium", new or "high"))
        return not _rank(now) <= _rank(was)
    if name.endswith("imageSize"):
        was, now = (str(each or "1K").upper() for each in (old, new))
        return not {was, now} <= set(_IMAGE_SIZES) or _IMAGE_SIZES.index(now) > _IMAGE_SIZES.index(was)
    if _LIMIT.search(name):
        return _number(new, math.inf) > _number(old, math.inf)
    if _OUTPUT_LIMIT.search(name):
        return bool(recorded.reply and recorded.reply.cut_short) and _number(new, math.inf) > _number(old, 0)
    if name.startswith("tools."):
        return old is None and name.count(".") == 1 and bool(_HOSTED.match(json.dumps(new)))
    if name == "plugins":
        return '"web"' in json.dumps(new) and '"web"' not in json.dumps(old)
    switch = name.partition(".")[0]
    was_on = any(each.partition(".")[0] == switch and value not in _OFF for each, value in others.items())
    return switch in _SWITCHES and new is not None and json.dumps(new) not in _OFF and not was_on


def _respelled(old: Options, new: Options) -> Options:
    """The old options under the new names, as when `max_tokens` has become `max_completion_tokens`."""
    names: dict[str, str] = {}
    for kind in (_EFFORT, _OUTPUT_LIMIT):
        gone, added = (
            [name for name in one if kind.search(name) and name not in other]
            for one, other in ((old, new), (new, old))
        )
        names |= dict(zip(gone, added, strict=False))
    return {names.get(name, name): value for name, value in old.items()}


def _with_thinking_budget(options: Options) -> Options:
    """The options with Claude's `thinking` as one number: its budget, which is infinite where it adapts."""
    if "thinking.type" not in options:
        return options
    off = options["thinking.type"] == '"disabled"'
    budget = "0" if off else options.get("thinking.budget_tokens", "Infinity")
    return {name: value for name, value in options.items() if not name.startswith("thinking.")} | {
        "thinking": budget
    }


def _default_effort(model: str, recorded: ModelCall) -> tuple[str, str]:
    reasoned = recorded.reply and recorded.reply.usage and recorded.reply.usage.reasoning_tokens
    known = (efforts for pattern, efforts in _DEFAULT_EFFORT.items() if re.search(pattern, model))
    return next(known, ("low" if reasoned else "none", "high"))


def _rank(level: object) -> float:
    """A level's place among the known ones. An unknown one compares as neither lower nor higher."""
    return _EFFORTS.index(name) if (name := str(level).lower()) in _EFFORTS else math.nan


def _number(value: object, unset: float) -> float:
    if value is None:
        return unset
    # Gemini takes -1 for a budget without a limit.
    return math.inf if value == -1 else value if isinstance(value, int | float) else math.nan
