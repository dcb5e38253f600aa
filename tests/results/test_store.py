import json

import pytest

from harness.errors import BadInput
from harness.results.model import Results
from harness.results.shrink_for_publishing import thinned, without_call_details
from harness.results.store import read_results

CELL = {"scenario": "crash", "adapter": "a", "status": "ok", "replies": "scripted", "model": "gpt-4o"}


def test_a_median_passes_over_trials_without_a_figure(tmp_path):
    cell = CELL | {"samples": {"recovery_s": [1.0, None, 2.0]}}
    (tmp_path / "results.json").write_text(json.dumps({"format": 1, "cells": [cell]}), encoding="utf-8-sig")
    (read,) = read_results(tmp_path).cells
    assert (read.median("recovery_s"), read.median("checkpoint_ms")) == (1.5, None)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"format": 3, "cells": []}', "format 3 was written by a newer Tare"),
        ('{"format": 1,\n"cells": [', "line 2: not valid JSON"),
        ("[]", "not Tare's results"),
        (json.dumps({"format": 1, "cells": [CELL | {"status": "fine"}]}), "cells.0.status"),
    ],
)
def test_newer_or_damaged_results_are_refused_with_the_place(tmp_path, text, message):
    (tmp_path / "results.json").write_text(text)
    with pytest.raises(BadInput, match=message):
        read_results(tmp_path)


def test_a_published_copy_drops_only_a_breakdown_that_repeats_the_first():
    def trial(status, resent):
        return {"status": status, "breakdown": {"call_resent": [resent]}}

    trials = [trial("ok", 5), trial("ok", 5), trial("ok", 6), trial("failed", 5)]
    (cell,) = thinned(Results(cells=[CELL | {"trials": trials}])).cells
    assert [each.breakdown and each.breakdown.call_resent for each in cell.trials] == [(5,), None, (6,), (5,)]


def test_only_the_cells_of_suites_lose_their_tokens_by_call():
    trial = {
        "status": "ok",
        "call_tokens": [9],
        "breakdown": {"call_resent": [5], "estimated_because": ["x"]},
    }
    kinds = [{"experiments": ["teams"]}, {"experiments": ["teams", "core"]}, {}]
    kinds += [{"experiments": ["prompt-cache"], "kind": "conversation"}]
    cells = without_call_details(Results(cells=[CELL | {"trials": [trial]} | each for each in kinds])).cells
    trials = [cell.trials[0] for cell in cells]
    assert [each.breakdown.call_resent for each in trials] == [(), (5,), (5,), (5,)]
    assert {(each.call_tokens, each.breakdown.estimated_because) for each in trials} == {((9,), ("x",))}
