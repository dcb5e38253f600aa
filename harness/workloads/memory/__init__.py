"""Work in which a framework's memory stores notes, is queried for each, and is then on during a task.

The adapter observes `remembered` for each note, and then `retrieved` for each query: its span, its place
among the queries, and the texts found as a JSON list. The calls after that are the task's. `memory_bytes` is
the store's size after the `notes`, the `queries` and the `task`. A variant without memory only does the task.
"""

import json
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from statistics import mean, median
from typing import Any

from harness.journal.events import Observed, Request, Response
from harness.measure.call_metrics import call_metrics
from harness.measure.checks import Problems
from harness.measure.cost_metrics import usage_of_trial
from harness.measure.metric_definitions import Metric
from harness.measure.timing import Spans, in_gateway, step_overhead
from harness.measure.trial_log import TrialLog
from harness.recordings.call import ModelCall
from harness.scenario.find_facts_in_text import VisibleText
from harness.wire.conversation import SCRIPTED_MARK
from harness.workloads.memory.replies import MemoryModel
from harness.workloads.memory.sentence_model import load_sentence_model
from harness.workloads.memory.spec import STAND_IN, WORDINGS, MemorySpec
from harness.workloads.workload import Stage, Workload

_COUNTS = ("roundtrips", "input_tokens", "output_tokens", "embedding_calls")
_PHASES = {
    "task": "during the task, with what the framework stores after it",
    "remember": "while all the notes are stored",
    "retrieval": "during all the queries",
}
PHASE_COSTS = {
    "roundtrips": ("Model calls", "count", "Model calls", None),
    "input_tokens": ("Input", "tokens", "Input tokens", None),
    "output_tokens": ("Output", "tokens", "Output tokens", None),
    "embedding_calls": ("Embedding calls", "count", "Embedding requests", None),
    "embedding_tokens": ("Embedded", "tokens", "Tokens embedded", None),
    "stored_kb": ("Store grew", "KB", "Thousands of bytes that the store gained", 1),
}
_APART = "The median time in the gateway for that, which is the model's and the embedder's."
_SHARE = "The share of {} queries whose note {}."

METRICS = {
    **{
        f"{phase}_{name}": Metric(heading, unit, f"{what} {when}.", decimals)
        for phase, when in _PHASES.items()
        for name, (heading, unit, what, decimals) in PHASE_COSTS.items()
    },
    "remember_ms": Metric("A note", "ms", "The median time to store a note, without the gateway's.", 2),
    "remember_gateway_ms": Metric("In the gateway", "ms a note", _APART, 2),
    "retrieval_ms": Metric("A query", "ms", "The median time of a query, without the gateway's.", 2),
    "retrieval_gateway_ms": Metric("In the gateway", "ms a query", _APART, 2),
    "notes": Metric("Notes", "count", "How many notes were stored."),
    "retrieved_notes": Metric("Returned", "notes a query", "How many a query returns by default."),
    "recall_direct_pct": Metric("Direct", "% found", _SHARE.format("direct", "was returned"), 0),
    "recall_rephrased_pct": Metric("Rephrased", "% found", _SHARE.format("rephrased", "was returned"), 0),
    "recall_direct_first_pct": Metric("Direct", "% first", _SHARE.format("direct", "came first"), 0),
    "recall_rephrased_first_pct": Metric("Rephrased", "% first", _SHARE.format("rephrased", "came first"), 0),
    "history_kb": Metric("History", "KB", "The agent's saved state after the task, as JSON.", 1),
    "history_text_kb": Metric("Text in it", "KB", "The text of the last request and its reply.", 1),
}


class MemoryWorkload(Workload):
    key = "memory"
    spec = MemorySpec
    declared_metrics = METRICS
    scripted_model = MemoryModel

    @cached_property
    def _texts(self) -> dict[str, list[str]]:
        memory = MemorySpec.model_validate(self.scenario.memory)
        return {"notes": memory.texts, "queries": [query.text for query in memory.queries]}

    def prepare(self) -> None:
        load_sentence_model()

    def job_fields(self, stage: Stage, url: str) -> dict[str, Any]:
        return {"scenario": {"memory": self._texts}}

    @property
    def extra_calls(self) -> int:
        """Far more calls than any memory makes to store the notes and answer the queries."""
        return 20 * len(self._texts["notes"])

    def added_texts(self) -> list[str]:
        return [*self._texts["notes"], *self._texts["queries"]]

    def checks(self, log: TrialLog) -> Problems:
        usual = super().checks(log)
        stored, notes = [event.text for event in log.observed("remembered")], _memory(log).texts
        if not stored and not log.observed("retrieved"):
            return usual
        skipped = None
        if stored != notes:
            skipped = f"it stored {len(stored)} notes, which are not the scenario's {len(notes)}"
        elif _found(log) is None:
            skipped = "it did not report what each query found"
        task = _phases(log)["task"].generations
        shown = any(log.visible(call).shows(note) for call in task for note in notes)
        unused = None if shown else "no note reached the model during the task, so the memory was not on"
        return {"memory_asked": skipped} | usual | {"memory_used": unused}

    def metrics(self, log: TrialLog) -> dict[str, float]:
        parts = _phases(log)
        figures: dict[str, float] = {}
        for phase, part in parts.items():
            weight = usage_of_trial(part, None)
            counts = call_metrics(part, weight)
            figures |= {f"{phase}_{name}": counts[name] for name in _COUNTS}
            figures[f"{phase}_embedding_tokens"] = weight.embedding_tokens or 0
        # Taken over the whole trial, the first step would hold the notes and the queries.
        figures |= step_overhead(parts["task"])
        waiting = in_gateway(log)
        for name, event in (("remember", "remembered"), ("retrieval", "retrieved")):
            if times := [_split(waiting, each) for each in log.observed(event) if each.ended is not None]:
                figures[f"{name}_ms"], figures[f"{name}_gateway_ms"] = map(median, zip(*times, strict=True))
        return figures | _sizes(log) | _recall(log)

    def findings(self, log: TrialLog) -> dict[str, str]:
        embedders = " and ".join(name.partition(": ")[0] for name in _embedders(log))
        findings = {"embedder": embedders, "no_recall": _why_no_recall(log)}
        return {name: text for name, text in findings.items() if text}


