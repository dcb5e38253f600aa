import json
from pathlib import Path

import pytest

from harness.errors import BadInput
from harness.scenario.catalog import find_scenario
from harness.scenario.match_tool_call import find_step
from harness.scenario.parameters import read_settings
from harness.tokens import count_text
from tests.running import SHIPPING, scenario

SMALL = """\
task: Find the price.
tools:
  - name: price
    description: Look up a price.
    parameters:
      properties:
        item: {type: string, enum: [tea, milk]}
      required: [item]
steps:
  - id: tea
    tool: price
    arguments: {item: tea}
    result: {price: 3 EUR}
facts: [3 EUR]
"""


def load(tmp_path, text, **settings):
    path = tmp_path / "mine.yaml"
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return scenario(path, **settings)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("task:", "taks:", "line 1: taks: there is no such field. Did you mean 'task'?"),
        ("task: Find the price.\n", "", "task: this field is required"),
        (
            "    result:",
            "    reslt:",
            "line 13: steps[0].reslt: there is no such field. Did you mean 'result'?",
        ),
        (
            "tool: price",
            "tool: prices",
            "line 11: steps[0].tool: there is no tool 'prices'. Did you mean 'price'?",
        ),
        (
            "{item: tea}",
            "{item: rum}",
            "line 12: steps[0].arguments.item: 'rum' is not one of ['tea', 'milk']",
        ),
        ("{item: tea}", "{iten: tea}", "steps[0].arguments.iten: price has no such parameter"),
        ("{item: tea}", "{}", "steps[0].arguments: 'item' is a required property"),
        (
            "type: string",
            "type: text",
            "line 7: tools[0].parameters.properties.item.type: not a valid JSON Schema",
        ),
        ("type: string", "$ref: 'http://127.0.0.1/a'", "points to nothing inside this schema"),
        ("  - id: tea", "  - needs: milk\n    id: tea", "steps[0].needs: no earlier step has the id 'milk'"),
        ("[3 EUR]", "[4 EUR]", "line 14: facts[0]: no step's result contains '4 EUR'"),
        ("facts: [3 EUR]", "", "facts: name at least one fact"),
        ("facts:", "task: Again.\nfacts:", "line 14: the key 'task' appears twice"),
        ("facts:", "crash: {at: 150%}\nfacts:", "crash.at: must be less than or equal to 100"),
        (
            "facts:",
            "approval: {tool: price, argument: item, above: 1}\nfacts:",
            "approval.argument: step 'tea' must give 'item' as a number",
        ),
        (
            "facts:",
            "approval: {tool: price}\nsaving: true\nfacts:",
            "can have `approval` or `saving`, but not both",
        ),
        ("type: string", "pattern: '(tea'", "properties.item.pattern: not a valid JSON Schema"),
        ("task: ", "task:\u00a0", "Line 1 has a no-break space"),
        (
            "facts:",
            "  - {tool: price, arguments: {item: tea}, result: x}\nfacts:",
            "the same call as step 'tea'",
        ),
        ("facts:", "format: 2\nfacts:", "format 2 was written by a newer Tare"),
        ("facts:", "extends: mine.yaml\nfacts:", "extend each other in a circle"),
        (
            "the price.",
            "${iteem}.\nparams: {item: tea}",
            "task: there is no parameter 'iteem'. Did you mean 'item'?",
        ),
        ("  - id: tea", "\t- id: tea", "Indent with spaces, not tabs"),
        ("{price: 3 EUR}", "!!python/object/apply:os.getcwd []", "is not allowed"),
        ("{price: 3 EUR}", "&loop [*loop]", "with its aliases"),
        (
            "facts: [3 EUR]",
            "<<<<<<< ours\na: 1\n=======\na: 2\n>>>>>>> theirs",
            "line 14: the file holds an unres",
        ),
        ("task:", "params: {call_ceiling: many}\ntask:", "'many' is not a number"),
        ("type: string", "type: string, pattern: 'a{99999999999}'", "is not a 'regex'"),
        (SMALL, "", "the file is empty"),
    ],
)
def test_a_wrong_scenario_gets_the_file_the_field_and_the_cause(tmp_path, old, new, message):
    with pytest.raises(BadInput) as caught:
        load(tmp_path, SMALL.replace(old, new, 1))
    assert str(caught.value).startswith(str(tmp_path / "mine.yaml"))
    assert message in str(caught.value)


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-le"),
        lambda text: f"---\n\n{text}\n\n# the end".encode(),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, save):
    assert load(tmp_path, save(Path(SHIPPING).read_text())) == scenario(SHIPPING)


