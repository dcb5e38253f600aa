"""Says what to switch on in a framework and what to beware of, from its cells and its manifest."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from harness.files.redact_paths import without_local_paths
from harness.report.sections.overview.cost_and_payback import RUNS_A_MONTH
from harness.report.sections.overview.cost_chart import TIE, at_most
from harness.report.sections.overview.failure_causes import passing_variant
from harness.report.sections.overview.leading_scenario_costs import Work
from harness.report.sections.overview.requirements import Answer
from harness.report.sections.topics import prompt_cache
from harness.report.sections.topics.history_trimming import saving
from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.cell_groups import first_prefix_break, forgets
from harness.report.view.columns import linked, metric_value
from harness.report.view.costs import as_it_comes, cost_ratio
from harness.report.view.model import Finding, Value
from harness.report.view.numbers import gap, ratio
from harness.report.view.table_builder import finding
from harness.report.view.wording import counted, listed
from harness.results.model import Cell, Results

_GOALS = {
    "memory": "To remember the conversation",
    "crash": "To survive a crash",
    "approval": "To wait for approval",
}
_LEAST_SAVING = 0.1
"""Trimming history is a risk, so it is advised only where it saves this much."""


class Advisor:
    def __init__(
        self,
        name: str,
        answers: Mapping[str, Answer],
        results: Results,
        work: Work | None,
        labels: AdapterLabels,
    ) -> None:
        self._name, self._answers = name, answers
        self._results, self._work, self._labels = results, work, labels
        self._cells = [cell for cell in results.cells if cell.framework == name]
        self._leading = [cell for cell in (work.groups[0].cells if work else ()) if cell.framework == name]

    def switch_on(self) -> Iterator[Finding]:
        yield from self._to_pass()
        for key, goal in _GOALS.items():
            answer = self._answers[key]
            fails_for_another_reason = key == "memory" and answer.state == "unknown" and answer.cell
            if (better := answer.by_variant) and better.cell and not fails_for_another_reason:
                own_code = " It takes code of your own." if better.state == "glue" else ""
                yield self._variant(goal, better.cell, own_code)
        yield from self._cache_switch()
        for cell in (cell for cell in self._leading if cell.is_variant):
            if (saved := self._saved(cell)) and saved[0] > TIE:
                yield self._variant("To pay less", cell, " It saves ", saved[1], f" in {cell.scenario}.")
        remedies: dict[str, list[Cell]] = defaultdict(list)
        for cell in self._cells:
            if self._labels.trait(cell, "remedy") and cell.is_measured:
                remedies[cell.adapter].append(cell)
        for cells in remedies.values():
            saved = self._saved(cells[0])
            if saved and saved[0] >= _LEAST_SAVING and all(cell.status == "ok" for cell in cells):
                where = f" in {cells[0].scenario}, and the answer keeps its facts."
                if self._labels.trait(cells[0], "remedy") == "window":
                    lost = " ".join(["Older ones are lost.", *self._labels.info(cells[0]).notes])
                    where = f" in {cells[0].scenario}, which needs only the latest results. {lost}"
                yield self._variant("To pay less for a long run", cells[0], " It saves ", saved[1], where)

    def _to_pass(self) -> Iterator[Finding]:
        for cell in self._leading:
            fails = not cell.is_variant and cell.status == "failed" and not forgets(cell)
            if fails and self._work and (variant := passing_variant(cell, self._work, None)):
                work = "the conversations" if self._work.is_conversation else "the task"
                yield self._variant(f"To get through {work}", variant)

    def _variant(self, goal: str, cell: Cell, *more: str | Value) -> Finding:
        variant = linked(Value(self._labels.variant_title(cell.adapter)), cell)
        return Finding(
            f"{goal}: ", (variant, f". {self._labels.info(cell).description}", *more), of_variant=True
        )

    def _saved(self, cell: Cell) -> tuple[float, Value] | None:
        """Give the share of its default's bill that a variant saves."""
        default = self._results.default_of(cell)
        if default is None or forgets(cell):
            return None
        name = as_it_comes(cell, default)
        live = cost_ratio(cell, default, name, "saved")
        if live is None or (share := saving(self._results, cell, name)) is None:
            return None
        return share, linked(Value(f"{round(100 * share)}%", live=live), cell)

    def _cache_switch(self) -> Iterator[Finding]:
        found = prompt_cache.cache_use(self._results, self._name)
        if not (found.as_it_comes and found.with_switch and found.usd_with_switch and found.usd_as_it_comes):
            return
        if found.usd_with_switch < (1 - TIE) * found.usd_as_it_comes:
            off, on = (
                metric_value(cell, prompt_cache.COST) for cell in (found.as_it_comes, found.with_switch)
            )
            cost: list[str | Value] = [f". {RUNS_A_MONTH:,} conversations then cost ", on, " and not ", off]
            if found.as_it_comes.is_variant and found.as_it_comes.framework not in self._labels.baselines:
                cost.append(f', both with "{self._labels.variant_title(found.as_it_comes.adapter)}"')
            if cheaper := prompt_cache.cheaper_switch(self._results, found):
                cost += [f". With {cheaper[0]} they cost ", metric_value(cheaper[1], prompt_cache.COST)]
            yield Finding("To use the prompt cache on Claude: ", (found.switch, *cost, "."), of_variant=True)

    def beware(self) -> Iterator[Finding]:
        yield from self._cost()
        yield from self._requirements()
        defaults = [cell for cell in self._cells if not cell.is_variant and cell.status == "ok"]
        if cell := next((cell for cell in defaults if finding(cell, "schemas_lost")), None):
            lost = linked(Value(finding(cell, "schemas_lost")), cell)
            yield Finding(
                "It drops constraints of tools.", (f" In {cell.scenario} the model never saw ", lost, ".")
            )
        chats = [cell for cell in defaults if cell.kind == "conversation"]
        if cell := next(filter(first_prefix_break, chats), None):
            breaks = linked(Value(counted(int(cell.median("prefix_breaks") or 1), "time")), cell)
            what = f" in {cell.scenario}, and the input from there on is billed as new."
            yield Finding(
                "It breaks the prompt cache.", (" It changed what it had already sent ", breaks, what)
            )
        if cell := next((c for c in defaults if any(trial.lost_descriptions for trial in c.trials)), None):
            names = listed(name for trial in cell.trials for name in trial.lost_descriptions)
            yield Finding("It drops descriptions of parameters", (" in ", _where(cell), f": {names}."))
        yield from self._own_count(defaults)
        yield from self._failures()

    def _cost(self) -> Iterator[Finding]:
        for cell in (cell for cell in self._leading[:1] if not cell.is_variant):
            against = self._work.outcome(cell.adapter, cell.protocol).ratio if self._work else None
            if against and not at_most(against.times, 1 + TIE):
                shown = linked(Value(gap(against.times), live=against), cell)
                yield Finding("It costs more than no framework: ", (shown, f" in {cell.scenario}."))

    def _requirements(self) -> Iterator[Finding]:
        if (memory := self._answers["memory"]).state == "unmet" and memory.cell:
            reason = without_local_paths(memory.cell.reason or "It trims the history on purpose.", {})
            yield Finding("It forgets part of the conversation.", (" ", _where(memory.cell), f": {reason}"))
        if (cache := self._answers["cache"]).state == "unmet" and cache.cell:
            read = linked(Value("None of its input"), cache.cell)
            yield Finding(
                "It does not use the prompt cache as it comes.",
                (" ", read, f" to {cache.cell.model} is cached."),
            )
        for key, what in (("crash", "a crash"), ("approval", "an approval")):
            answer = self._answers[key]
            if answer.cell and (answer.state != "met" or answer.mostly):
                said = {
                    "unmet": f"It does not resume after {what}",
                    "glue": f"It resumes after {what} only with your code",
                }
                opening = said.get(answer.state, f"It does not always resume after {what}")
                yield Finding(
                    f"{opening}: ", (linked(Value(listed(answer.notes) or "evidence"), answer.cell), ".")
                )

    def _own_count(self, cells: Sequence[Cell]) -> Iterator[Finding]:
        pairs = [
            (reported / sent, cell)
            for cell in cells
            if cell.kind in ("uninterrupted", "conversation")
            and (reported := cell.median("reported_input_tokens")) is not None
            and (sent := cell.median("input_tokens"))
        ]
        for times, cell in sorted(pairs, key=lambda pair: -abs(pair[0] - 1))[:1]:
            if abs(times - 1) > TIE:
                shown = linked(Value(ratio(times, 1) or ""), cell)
                yield Finding(
                    "Its own token count is off.",
                    (" It reports ", shown, f" the input that it sent in {cell.scenario}."),
                )

    def _failures(self) -> Iterator[Finding]:
        """List the failed cells, each reason once. Forgetting has a sentence of its own."""
        alike: dict[tuple[str, str], list[Cell]] = defaultdict(list)
        for cell in sorted(self._cells, key=lambda cell: cell.is_variant):
            said = forgets(cell) and not cell.is_variant and self._answers["memory"].state == "unmet"
            if cell.status == "failed" and not said:
                alike[cell.adapter, "forgets" if forgets(cell) else cell.reason or ""].append(cell)
        for first, *others in alike.values():
            who = f'With "{self._labels.variant_title(first.adapter)}" it' if first.is_variant else "It"
            more = f" and {counted(len(others), 'more case')}" if others else ""
            reason = without_local_paths(first.reason or "", {})
            yield Finding(
                f"{who} fails in ", (_where(first), f"{more}. {reason}"), of_variant=first.is_variant
            )


def _where(cell: Cell) -> Value:
    model = cell.model if cell.experiments == (prompt_cache.EXPERIMENT,) else ""
    return linked(Value(listed(filter(None, [cell.scenario, finding(cell, "fault"), model]))), cell)