def _phases(log: TrialLog) -> dict[str, TrialLog]:
    """Split the trial into one log for each phase, with only that phase's calls."""
    notes, queries = (max((e.t for e in log.observed(n)), default=0) for n in ("remembered", "retrieved"))
    spans = {"remember": (0, notes), "retrieval": (notes, queries)} if notes else {}
    phases = {}
    for phase, (began, ended) in (spans | {"task": (max(notes, queries), float("inf"))}).items():
        own = {call.number for call in log.calls if began <= call.began < ended}
        events = [e for e in log.events if not isinstance(e, Request | Response) or e.call in own]
        phases[phase] = TrialLog(events)
    return phases


def _split(waiting: Spans, span: Observed) -> tuple[float, float]:
    """The span's milliseconds outside the gateway, and inside it."""
    began, ended = span.began or 0, span.ended or 0
    inside = waiting.length(began, ended)
    return 1000 * (ended - began - inside), 1000 * inside


def _sizes(log: TrialLog) -> dict[str, float]:
    sizes = {event.text: event.number or 0 for event in log.observed("memory_bytes")}
    figures = {"remember_stored_kb": sizes["notes"]} if "notes" in sizes else {}
    for phase, (before, after) in zip(
        ("retrieval", "task"), pairwise(("notes", "queries", "task")), strict=True
    ):
        if before in sizes and after in sizes:
            figures[f"{phase}_stored_kb"] = sizes[after] - sizes[before]
    for history in log.observed("history_bytes"):
        figures["history_kb"] = history.number or 0
    if "history_kb" in figures and log.generations:
        figures["history_text_kb"] = _spoken(log.generations[-1])
    return {name: size / 1000 for name, size in figures.items()}


def _spoken(last: ModelCall) -> int:
    texts = [*last.request.texts(), last.reply.text if last.reply else ""]
    return sum(len(text.encode(errors="replace")) for text in texts)


def _recall(log: TrialLog) -> dict[str, float]:
    memory, found = _memory(log), _found(log)
    if found is None:
        return {}
    figures = {"notes": len(memory.texts), "retrieved_notes": median(map(len, found))}
    if _why_no_recall(log):
        return figures
    for wording in WORDINGS:
        asked = [(q.note, own) for q, own in zip(memory.queries, found, strict=True) if q.wording == wording]
        for name, most in ((wording, None), (f"{wording}_first", 1)):
            figures[f"recall_{name}_pct"] = 100 * mean(VisibleText(own[:most]).shows(n) for n, own in asked)
    return figures


def _why_no_recall(log: TrialLog) -> str | None:
    for name in _embedders(log):
        if name.startswith(STAND_IN):
            return f"no embedding model answered, because {name.partition(': ')[2]}"
    found, notes = _found(log), _memory(log).texts
    if found and all(len(texts) >= len(notes) for texts in found):
        return "every query returned all the notes"
    return None


def _embedders(log: TrialLog) -> list[str]:
    """The names of the embedders that answered. The scripted model puts its own in the reply's id."""
    return sorted(
        {
            call.reply.id.removeprefix(SCRIPTED_MARK).strip()
            if SCRIPTED_MARK in call.reply.id
            else call.request.model
            for call in log.calls
            if call.embeds and call.reply
        }
    )


def _found(log: TrialLog) -> list[Sequence[str]] | None:
    """What each query found, or None unless each was reported once, in order and readably."""
    events = log.observed("retrieved")
    if [event.number for event in events] != list(range(len(_memory(log).queries))):
        return None
    try:
        found = [json.loads(event.text) for event in events]
    except ValueError:
        return None
    readable = all(isinstance(texts, list) and all(isinstance(t, str) for t in texts) for texts in found)
    return found if readable else None


def _memory(log: TrialLog) -> MemorySpec:
    return MemorySpec.model_validate(log.scenario.memory)


WORKLOAD = MemoryWorkload
