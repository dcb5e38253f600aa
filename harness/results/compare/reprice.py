"""Puts a cell's old cost on the new run's prices, or says why the two costs cannot be compared."""

from math import isclose

from harness.pricing.prices import Price
from harness.pricing.prompt_cache import CacheUse
from harness.results.cells import split_by_trial
from harness.results.model import Cell, Figure, Results

COST = "cached_cost_usd"
_TOKENS = ("input_tokens", "output_tokens", "cached_tokens", "cache_write_tokens", "roundtrips")


def at_new_prices(old: Cell, new: Cell, old_run: Results, new_run: Results) -> tuple[Cell, str | None]:
    """The old cell with a cost that can be compared, or else the cell as it is and the reason."""
    if not (old.measured(COST) and new.measured(COST)):
        return old, f"the {'new' if old.measured(COST) else 'old'} run has no cost, for lack of a price"
    # Two counters that give the same counts may still differ on the cache.
    if old_run.counted_by(old) != new_run.counted_by(new) or _rules_differ(old, new):
        return old, "the runs follow different rules for the prompt cache"
    was, now = old_run.prices.get(old.model), new_run.prices.get(new.model)
    if all(
        old_run.prices[model] == new_run.prices[model] for model in old_run.prices.keys() & new_run.prices
    ):
        return old, None
    trials = split_by_trial(old)
    costs = [_cost_of_tokens(trial, now) for trial in trials]
    # The stored sums say nothing of tiers, lifetimes or embeddings. Any of those shows as a remainder.
    for trial, cost in zip(trials, costs, strict=True):
        stored, explained = trial.median(COST), _cost_of_tokens(trial, was)
        if stored and not (cost is not None and explained and isclose(stored, explained, rel_tol=1e-6)):
            return old, "the prices differ, and its stored tokens are not enough to price it again"
    return old.model_copy(update={"samples": old.samples | {COST: costs}}), None


def cached_shares(cell: Cell) -> list[float]:
    """For each trial, the share of its input that was read from the cache. No price changes it."""
    pairs = zip(cell.samples.get("cached_tokens", ()), cell.samples.get("input_tokens", ()), strict=False)
    return [cached / sent for cached, sent in pairs if cached is not None and sent]


def _cost_of_tokens(part: Cell, price: Price | None) -> Figure | None:
    """One trial's cost at the standard rates. None if a count or a rate is missing, or other rates apply."""
    counts = [int(count) for name in _TOKENS for count in part.measured(name)]
    if price is None or len(counts) < len(_TOKENS):
        return None
    sent, output, read, written, calls = counts
    if price.rates_at(max(part.trials[0].call_tokens, default=sent)) is not price:
        return None
    cost = price.tokens_cost(sent, output, CacheUse(read, written))
    return None if cost is None else cost + calls * price.per_call


def _rules_differ(old: Cell, new: Cell) -> bool:
    was, now = (
        next((trial.breakdown.cache_rules for trial in cell.trials if trial.breakdown), {})
        for cell in (old, new)
    )
    return any(was[model] != now[model] for model in was.keys() & now)
