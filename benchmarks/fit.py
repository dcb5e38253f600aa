"""Fits the constants for Claude and Gemini, and scores them on repositories that were left out of the fit.

    python -m benchmarks.fit FILE

Each repository in turn is left out, every constant is fitted to the others' visible requests, and its own
requests are counted with those. A constant that no other repository shows is 0, or the older vocabulary.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean, median, quantiles
from unittest.mock import patch

import numpy

from benchmarks.accuracy import Bill, read_bills
from harness.tokens import count_request, forget_counts
from harness.tokens.approximate_tokenizers import CLAUDE_RANKS
from harness.tokens.layouts import claude
from harness.tokens.layouts.gemini import prompt as gemini
from harness.tokens.model_families import identify

_RANKS = {
    "claude": ("before 4.7", (25_000, 32_000, 36_000, 40_000, 50_000, 65_000)),
    "claude-4.7": ("from 4.7", (3_000, 4_000, 6_000, 8_000, 12_000, 16_000)),
}
_ROUNDS = 60


@dataclass(frozen=True)
class Fit:
    constants: dict[str, int]
    ranks: dict[str, int]


@contextmanager
def _using(fitted: dict[str, int], fit: Fit) -> Iterator[None]:
    try:
        with patch.dict(fitted, fit.constants), patch.dict(CLAUDE_RANKS, fit.ranks):
            identify.cache_clear()
            forget_counts()
            yield
    finally:
        identify.cache_clear()
        forget_counts()


def _counts(bills: Sequence[Bill], fitted: dict[str, int], fit: Fit) -> list[int]:
    with _using(fitted, fit):
        # A copy, since a request's count is kept for as long as the request is.
        return [count_request(replace(bill.request)).total for bill in bills]


class Fitter:
    """A count is linear in the constants, so a request is counted once for each, and for each vocabulary."""

    def __init__(self, bills: Sequence[Bill], fitted: dict[str, int]) -> None:
        self._bills, self._names = [bill for bill in bills if bill.visible], list(fitted)
        self._billed = numpy.array([bill.billed for bill in self._bills], dtype=float)
        self._families = numpy.array([identify(bill.request.model).family for bill in self._bills])
        zero = dict.fromkeys(fitted, 0)

        def counts(constants: Mapping[str, int], ranks: dict[str, int]) -> numpy.ndarray:
            return numpy.array(_counts(self._bills, fitted, Fit(zero | dict(constants), ranks)))

        self._bare = counts({}, {})
        self._uses = numpy.array([counts({name: 1}, {}) - self._bare for name in fitted]).T
        self._by_ranks = {
            family: {size: counts({}, {name: size}) for size in sizes}
            for family, (name, sizes) in _RANKS.items()
            if family in self._families
        }

    def fit(self, without: str = "") -> Fit:
        """The whole numbers with the least mean error. The older vocabulary is chosen first."""
        rows = numpy.array([bill.repository != without for bill in self._bills])
        bare, ranks = self._bare, dict[str, int]()
        for family, by_size in self._by_ranks.items():
            own = self._families == family
            tried = {size: numpy.where(own, counts, bare) for size, counts in by_size.items()}
            judged = rows & (own | (self._families == "claude"))
            errors = {size: self._solve(counts, judged)[1] for size, counts in tried.items()}
            best = min(errors, key=errors.__getitem__)
            ranks[_RANKS[family][0]] = best if (rows & own).any() else ranks["before 4.7"]
            bare = tried[best]
        return Fit(dict(zip(self._names, self._solve(bare, rows)[0], strict=True)), ranks)

    def _solve(self, bare: numpy.ndarray, rows: numpy.ndarray) -> tuple[list[int], float]:
        """Least absolute relative error, by reweighted least squares."""
        billed = self._billed[rows]
        uses, missing = self._uses[rows] / billed[:, None], 1 - bare[rows] / billed
        weights = numpy.ones(len(billed))
        for _ in range(_ROUNDS):
            solved = numpy.linalg.lstsq(uses * weights[:, None], missing * weights)[0]
            weights = (abs(missing - uses @ solved) + 1e-4) ** -0.5
        whole = [max(0, round(each)) for each in solved]
        return whole, float(abs(missing - uses @ whole).mean())


def errors_left_out(bills: Sequence[Bill], fitted: dict[str, int]) -> tuple[Fit, list[tuple[Bill, float]]]:
    """The fit to all the bills, and each bill's error in percent under a fit without its repository."""
    fitter, errors = Fitter(bills, fitted), list[tuple[Bill, float]]()
    for repository in sorted({bill.repository for bill in bills}):
        own = [bill for bill in bills if bill.repository == repository]
        counts = zip(own, _counts(own, fitted, fitter.fit(repository)), strict=True)
        errors += [(bill, 100 * abs(count - bill.billed) / bill.billed) for bill, count in counts]
    return fitter.fit(), errors


def by_provider(bills: Sequence[Bill]) -> dict[str, tuple[list[Bill], dict[str, int]]]:
    return {
        "Claude": ([bill for bill in bills if identify(bill.request.model).is_claude], claude.FITTED),
        "Gemini": ([bill for bill in bills if identify(bill.request.model).is_gemini], gemini.FITTED),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="As for benchmarks.accuracy, with model and visible")
    parser.add_argument("--vertex", default="vertex", help="A row went to Vertex if its source holds this")
    arguments = parser.parse_args()
    groups: dict[str, list[float]] = defaultdict(list)
    for provider, (bills, fitted) in by_provider(read_bills(arguments.file, arguments.vertex)).items():
        fit, errors = errors_left_out(bills, fitted)
        print(f"{provider}, fitted to all repositories: {fit.constants | fit.ranks}")
        for bill, error in errors:
            kind = "visible text" if bill.visible else "with attachments"
            groups[f"{provider}, {kind}"].append(error)
            if bill.visible:
                groups[f"{provider}, {kind}, {bill.repository}"].append(error)
            if bill.request.protocol == "converse":
                groups[f"{provider}, {kind}, on Bedrock"].append(error)
    print("\n| Requests | Rows | Mean error | Median | 90th percentile |\n|---|---|---|---|---|")
    for name, each in sorted(groups.items()):
        high = quantiles(each, n=10, method="inclusive")[-1] if len(each) > 1 else each[0]
        print(f"| {name} | {len(each)} | {fmean(each):.1f}% | {median(each):.1f}% | {high:.1f}% |")


if __name__ == "__main__":
    main()
