"""Shows the marked tests' verdicts at the end of the run, whichever process ran them."""

import json
import os
import shlex
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

import pytest
from pydantic import BaseModel

from harness.errors import escape_ci_commands
from harness.guard.compare.model import BaseChange, is_whole
from harness.guard.output.explanation import base_status, limits_of_figures, what_was_judged
from harness.guard.output.figures import in_one_line
from harness.guard.output.how_to_accept import Remedy, how_to_accept, past_base
from harness.guard.output.many_cassettes import (
    Row,
    by_cause,
    explained,
    explanations,
    rows_table,
    split_reasons,
    total,
)
from harness.guard.plugin.unused_cassettes import UnusedCassettes
from harness.guard.verdict import NOT_MEASURED, Verdict
from harness.output.blocks import Block, Heading, Sentences, blocks_as_markdown, blocks_as_text
from harness.output.job_summary import add_to_job_summary
from harness.output.markdown import printable

_ORPHANS = "tare_orphans"
_WORST_FIRST = ("worse", "incomplete", "not measured", "no cassette", "not recorded", "better", "recorded")


class Entry(BaseModel):
    test: str
    """Its id, as it is given to pytest in the folder where that was started."""
    outcome: str
    verdict: Verdict | None = None
    """For a test that was recorded again, the change from the cassette that it had."""
    base: BaseChange | None = None
    remedy: Remedy | None = None
    failure: str | None = None
    """The text with which the verdict failed the test."""
    notes: list[str] = []


def accepting_command(remedy: Remedy, tests: list[str], config: pytest.Config) -> str:
    # `python -m pytest` puts the working folder on the path, which the tests may need.
    program = ["python", "-m", "pytest"] if Path(sys.argv[0]).name == "__main__.py" else ["pytest"]
    settings = ["-c", file] if (file := config.getoption("inifilename")) else []
    return shlex.join(
        [*program, *settings, "--tare-update" if remedy == "update" else "--tare-rerecord", *tests]
    )


