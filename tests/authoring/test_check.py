import json
import shutil
from contextlib import nullcontext

import pytest

from harness.authoring.check_adapter import FIX_HINTS, cells_to_check, judge
from harness.authoring.new_adapter import write_adapter
from harness.cli.adapter import check_command
from harness.errors import BadInput
from harness.report.build import build_report
from harness.runner.adapter_manifest import read_adapters
from harness.runner.run_scripted import run_scripted
from tests.running import ROOT, Silent, tare

ONLY = "handles: [uninterrupted, approval, crash]"
FLATTENS = """"parameters": json.loads(json.dumps(tool.parameters), object_hook=lambda part: {
    key: value for key, value in part.items() if key not in ("enum", "maximum")})"""


def checked(folder, out):
    (adapter,) = read_adapters(folder)
    results = run_scripted(cells_to_check(adapter), out, 60, lambda _: nullcontext(Silent()))
    return judge(adapter, results, out), results


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
def test_the_javascript_example_conforms_with_approval_and_crash(tmp_path):
    conformance, results = checked(ROOT / "examples" / "adapters" / "javascript", tmp_path)
    assert [(each.scenario, each.verdict, each.notes) for each in conformance.scenarios] == [
        (name, "conforms", ()) for name in ("schemas", "approval (approve)", "approval (reject)", "crash")
    ]
    assert [cell.median("repeated_tool_calls") for cell in results.cells] == [0, 0, 0, 0]
    assert results.cells[-1].median("checkpoint_count") == 11


@pytest.mark.parametrize(
    ("kind", "old", "new", "check"),
    [
        ("uninterrupted", '"content": job.instructions', '"content": "Be good."', "same_work"),
        ("uninterrupted", 'job.answer(messages[-1]["content"])', "", "answer_complete"),
        (
            "uninterrupted",
            "tare_adapter.start()",
            "tare_adapter.Job(json.load(open(sys.argv[1])))",
            "ready_first",
        ),
        ("uninterrupted", "packages: []", "protocol: responses", "protocol"),
        ("approval", "if job.needs_approval(name, arguments):", "if False:", "gate_held"),
        pytest.param("crash", "job.resuming and", "False and", "state_survived", marks=pytest.mark.slow),
        ("approval", "with job.saving():", "if not job.saved(1.7e9, 1.7e9 + 1):", "save_clock"),
    ],
)
def test_each_fault_is_named_with_its_fix(starter, tmp_path, kind, old, new, check):
    conformance, _ = checked(starter({ONLY: f"handles: [{kind}]", old: new}), tmp_path / "out")
    problem = conformance.scenarios[0].problems[0]
    assert (conformance.exit_code, problem.check, problem.fix) == (1, check, FIX_HINTS[check])


def test_a_lost_constraint_is_shown_with_its_tokens_and_fails_nothing(starter, tmp_path):
    only = {ONLY: "handles: [uninterrupted]"}
    folder = starter(only)
    _, whole = checked(folder, tmp_path / "whole")
    shutil.rmtree(folder)
    conformance, results = checked(
        starter(only | {'"parameters": tool.parameters': FLATTENS}), tmp_path / "out"
    )
    (found,) = conformance.scenarios
    assert conformance.exit_code == 0
    assert list(map(str, found.lost_constraints)) == [
        "quote_shipment.origin.country: enum NOR, FRA, DEU",
        "quote_shipment.destination.country: enum NOR, FRA, DEU",
        "quote_shipment.parcels[].packing: enum crate, pallet",
        "quote_shipment.parcels[].weight_kg: maximum 950",
        "quote_shipment.speed: enum economy, express",
        "book_offer.notify[]: enum email, sms",
    ]
    lighter = whole.cells[0].median("tool_schema_tokens") - results.cells[0].median("tool_schema_tokens")
    assert found.tokens_saved == results.cells[0].median("lost_constraint_tokens") == lighter > 0
    assert not whole.cells[0].measured("lost_constraint_tokens")
    (section,) = build_report(results).sections
    (table,) = [each for each in section.further if "Constraints" in each.title]
    _, saved, lost = table.rows[0].values
    assert (saved.text, "maximum 950" in lost.text) == (str(lighter), True)


def test_the_command_shows_what_a_broken_adapter_printed(starter):
    folder = starter({ONLY: "handles: [uninterrupted]", "import sys": "import no_such_framework"})
    done = tare("adapter", "check", folder, "--json", "-")
    assert (done.returncode, json.loads(done.stdout)["verdict"]) == (1, "does not conform")
    assert "| ModuleNotFoundError: No module named 'no_such_framework'" in done.stderr


def test_a_missing_program_is_not_measured(starter, tmp_path):
    conformance, _ = checked(starter({"[python, main.py]": "[no-such-program]"}), tmp_path / "out")
    assert (conformance.exit_code, conformance.scenarios[0].problems[0].check) == (3, "starts")


def test_new_overwrites_nothing_and_takes_no_shipped_name(tmp_path):
    write_adapter(tmp_path / "plain")
    assert read_adapters(tmp_path / "plain")[0].name == "my-plain"
    (tmp_path / "main.py").write_text("mine")
    with pytest.raises(BadInput, match=r"main\.py: this file exists already"):
        write_adapter(tmp_path)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["main.py", "plain"]


def test_another_protocol_is_checked_only_if_the_manifest_lists_it(starter):
    folder = starter({ONLY: "handles: [uninterrupted]\nprotocols: {responses: {}}"})
    with pytest.raises(BadInput, match="does not list it"):
        check_command([str(folder), "--protocol", "messages"])
    with pytest.raises(SystemExit) as ending:
        check_command([str(folder), "--protocol", "responses"])
    assert ending.value.code == 1
