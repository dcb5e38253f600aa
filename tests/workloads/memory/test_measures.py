"""A control whose memory is a list, with a search of the test's choosing."""

import pytest

from harness.results.cell_identity import identity
from tests.control import control_with
from tests.report.sample_results import at, cell, report_of
from tests.running import record_of, run

CODE = """
from tare_memory import Notebook
notebook = Notebook(job)
notes = notebook.notes

def embed(text):
    body = json.dumps({{"model": "text-embedding-3-small", "input": text}}).encode()
    urllib.request.urlopen(f"{{job.base_url}}/embeddings", body).close()

for note in notes:
    with notebook.remembering(note):
        (job.state_dir / str(notes.index(note))).write_text("x" * 500)
        {on_note}
for query in {queries}:
    with notebook.retrieving(query) as found:
        {on_query}
        found += {found}
job.task += {shown}
notebook.weigh("task")
"""


def measured(tmp_path, *settings, **parts):
    usual = {"on_note": "", "on_query": "", "queries": "notebook.queries", "found": "notes[:2]"}
    code = CODE.format(**usual | {"shown": "' ' + notes[0]"} | parts)
    adapter = control_with(tmp_path / "mine", code, "handles: [memory]")
    return run(tmp_path / "out", ["memory"], [adapter], ["notes=4", "steps=1", *settings]).cells[0]


@pytest.fixture(autouse=True)
def without_a_model(monkeypatch):
    monkeypatch.setenv("TARE_EMBEDDER", "none")


def test_recall_and_storage_follow_from_what_was_found_and_written(tmp_path):
    # Only the rephrased query for the fourth note has the word "customer".
    found = measured(tmp_path, found="[notes[0], notes[3 if 'customer' in query else 1]]")
    expected = {
        "recall_direct_pct": 50,
        "recall_rephrased_pct": 75,
        "recall_direct_first_pct": 25,
        "retrieved_notes": 2,
        "remember_stored_kb": 2,
        "task_stored_kb": 0,
    }
    assert found.status == "ok"
    assert {name: found.median(name) for name in expected} == expected


def test_without_a_model_all_but_recall_is_measured_and_the_report_says_why(tmp_path):
    found = measured(tmp_path, "reply_delay_ms=10", on_note="embed(note)", on_query="embed(query)")
    calls = [found.median(f"{phase}_embedding_calls") for phase in ("remember", "retrieval", "task")]
    assert (calls, found.median("task_roundtrips")) == ([4, 8, 0], 2)
    assert not [name for name in found.samples if name.startswith("recall")]
    assert identity(found).embedder == "word counts"
    (topic,) = (each for each in report_of(found).topics if each.anchor == "memory")
    assert "because TARE_EMBEDDER is none" in topic.blocks[-1].notes[0]

    record = record_of(tmp_path / "out", found)
    spans, served = record.observed("retrieved"), [call.ended - call.began for call in record.calls]
    own = sorted(span.ended - span.began - inside for span, inside in zip(spans, served[4:12], strict=True))
    assert found.median("retrieval_ms") == pytest.approx(500 * (own[3] + own[4]), abs=0.01)


def test_returning_everything_is_no_recall(tmp_path):
    found = measured(tmp_path, found="notes")
    assert "recall_direct_pct" not in found.samples
    assert found.trials[0].findings == {"no_recall": "every query returned all the notes"}


@pytest.mark.parametrize(
    ("flaw", "said"),
    [
        ({"queries": "notebook.queries[1:]"}, "what each query found"),
        ({"found": "[7]"}, "what each query found"),
        ({"shown": "''"}, "the memory was not on"),
    ],
)
def test_a_skipped_query_or_an_unused_memory_fails(tmp_path, flaw, said):
    found = measured(tmp_path, **flaw)
    assert found.status == "failed"
    assert said in found.reason


def test_the_report_takes_the_difference_and_keeps_unlike_embedders_apart():
    def setup(name, tokens, embedder):
        samples = {"task_input_tokens": tokens, "notes": 20, "retrieved_notes": 5, "recall_direct_pct": 90}
        trials = [{"status": "ok", "findings": {"embedder": embedder}}]
        return cell(name, samples, kind="memory", baseline="x:off", trials=trials)

    one, other = setup("x:a", 130, "small"), setup("x:b", 150, "large")
    off = cell("x:off", {"task_input_tokens": 100}, kind="memory", baseline="x:off")
    (topic,) = (each for each in report_of(off, one, other).topics if each.anchor == "memory")
    assert at(topic.blocks[0], "x:a", "Input").notes == ("+30",)
    assert at(topic.blocks[-1], "x:a", "By chance").text == "25"
    assert "The embedders differ" in topic.blocks[-1].notes[0]
    assert identity(one).unlike(identity(other)) == "the embedder was small and is large"
