"""A user's marked test, whose tool's HTTP traffic is recorded too."""

import os

import pytest
from agent import post, work


@pytest.mark.tare(tool_http=True)
def test_refund():
    answer = work("Refund A17", lambda key: post(f"{os.environ['SHOP']}/refund", {"order": key})["status"])
    assert answer == "Echo: A17 is refunded"