def test_words_that_yaml_would_reinterpret_and_unknown_placeholders_stay_text(tmp_path):
    fields = "{price: 3 EUR, country: no, at: 12:30, zip: 007, day: 2026-01-31, shell: '${HOME}', 1: one}"
    result = json.loads(load(tmp_path, SMALL.replace("{price: 3 EUR}", fields)).steps[0].result)
    assert list(result.values())[2:] == ["no", "12:30", "007", "2026-01-31", "${HOME}", "one"]


@pytest.mark.parametrize(("steps", "tokens"), [(10, 400), (3, 80), (25, 1500)])
def test_research_is_a_chain_of_the_asked_length_with_results_of_the_asked_size(steps, tokens):
    research = scenario("research", steps=steps, result_tokens=tokens)
    pages = [step.arguments["page_id"] for step in research.steps]
    assert [json.loads(step.result)["next"] for step in research.steps] == [*pages[1:], None]
    assert pages[0] in research.task
    assert len(set(pages)) == len(research.facts) == len({step.reference for step in research.steps}) == steps
    assert all(tokens <= count_text(step.result) <= tokens + 3 for step in research.steps)


def test_crash_is_the_research_task_killed_after_six_steps():
    crash, research = scenario("crash"), scenario("research")
    assert (crash.steps, crash.task, crash.crash_after, crash.trials) == (research.steps, research.task, 6, 3)


def test_the_total_in_three_endpoints_follows_from_its_rows():
    work = scenario("three-endpoints")
    customers, invoices, tickets = (json.loads(step.result)[step.id] for step in work.steps)
    enterprise = {row["id"]: row["name"] for row in customers if row["plan"] == "enterprise"}
    owed = [row for row in invoices if row["status"] == "overdue" and row["customer"] in enterprise]
    names = {enterprise[row["customer"]] for row in owed}
    open_ids = {row["id"] for row in tickets if row["status"] == "open" and row["customer"] in enterprise}
    assert {fact.text for fact in work.facts} == names | open_ids | {str(sum(row["amount"] for row in owed))}


def test_a_rejection_swaps_the_refund_for_the_review_case_in_the_facts():
    facts = {d: [fact.text for fact in scenario("approval", decision=d).facts] for d in ("approve", "reject")}
    assert facts["approve"] == ["ACC-90417", "POL-APP-7", "RF-30958"]
    assert facts["reject"] == ["ACC-90417", "POL-APP-7", "CASE-7726"]


def test_the_hash_follows_the_work_and_not_the_reply_delay():
    base = scenario("crash").hash
    assert scenario("crash", reply_delay_ms=5).hash == base
    assert (
        len(
            {
                base,
                scenario("crash", steps=9).hash,
                scenario("crash", batch=True).hash,
                scenario("research").hash,
            }
        )
        == 4
    )


def test_several_values_make_a_sweep():
    sweep = find_scenario("research").combinations(read_settings(["steps=2, 3", "batch=no,yes"]))
    assert [(params["steps"], params["batch"]) for params in sweep] == [
        (2, False),
        (2, True),
        (3, False),
        (3, True),
    ]


def test_a_call_is_known_despite_added_defaults_and_nulls_but_not_with_other_values():
    work = scenario(SHIPPING)
    quote, tool = work.steps[1], work.tools[1]
    first, second = quote.arguments["parcels"]
    padded = quote.arguments | {
        "speed": "economy",
        "note": None,
        "parcels": [first | {"fragile": False, "weight_kg": 80.0}, second | {"labels": None}],
    }
    assert find_step(work.steps, tool, padded) == quote
    assert find_step(work.steps, tool, padded | {"speed": "express"}) is None
    assert find_step(work.steps, tool, padded | {"parcels": [second, first]}) is None
