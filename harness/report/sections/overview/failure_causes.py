"""Says in a few words why a framework failed or forgot, and finds a variant of it that passes."""

import re

from harness.report.sections.overview.leading_scenario_costs import Outcome, Work
from harness.report.view.cell_groups import forgets
from harness.report.view.wording import counted
from harness.results.model import Cell

WRONG = ("forgets", "fails")
_FAILED_CHECKS = {
    "strict_schemas": "The provider refuses its tool schemas",
    "no_error": "Raises an error",
    "calls_accepted": "Rejects a valid tool call",
}
"""The words for a failed check. The first that failed is given."""


def cause(cell: Cell, work: Work, recorded: Work | None) -> str:
    """Give the cause on the leading work, or else on the recorded conversations with how often it was."""
    own = work.outcome(cell.adapter, cell.protocol)
    if own.problem in WRONG:
        return _in_words(own)
    if not recorded or (beside := recorded.outcome(cell.adapter, cell.protocol)).problem not in WRONG:
        return ""
    cells = (group.cell_of(cell.adapter, cell.protocol) for group in recorded.groups)
    forgot = beside.problem == "forgets"
    counts = [_how_many(c, forgot) for c in cells if c and (forgets(c) if forgot else c.status == "failed")]
    among = counted(recorded.conversations, "recorded conversation")
    where = f"{sum(counts)} of {among}" if all(counts) else "recorded conversations"
    return f"{'Forgets' if forgot else _in_words(beside)} in {where}"


def _in_words(outcome: Outcome) -> str:
    assert outcome.cell
    if outcome.problem == "forgets":
        lost = re.search(r"it forgot (.+?) of turn", outcome.cell.reason or "")
        return f"Forgets {lost[1] if lost else 'earlier turns'}"
    failed = {name for trial in outcome.cell.trials for name, passed in trial.checks.items() if not passed}
    return next((words for name, words in _FAILED_CHECKS.items() if name in failed), "Does the work wrongly")


def _how_many(cell: Cell, forgot: bool) -> int:
    """Read from a cell's reason how many conversations went wrong. 0 if it does not tell."""
    sentences = re.split(r"(?<=\.) (?=In conversation \d)", cell.reason or "")
    found = [each for each in sentences if ", it forgot " in each or not forgot]
    if len(found) != 1 or not found[0].startswith("In conversation"):
        return 0
    often = re.search(r"That happened in (\d+) of \d+ conversations\.$", found[0])
    return int(often[1]) if often else 1


def passing_variant(default: Cell, work: Work, recorded: Work | None) -> Cell | None:
    """Find the first variant on the same model that passes wherever the default failed or forgot."""
    files = [Work((group,)) for group in (recorded.groups if recorded else ())]
    for cell in work.cells:
        if not cell.adapter.startswith(f"{default.adapter}:") or cell.model != default.model:
            continue
        if any(_falls_short(each, cell, default) for each in files):
            continue
        if cell.status == "ok" and work.outcome(cell.adapter, cell.protocol).cost:
            return cell
    return None


def _falls_short(work: Work, variant: Cell, default: Cell) -> bool:
    own, other = (work.outcome(cell.adapter, cell.protocol).problem for cell in (variant, default))
    return own in WRONG or (own is not None and other in WRONG)
