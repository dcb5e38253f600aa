"""A journal's parts, bill and cost, as metrics."""

import pytest

from harness.journal import events as e
from harness.measure.trial_log import TrialLog
from tests.calls import chat_reply, chat_request, words
from tests.running import measure, scenario


def metrics(origin, match=None, prices=()):
    """One call of 100 tokens, which its reply says were 90 in and 10 out."""
    work = scenario("research", steps=2).model_dump()
    reply = chat_reply(usage=(90, 10))
    events = [
        e.Opened(scenario=work, adapter="a", model="m", replies="cassette", origin=origin, prices=prices),
        e.Request(call=1, process=1, protocol="chat", body=chat_request(words(93), model="m")),
        e.Response(call=1, process=1, status=200, content_type="application/json", body=reply, match=match),
    ]
    return measure(TrialLog(events)).metrics


def test_the_prices_in_a_journal_give_its_cost_however_small():
    found = metrics("live", prices=[{"input": 0.01, "output": 0.1}])
    assert (found["cost_usd"], found["billed_cost_usd"]) == pytest.approx((2e-6, 1.9e-6))
    assert (found["part_framework_text_tokens"], found["part_tool_results_tokens"]) == (93, 0)


def test_a_model_with_no_price_and_no_cache_rule_has_no_such_metrics():
    assert not {"cost_usd", "cached_cost_usd", "cached_tokens"} & metrics("live").keys()


@pytest.mark.parametrize(
    ("origin", "match", "billed"),
    [("live", "exact", 90), ("live", "drifted", None), ("scripted", None, None)],
)
def test_only_a_providers_usage_for_this_request_is_billed(origin, match, billed):
    assert metrics(origin, match).get("billed_input_tokens") == billed
