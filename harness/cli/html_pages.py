"""Writes the page of `inspect --html` and of `check --html`."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from harness.advice.rank import Advised, advise
from harness.cassette.redact.redactor import Redactor
from harness.cassette.redact.rules import Rule, secret_rules
from harness.cli.guard_options import flag_of
from harness.cli.inspect_totals import notes_on
from harness.cli.output import say, write_output
from harness.guard.output.explanation import headline
from harness.guard.output.figures import cost_change
from harness.guard.output.one_cassette import CassetteReport
from harness.guard.pair_calls import Comparison
from harness.guard.settings import Settings
from harness.guard.verdict import NOT_MEASURED, Verdict
from harness.measure.recording_usage import count_recording
from harness.measure.usage_totals import Inspection
from harness.output.money import for_1000_runs
from harness.pricing.prices import Price
from harness.recordings.call import ModelCall
from harness.recordings.conversations import in_conversations
from harness.report.inspection.call_bars import CountedCalls
from harness.report.inspection.page import Figure, check_page, inspection_page
from harness.tokens.categories import OwnText

_MOST_NAMED = 3


def given_rules(patterns: Sequence[str]) -> list[Rule]:
    """The redaction rules for the patterns of `--redact`."""
    return list(Settings().updated({"redact": patterns or None}, flag_of).redact)


def write_inspection_page(
    destination: str,
    paths: Sequence[Path],
    found: Inspection,
    calls: Sequence[ModelCall],
    own: OwnText | None,
    rules: Sequence[Rule],
) -> None:
    title = ", ".join(map(str, paths[:_MOST_NAMED])) + (", ..." if paths[_MOST_NAMED:] else "")
    # The note on a break quotes a few characters, which may be a part of a secret. The chart shows it.
    unquoted = found.model_copy(update={"prefix_breaks": ()})
    notes = list(notes_on(unquoted))
    counted = CountedCalls(calls, found.calls, found.prefix_breaks, own)
    _write(destination, inspection_page(found, counted, title, notes, _redactor(rules)))


def write_check_page(destination: str, report: CassetteReport, run: Comparison) -> None:
    paired = [each for each in run.billed if not each.call.embeds]
    recorded = [call for call in run.baseline if not call.embeds]
    places = {call: index for index, call in enumerate(recorded)}
    # A replayed reply's usage is the recorded call's bill, and not this one's.
    now = [replace(each.call, stale=True) for each in paired]
    counted, prices = _counted(now, run)
    redactor = _redactor(run.settings.redact)
    # A run that stopped part of the way may not have reached the calls that use a tool.
    whole = report.verdict.exit_code != NOT_MEASURED and not report.verdict.ended_early
    page = check_page(
        _counted(recorded, run)[0],
        counted,
        [places.get(each.recorded) if each.recorded else None for each in paired],
        f"{report.cassette}: {headline(report.verdict)}",
        list(_costs(report.verdict)),
        report.blocks(),
        advise(counted.calls, counted.usages, prices, redactor.text) if whole else Advised(),
        redactor,
    )
    _write(destination, page)


def _counted(calls: Sequence[ModelCall], run: Comparison) -> tuple[CountedCalls, Mapping[str, Price | None]]:
    calls = in_conversations([replace(call, parsed=run.counting.real(call.request)) for call in calls], "")
    figures = count_recording(calls, None, [Price.model_validate(each) for each in run.settings.prices])
    return CountedCalls(calls, figures["calls"], figures["prefix_breaks"]), figures["prices"]


def _costs(verdict: Verdict) -> Iterator[Figure]:
    """The page's three costs. None for a run that stopped early, whose missing calls are no saving."""
    if (cost := verdict.cost) is None or verdict.exit_code == NOT_MEASURED or verdict.ended_early:
        return
    scale = "for 1,000 runs, with the prompt cache"
    yield Figure("Recorded", for_1000_runs(cost.recorded_usd), scale)
    yield Figure("Now", for_1000_runs(cost.now_usd), scale)
    change = cost_change(cost.now_usd - cost.recorded_usd)
    share = f"{cost.now_usd / cost.recorded_usd - 1:+.1%}" if change and cost.recorded_usd else ""
    yield Figure("Change", change or "none", share)


def _redactor(rules: Sequence[Rule]) -> Redactor:
    return Redactor([*rules, *secret_rules(os.environ)])


def _write(destination: str, page: str) -> None:
    write_output(destination, page)
    if destination != "-":
        say(f"Page: {destination}")
