"""Finds the cassettes that no test uses."""

from collections.abc import Generator, Iterator, Sequence
from pathlib import Path

import pytest

from harness.guard.plugin.cassette_paths import (
    FOLDER,
    MODEL_ENDING,
    TOOLS_ENDING,
    cassette_of,
    folder_of,
    tools_beside,
)
from pytest_tare import MARKER, folders

Node = pytest.Item | pytest.Collector


class UnusedCassettes:
    """Lists unused cassettes, for test files that were collected whole or are gone."""

    def __init__(self, roots: Sequence[Path]) -> None:
        self.found: set[str] = set()
        self._roots = roots
        self._children: dict[Node, list[Node]] = {}

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        """Note every test, before -k, --lf or a node id takes some away."""
        report = yield
        # With --lf, pytest reports a file that it did not open as empty.
        if report.passed and (report.result or not collector.config.getoption("lf", False)):
            self._children[collector] = list(report.result)
        return report

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        unmarked = {item for item in session.items if not item.get_closest_marker(MARKER)}
        judged, unsure, used = set(self._without_file(session.config)), set(), set()
        for file in (node for node in self._children if isinstance(node, pytest.File)):
            judged.add(folder_of(file.path))
            for node in self._leaves(file):
                if not isinstance(node, pytest.Item):
                    unsure.add(folder_of(file.path))
                elif node not in unmarked:
                    used.add(cassette_of(node))
        # Another plugin can add or rename tests after they were collected.
        used.update(cassette_of(item) for item in session.items if item not in unmarked)
        used.update([tools_beside(cassette) for cassette in used])
        self.found = {
            str(path)
            for folder in judged - unsure
            for ending in (MODEL_ENDING, TOOLS_ENDING)
            for path in folder.glob(f"*{ending}")
            if path not in used
        }

    def _leaves(self, node: Node) -> Iterator[Node]:
        """The tests below a node, and the collectors that failed, were skipped or were not opened."""
        if node not in self._children:
            yield node
        for child in self._children.get(node, ()):
            yield from self._leaves(child)

    def _without_file(self, config: pytest.Config) -> Iterator[Path]:
        for root in self._roots:
            for folder, names in folders(config, root):
                stems = {Path(name).stem for name in names}
                yield from (each for each in folder.glob(f"{FOLDER}/*/") if each.name not in stems)
