import numpy as np
import pytest

from harness.workloads.memory.sentence_model import load_sentence_model
from tests.running import record_of, run, scenario

NOTES = 12


@pytest.mark.slow
def test_the_real_memories_find_what_a_search_over_the_real_model_finds(tmp_path, monkeypatch):
    monkeypatch.delenv("TARE_EMBEDDER", raising=False)
    model = load_sentence_model()
    assert not isinstance(model, str), model
    # What sentence-transformers gives for the example on the model's card.
    assert model.vector("This is an example sentence")[:3] == pytest.approx(
        [0.0677, 0.0635, 0.0487], abs=1e-3
    )
    notes = scenario("memory").memory.notes[:NOTES]
    stored = np.array([model.vector(note.text) for note in notes])
    asked = np.array([model.vector(note.rephrased) for note in notes])
    nearness = asked @ stored.T
    ranks = (nearness > nearness.diagonal()[:, None]).sum(axis=1)

    results = run(tmp_path, ["memory"], ["autogen", "crewai"], [f"notes={NOTES}"], timeout=240)
    cells = {cell.adapter: cell for cell in results.cells}
    assert [(cell.adapter, cell.reason) for cell in results.cells if cell.status != "ok"] == []
    for name, returned in (("crewai:memory", 10), ("autogen:chroma", 3)):
        cell = cells[name]
        assert cell.trials[0].findings["embedder"] == "all-MiniLM-L6-v2"
        assert cell.median("retrieved_notes") == returned
        for metric, within in (("recall_rephrased_pct", returned), ("recall_rephrased_first_pct", 1)):
            assert cell.median(metric) == pytest.approx(100 * (ranks < within).mean(), abs=0.01)
    assert cells["autogen:list-memory"].median("retrieved_notes") == NOTES
    for name in ("autogen:list-memory", "autogen:chroma", "crewai:memory"):
        added = cells[name].median("task_input_tokens") - results.baseline_of(cells[name]).median(
            "input_tokens"
        )
        assert added > 0

    # CrewAI hides a reply that it cannot read, and then stores the whole result as one note.
    calls = record_of(tmp_path, cells["crewai:memory"]).calls
    embedded = [call for call in calls if call.protocol == "embeddings"][-1]
    assert list(embedded.request.texts()) == [fact.text for fact in scenario("memory").facts]
