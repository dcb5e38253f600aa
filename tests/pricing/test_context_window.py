import pytest

from harness.pricing.price_list import listed_window


@pytest.mark.parametrize("model", ["gpt-4o", "openai/gpt-4o", "openai:gpt-4o"])
def test_a_model_has_its_published_window_under_a_routers_prefix_too(model):
    assert listed_window(model).tokens == 128_000


@pytest.mark.parametrize("model", ["my-model", "deepseek-r1:8b"])
def test_an_unknown_or_local_model_has_no_window(model):
    assert listed_window(model) is None
