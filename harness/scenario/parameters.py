"""A scenario's parameters: their defaults, the values that `--set` gives them, and the sweep."""

import math
from collections.abc import Iterable, Mapping
from itertools import product

from harness.errors import BadInput
from harness.files.yaml import Document
from harness.scenario.model import ParamValue
from harness.scenario.placeholders import STEP_NAMES

Sweep = dict[str, list[ParamValue]]

MAX_SWEEP = 10_000
CRASH_REPLY_DELAY_MS = 200
CONVERSATION_KEYS = {"turns", "conversations"}
"""A scenario file with one of these holds conversations."""
CONVERSATION_DEFAULTS: Sweep = {"restart": [False]}
ALWAYS_OPTIONAL: dict[str, ParamValue] = {"reply_delay_ms": 0}
# What can be set on any scenario with this section. A cell lists one only where it was set.
_OPTIONAL: dict[str, dict[str, ParamValue]] = {
    "crash": {"crash_after": 0, "crash_barrier": "request", "crashes": 1},
    "approval": {"deliveries": 1, "deploy": False, "kill_at_gate": False},
}
_CHOICES: dict[str, tuple[ParamValue, ...]] = {
    "decision": ("approve", "reject", "edit"),
    "crash_barrier": ("request", "stream", "tool"),
    "crashes": (1, 2),
    "deliveries": (1, 2),
}
_TRUE, _FALSE = ("true", "yes", "on", "1"), ("false", "no", "off", "0")


def read_defaults(document: Document) -> Sweep:
    """The file's own parameters, and those that every scenario of its kind has."""
    declared = document.data.get("params") or {}
    if not isinstance(declared, dict):
        raise document.error(["params"], "must be a mapping of names to default values.")
    sweep: Sweep = {}
    for name, given in declared.items():
        values = given if isinstance(given, list) else [given]
        if not name.isidentifier() or name in (*STEP_NAMES, "first_key"):
            raise document.error(["params", name], "this name is reserved, or is not a plain word.")
        if not values or not all(isinstance(value, ParamValue) for value in values):
            raise document.error(
                ["params", name], "must be a number, a text, true or false, or a list of those."
            )
        try:
            sweep[name] = [_built_in(name, value) for value in values]
        except ValueError as error:
            raise document.error(["params", name], f"{error}.") from None
    if document.data.keys() & CONVERSATION_KEYS:
        if not all(isinstance(value, bool) for value in sweep.get("restart", ())):
            raise document.error(["params", "restart"], "must be true or false.")
        return CONVERSATION_DEFAULTS | sweep
    sweep.setdefault("batch", [False])
    if document.data.get("approval"):
        sweep.setdefault("decision", ["approve", "reject"])
    if document.data.get("crash"):
        sweep.setdefault("reply_delay_ms", [CRASH_REPLY_DELAY_MS])
    return sweep


def read_settings(options: Iterable[str]) -> dict[str, list[str]]:
    """Parse `--set` options into the texts given for each name."""
    settings: dict[str, list[str]] = {}
    for option in options:
        name, _, listed = option.partition("=")
        values = [value.strip() for value in listed.split(",")]
        if not name.strip() or not all(values):
            raise BadInput(f"--set {option}: write it as KEY=VALUE or KEY=VALUE,VALUE.")
        settings.setdefault(name.strip(), []).extend(values)
    return settings


def read_optional(document: Document) -> dict[str, ParamValue]:
    """The optional parameters that the scenario takes, each with an example of its type."""
    sections = [names for section, names in _OPTIONAL.items() if document.data.get(section)]
    return ALWAYS_OPTIONAL | {name: like for names in sections for name, like in names.items()}


def combinations(
    defaults: Sweep, settings: Mapping[str, list[str]], optional: Mapping[str, ParamValue]
) -> list[dict[str, ParamValue]]:
    """Every combination of values. Settings that the scenario does not have are ignored."""
    sweep = dict(defaults)
    for name, like in {**optional, **{name: values[0] for name, values in defaults.items()}}.items():
        if name in settings:
            try:
                sweep[name] = [_built_in(name, _typed(text, like)) for text in settings[name]]
            except ValueError as error:
                raise BadInput(f"--set {name}={','.join(settings[name])}: {error}.") from None
    distinct = [list(dict.fromkeys(values)) for values in sweep.values()]
    if math.prod(map(len, distinct)) > MAX_SWEEP:
        raise BadInput(f"The sweep over {', '.join(sweep)} has more than {MAX_SWEEP:,} combinations.")
    return [dict(zip(sweep, values, strict=True)) for values in product(*distinct)]


def _typed(text: str, like: ParamValue) -> ParamValue:
    """Convert the text to the type of `like`."""
    if isinstance(like, str):
        return text
    if isinstance(like, bool):
        if text.lower() not in (*_TRUE, *_FALSE):
            raise ValueError(f"'{text}' is neither true nor false")
        return text.lower() in _TRUE
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise ValueError(f"'{text}' is not a number")
    return int(number) if number.is_integer() else number


def _built_in(name: str, value: ParamValue) -> ParamValue:
    if name == "batch":
        return _typed(str(value), like=False)
    if name in _CHOICES and value not in _CHOICES[name]:
        raise ValueError(f"'{value}' is none of {', '.join(map(str, _CHOICES[name]))}")
    if name == "crash_after" and not (isinstance(value, int) and value >= 0):
        raise ValueError(f"'{value}' is not a whole number of tool results")
    if name == "call_ceiling":
        return _typed(str(value), like=0)
    if name == "reply_delay_ms":
        value = _typed(str(value), like=0)
        if not 0 <= float(value) <= 60_000:
            raise ValueError("the delay must be from 0 to 60000 milliseconds")
    return value
