"""Lists the rules of `check`. Each is a module whose `check` yields the ways in which a run breaks it."""

from harness.guard.rules import (
    answered,
    budget,
    cost,
    costly_options,
    finished,
    growth,
    nothing_lost,
    same_model,
    strict,
    tool_traffic,
)

RULES = (
    tool_traffic.check,
    answered.check,
    cost.check,
    growth.check,
    costly_options.check,
    nothing_lost.check,
    same_model.check,
    budget.check,
    strict.check,
    finished.check,
)
