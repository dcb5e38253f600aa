"""Builds the section that checks published claims. The claims themselves are data, in claims/."""

from collections.abc import Sequence
from typing import get_args

from harness.report.claims.find_cells import CellFinder, index
from harness.report.claims.judge import judge
from harness.report.claims.model import ClaimFile, shipped_claim_files
from harness.report.claims.rules import ABOUT, FEWEST_TRIALS
from harness.report.view.model import ClaimGroup, Claims, Verdict
from harness.report.view.significance import NOISE
from harness.report.view.wording import counted
from harness.results.model import Results

_INTRODUCTION = (
    "These claims come from comparisons that third parties have published, and not from the frameworks' "
    "maintainers. Each verdict is computed from this run by the rule beside it. It speaks of these releases, "
    "on Tare's tasks, with a scripted model that never errs or asks back.",
    "A part holds if its rule is met in every case that was tried. If only in some, it names them. "
    "A claim gets the verdict of its weakest part, in this order: does not hold, not run, not on this "
    "version, holds only if, holds. So a claim that does not hold can have parts that do. Where two sources "
    "contradict each other and fare differently, it holds only if one follows the source that fares better.",
    "Published timings came from another machine and from older releases, so only their order and ratios are "
    f"judged, on at least {FEWEST_TRIALS} trials from an idle machine. Two timings tie if their medians are "
    f"less than {NOISE.ratio - 1:.0%} apart, and a tie does not bear out an order. A wider gap counts once "
    f"a rank test confirms it at {NOISE.level:.0%}.",
    f"A published range is taken as it stands, and an approximate figure is met within {ABOUT:.0%}. "
    "Figures are medians. Sizes and costs follow the task, so one that is missed here can have been right "
    "for the source's own.",
)


def claims(results: Results, files: Sequence[ClaimFile] | None = None) -> Claims:
    by_name, groups = index(results.cells), []
    for file in shipped_claim_files() if files is None else files:
        finder = CellFinder(results, by_name, file.works, file.names)
        groups.append(ClaimGroup(file.title, tuple(judge(claim, finder) for claim in file.claims)))
    every = [claim for group in groups for claim in group.claims]
    untried = tuple(
        claim
        for claim in every
        if all(part.verdict == "not run" and not part.measured for part in claim.parts)
    )
    folded = untried if 2 * len(untried) > len(every) else ()
    groups = [ClaimGroup(g.title, tuple(claim for claim in g.claims if claim not in folded)) for g in groups]
    whole = _tally([claim.verdict for claim in every], "claim")
    parts = _tally([part.verdict for claim in every for part in claim.parts], "part")
    return Claims(
        title="Published claims",
        introduction=_INTRODUCTION,
        tally=f"{whole}. They have {parts}.",
        groups=tuple(group for group in groups if group.claims),
        folded=ClaimGroup(f"{counted(len(folded), 'claim')} not run", folded) if folded else None,
    )


def _tally(verdicts: list[Verdict], noun: str) -> str:
    counts = (f'{verdicts.count(each)} "{each}"' for each in get_args(Verdict) if each in verdicts)
    return f"{counted(len(verdicts), noun)}: {', '.join(counts)}"
