"""What the sections on crashes and approvals say where adapters did not all run the same cases."""

from harness.report.view.model import DASH
from tests.report.sample_results import at, cell, killed, order, report_of


def tables(anchor, *cells):
    (topic,) = (each for each in report_of(*cells).topics if each.anchor == anchor)
    return topic.blocks


def gated(adapter, persistence="native", **params):
    samples = {"steps_lost": 0, "repeated_tool_calls": 0, "repeated_input_tokens": 0}
    fields = {"scenario": "gate", "kind": "approval", "persistence": persistence}
    return cell(adapter, samples, params={"decision": "approve"} | params, **fields)


def test_a_gate_that_needs_glue_does_not_pass_for_the_native_checkpoints_of_its_row():
    crash = killed("big", "native", {"steps_lost": 0, "repeated_tool_calls": 0})
    (table,) = tables("crashes", crash, gated("big", "glue", kill_at_gate=True))
    assert at(table, "big", "Support").text == "native"
    assert at(table, "big", "Gate waiting").notes[-1] == "glue"


def test_a_case_that_no_default_ran_leaves_no_empty_column_beside_the_defaults():
    cells = [gated("bare", deliveries=2), gated("big", deliveries=2), gated("bare"), gated("big:other")]
    main, further = tables("approvals", *cells)
    assert (order(main), order(further)) == (["bare", "big"], ["bare", "big:other"])
    assert [each.detail for each in main.headings[1:]] == ["approve, delivered twice"]


def test_a_time_is_not_subtracted_from_one_of_another_machine():
    def added(host):
        bare, big = (
            cell(name, {"message_ms": ms}, kind="messaging", trials=[{"status": "ok", "host": where}])
            for name, ms, where in (("bare", 1, "here"), ("big", 5, host))
        )
        return at(tables("messaging", bare, big)[0], "big", "Added").text

    assert (added("here"), added("there")) == ("+4.00", DASH)