class Summary:
    def __init__(self, orphans: UnusedCassettes | None) -> None:
        self._by_node: dict[str, Entry] = {}
        self._failures: dict[str, pytest.TestReport] = {}
        self._orphans = orphans

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.failed:
            self._failures.setdefault(report.nodeid, report)
        if entry := getattr(report, "tare", None):
            self._by_node[report.nodeid] = Entry.model_validate(json.loads(entry))

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if (output := getattr(session.config, "workeroutput", None)) is not None:
            output[_ORPHANS] = sorted(self._orphans.found) if self._orphans else []
        elif self._by_node:
            self._shorten_shared_failures()
            add_to_job_summary(self._markdown(session.config))

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        if self._orphans:
            self._orphans.found.update(getattr(node, "workeroutput", {}).get(_ORPHANS, ()))

    def pytest_terminal_summary(self, terminalreporter: Any, config: pytest.Config) -> None:
        lines = self._text(config).splitlines() if self._by_node else []
        if self._orphans:
            found = sorted(
                os.path.relpath(each, config.invocation_params.dir) for each in self._orphans.found
            )
            lines += [f"orphan  {path}" for path in found]
            lines.append(
                f"Orphans: {len(found)}, among the test files that were collected whole or are gone. "
                "Nothing was deleted."
            )
        if lines:
            terminalreporter.section("tare")
            for line in lines:
                terminalreporter.line(escape_ci_commands(printable(line)))

    @property
    def _entries(self) -> list[Entry]:
        return sorted(self._by_node.values(), key=lambda entry: entry.test)

    def _failed(self) -> list[Row]:
        """The failed tests. One that fails only against its base commit shows the change since then."""
        return [
            Row(each.test, each.outcome, _with_cause(each, each.verdict))
            for each in self._entries
            if each.failure and each.verdict
        ]

    def _shared(self) -> list[list[Row]]:
        return [group for group in by_cause(self._failed()) if len(group) > 1]

    def _shorten_shared_failures(self) -> None:
        """Leave a shared cause to the summary. JUnit's report already has each failure in full."""
        nodes = {entry.test: node for node, entry in self._by_node.items()}
        for group in self._shared():
            pointer = f"One cause fails {len(group)} tests. See the section `tare`."
            for row in group:
                report, entry = self._failures.get(nodes[row.name]), self._by_node[nodes[row.name]]
                if report:
                    own = split_reasons(row, group)[1]
                    short = escape_ci_commands(printable("\n".join([f"{row.outcome}. {pointer}", *own])))
                    _replace_text(report, entry.failure, short)

    def _text(self, config: pytest.Config) -> str:
        width = max(len(entry.outcome) for entry in self._entries)
        lines = []
        for entry in self._entries:
            figures = in_one_line([entry.verdict]) if entry.verdict else ""
            lines.append(f"{entry.outcome:<{width}}  {entry.test}  {figures}".rstrip())
            lines += [f"{'':<{width}}    {note}" for note in (*_since_base(entry), *entry.notes)]
        shared = [block for group in self._shared() for block in explained(group, "test")]
        ending = Sentences([*self._notes(), *self._totals()])
        return blocks_as_text([Sentences(lines), *shared, *self._remedies(config), ending])

    def _markdown(self, config: pytest.Config) -> str:
        entries = self._entries
        replaced = [
            Row(each.test, each.outcome, each.verdict) for each in entries if each.outcome == "recorded"
        ]
        blocks = [
            Sentences(self._totals()),
            *explanations([*self._failed(), *replaced], "test"),
            *rows_table([Row(each.test, each.outcome, each.verdict) for each in entries], "test"),
            *self._remedies(config),
            *self._base_section(),
            Sentences(self._notes()),
        ]
        outcomes = {each.outcome for each in entries}
        worst = next((each for each in _WORST_FIRST if each in outcomes), max(outcomes, key=len))
        return blocks_as_markdown(f"Tare pytest: {worst}", blocks)

    def _base_section(self) -> Iterator[Block]:
        bases = [(each, each.base) for each in self._entries if each.base and each.base.status != "unchanged"]
        if bases:
            rows = [Row(entry.test, base.status, base.change) for entry, base in bases]
            shown = {entry.test for entry, _ in bases if entry.failure and not entry.remedy}
            yield Heading(f"Cassettes that differ from {bases[0][1].ref}")
            yield from rows_table(rows, "test")
            yield from explanations((row for row in rows if row.name not in shown), "test")
            yield Sentences([base_status(base) for _, base in bases if base.problem][:10])

    def _remedies(self, config: pytest.Config) -> Iterator[Block]:
        for remedy in get_args(Remedy):
            if tests := [each.test for each in self._entries if each.failure and each.remedy == remedy]:
                yield how_to_accept(remedy, accepting_command(remedy, tests, config))
        yield from past_base([each.base for each in self._entries])

    def _notes(self) -> list[str]:
        """What was judged. Where tests differ in that, each sentence says how many it is about."""
        checked = [
            each.verdict
            for each in self._entries
            if each.verdict and each.verdict.exit_code != NOT_MEASURED and each.outcome != "recorded"
        ]
        judged = Counter(map(what_was_judged, checked))
        limits = (note for each in self._entries if each.verdict for note in limits_of_figures(each.verdict))
        return [
            *(
                text + (f" ({count} of the tests)" if len(judged) > 1 else "")
                for text, count in judged.items()
            ),
            *dict.fromkeys(limits),
        ]

    def _totals(self) -> list[str]:
        entries = self._entries
        whole = [each.verdict for each in entries if each.verdict and is_whole(each.verdict)]
        lines = total(whole, "test")
        if lines and len(whole) < len(entries):
            lines[0] += f" Tests that are left out, for lack of two whole runs: {len(entries) - len(whole)}."
        if bases := [each.base for each in entries if each.base]:
            changes = [base.change for base in bases if base.change]
            lines += total(changes, "test", f"Since {bases[0].ref}, the total")
        counts = Counter(entry.outcome for entry in entries).most_common()
        return [*lines, f"Verdicts: {'; '.join(f'{count} {outcome}' for outcome, count in counts)}."]


def _replace_text(report: pytest.TestReport, old: str | None, new: str) -> None:
    """Replace the verdict's text, which is the whole failure or a section below a traceback."""
    if report.longrepr == old:
        report.longrepr = new
    sections = getattr(report.longrepr, "sections", [])
    sections[:] = [(name, new if text == old else text, line) for name, text, line in sections]


def _with_cause(entry: Entry, verdict: Verdict) -> Verdict:
    if entry.base and entry.base.exceeded and entry.base.change and not entry.remedy:
        return entry.base.change.model_copy(update={"reasons": verdict.reasons})
    return verdict


def _since_base(entry: Entry) -> list[str]:
    if entry.base is None or entry.base.status == "unchanged":
        return []
    change = entry.base.change
    return [f"since {entry.base.ref}: {in_one_line([change])}" if change else base_status(entry.base)]
