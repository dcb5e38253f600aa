"""Writes the evidence of a run into a report's folder."""

import hashlib
import html
import json
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from urllib.parse import unquote

from pydantic import BaseModel

from harness.files.write import write_atomically
from harness.report.evidence.adapter_source import copy_name, source_of
from harness.report.evidence.cell_section import CellSection
from harness.report.evidence.long_texts import COMPACT, FULL, SizeLimits, Texts
from harness.report.evidence.render import shared_files, source_page, work_page
from harness.report.evidence.rerun_command import Commands
from harness.report.evidence.trial_view import TrialView, TrialViews, journal_of
from harness.report.sections.topics.conversations import credits
from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.cell_groups import has_section
from harness.report.view.urls import anchor_of, page_of, source_page_of
from harness.results.cell_identity import identity
from harness.results.model import AdapterInfo, Cell, Results
from harness.results.owned_files import EVIDENCE, find_in_run, ownership_mark, ownership_tag, remove_marked

_FILE_LINK = re.compile(r'<a class="file" href="\.\./([^"]*)">[^<]*</a>\n')
_PRIVATE = "The conversations are private, so this published copy shows neither requests nor a timeline."


def write_evidence(results: Results, run: Path, out: Path, publish: bool) -> None:
    """Write the evidence pages from the journals and sources in `run`.

    With `publish` the pages are compressed, and those of suites are shorter. Those of users' conversations
    then show no text, and stay uncompressed so that anyone can check that with a search.
    """
    works: dict[str, list[Cell]] = defaultdict(list)
    by_framework: dict[str, dict[str, AdapterInfo]] = defaultdict(dict)
    for cell in results.cells:
        works[page_of(cell)].append(cell)
    # Prefer the code of an adapter that was measured, because one that broke may have been fixed since.
    for cell in sorted(results.cells, key=lambda cell: (not cell.samples, cell.is_variant)):
        info = results.adapters.get(cell.adapter) or AdapterInfo(title=cell.adapter)
        by_framework[source_page_of(cell.adapter)][cell.adapter] = info
    writer = _Writer(results, run, out, publish)
    shared = shared_files(map(writer.labels.name, results.cells))
    remove_marked(out / EVIDENCE, but={*works, *by_framework, *shared})
    for name, content in shared.items():
        write_atomically(out / EVIDENCE / name, content)
    for name, adapters in by_framework.items():
        writer.source(name, adapters)
    for name, cells in works.items():
        if publish and any(map(_is_private, cells)):
            writer.work_without_text(name, cells)
        else:
            core = any(has_section(cell) or cell.kind == "conversation" for cell in cells)
            writer.work(name, cells, COMPACT if publish and not core else FULL)


def _is_private(cell: Cell) -> bool:
    """True for a user's own conversations. Only those that ship with Tare may be published."""
    return cell.kind == "conversation" and (cell.asked is None or "scenario" in cell.asked.own)


def _anchors(cells: Sequence[Cell]) -> list[str]:
    seen, anchors = Counter[str](), []
    for anchor in map(anchor_of, cells):
        seen[anchor] += 1
        anchors.append(anchor if seen[anchor] == 1 else f"{anchor}~{seen[anchor]}")
    return anchors


class _Writer:
    def __init__(self, results: Results, run: Path, out: Path, publish: bool) -> None:
        self._publish = publish
        self.labels = AdapterLabels(results)
        self._results, self._run, self._out = results, run, out
        self._commands, self._trial_views = Commands(results), TrialViews(run)

    def work(self, name: str, cells: Sequence[Cell], limits: SizeLimits) -> None:
        found = sum(journal_of(cell, self._run) is not None for cell in cells)
        self._write(name, cells, found, partial(self._work_page, cells, limits))

    def work_without_text(self, name: str, cells: Sequence[Cell]) -> None:
        """Write a page with no requests. It always replaces an existing one, which may hold text."""
        page = self._work_page(cells, FULL, ownership_mark(name, "private"), private=True)
        write_atomically(self._out / EVIDENCE / name, page)

    def source(self, name: str, adapters: Mapping[str, AdapterInfo]) -> None:
        framework_name = next(iter(adapters)).partition(":")[0]
        found = int(find_in_run(self._run, copy_name(adapters)) is not None)
        self._write(
            name,
            adapters.values(),
            found,
            lambda mark: source_page(mark, framework_name, source_of(adapters, self._run), self._publish),
        )

    def _work_page(self, cells: Sequence[Cell], limits: SizeLimits, mark: str, private: bool = False) -> str:
        texts, names, anchors = Texts(limits), list(map(self.labels.name, cells)), _anchors(cells)
        label_counts = Counter(name.label for name in names)
        sections: dict[int, CellSection] = {}
        # The baselines come first, because the others' requests are compared with theirs.
        for index in sorted(range(len(cells)), key=lambda index: not cells[index].is_baseline):
            cell, name = cells[index], names[index]
            alike = (
                each for each in sections.values() if identity(each.cell).origin == identity(cell).origin
            )
            baseline = next((each for each in alike if each.cell.is_baseline_of(cell)), None)
            qualifier = f" ({cell.protocol}, {cell.model}, {identity(cell).origin})"
            if private:
                view, others = TrialView(problem=_PRIVATE), []
            else:
                compared = baseline.trial_view.comparable if baseline else None
                view = self._trial_views.of(cell, limits, texts, compared)
                others = list(self._trial_views.other_timelines(cell, but=view.number))
            sections[index] = CellSection(
                cell,
                name,
                anchors[index],
                name.label + (qualifier if label_counts[name.label] > 1 else ""),
                self._commands.of(cell),
                view,
                others,
                baseline.cell if baseline else None,
                baseline.anchor if baseline else "",
                self._out,
            )
        info = self._results.scenarios.get(cells[0].scenario)
        about = [info.description if info else "", *credits(self._results, [cells[0].scenario])]
        ordered = [sections[index] for index in range(len(cells))]
        return work_page(mark, " ".join(about), ordered, texts, self._publish and not private)

    def _write(self, name: str, facts: Iterable[BaseModel], found: int, page: Callable[[str], str]) -> None:
        """Write the page, but keep an existing one for the same cells if it was built from more files."""
        dumped = [self._results.created, *(each.model_dump(exclude_defaults=True) for each in facts)]
        digest = hashlib.sha256(json.dumps(dumped, sort_keys=True).encode()).hexdigest()[:16]
        best, most = None, found
        for path in (self._out / EVIDENCE / name, self._run / EVIDENCE / name):
            same = re.fullmatch(rf"{digest}/([0-9]{{1,9}})", ownership_tag(path) or "")
            if same and int(same[1]) > most:
                best, most = path, int(same[1])
        content = self._relinked(best) if best else page(ownership_mark(name, f"{digest}/{found}"))
        write_atomically(self._out / EVIDENCE / name, content)

    def _relinked(self, page: Path) -> str:
        def kept(link: re.Match[str]) -> str:
            return link[0] if find_in_run(self._out, unquote(html.unescape(link[1]))) else ""

        return _FILE_LINK.sub(kept, page.read_text("utf-8", "replace"))
