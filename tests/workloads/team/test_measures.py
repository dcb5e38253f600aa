"""Measures, checks and the report, on the control team."""

from pathlib import Path

import pytest

from harness.measure.identify_agents import Agents
from harness.report.build import build_report
from harness.tokens import count_text
from harness.wire.conversation import Conversation, Message
from tests.report.sample_results import at, order
from tests.running import record_of, run

CONTROL = str(Path(__file__).with_name("control"))


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    return tmp_path_factory.mktemp("teams")


@pytest.fixture(scope="module")
def results(out):
    adapters = [f"{CONTROL}:{variant}" for variant in ("selector", "alone", "all-tools")]
    return run(out, ["team"], adapters, ["steps=2", "result_tokens=60"])


@pytest.fixture(scope="module")
def cells(results):
    return {cell.adapter: cell for cell in results.cells}


def test_calls_and_tokens_go_to_the_agent_that_spent_them(cells, out):
    cell = cells["relay:selector"]
    agents = ("coordinator", "researcher", "analyst", "writer")
    assert [cell.median(f"agent_{agent}_calls") for agent in agents] == [3, 3, 3, 1]
    record = record_of(out, cell)
    billed = [call.reply.usage.input_tokens + call.reply.usage.output_tokens for call in record.generations]
    assert cell.median("coordination_tokens") == billed[0] + billed[4] + billed[8]
    assert cell.median("agent_writer_tokens") == billed[9]
    assert cell.median("amplification") == pytest.approx(
        sum(billed) / count_text(record.scenario.task), abs=1e-3
    )
    assert (cell.median("assignments"), cells["relay"].median("coordination_calls")) == (3, 0)


def test_a_set_up_that_is_not_the_scenario_s_team_fails(cells):
    assert cells["relay"].status == "ok"
    assert cells["relay:alone"].reason == "No request had the instructions of researcher, analyst, writer."
    assert cells["relay:all-tools"].reason.startswith("Researcher was offered get_price")


def test_the_report_groups_by_shape_and_gives_no_tare_to_a_failure(results, cells):
    (topic,) = (topic for topic in build_report(results).topics if topic.anchor == "teams")
    by_shape, by_agent = topic.blocks
    assert [row_group.title for row_group in by_shape.row_groups] == ["Pipeline", "Group chat", "Other"]
    assert order(by_shape)[:2] == ["relay", "relay:selector"]
    beyond = cells["relay:selector"].median("input_tokens") - cells["relay"].median("input_tokens")
    assert at(by_shape, "relay:selector", "Tare").text == f"+{beyond:,}"
    assert not any(letter.isdigit() for letter in at(by_shape, "relay:alone", "Tare").text)
    assert at(by_agent, "relay:selector", "coordinator").notes == ("3 calls",)


def test_members_with_like_instructions_are_different_agents():
    told = [f"You are reader {n}. In your turn, read the next page." for n in (1, 2)]
    history = (Message("user", "Read."), Message("assistant", "Page one."))
    agents = Agents(told)
    requests = [Conversation("chat", "gpt-4o", (Message("system", text), *history)) for text in told]
    assert [agents.follow(n, request, 1, 30, 4) for n, request in enumerate(requests, 1)] == [1, 2]
    assert agents.breaks == []
