import json

import pytest

from harness.scenario.find_facts_in_text import VisibleText
from harness.scenario.model import Fact

PHRASE = 'Köln "Eifeltor" 🚚'


@pytest.mark.parametrize(
    "text",
    [
        PHRASE.upper(),
        json.dumps(PHRASE),
        json.dumps(json.dumps(PHRASE)),
        ascii(PHRASE),
        PHRASE.replace(" ", "\n "),
    ],
)
def test_a_phrase_is_seen_however_it_was_quoted_or_wrapped(text):
    assert VisibleText([text]).shows(PHRASE)


@pytest.mark.parametrize(
    ("text", "phrase", "shown"),
    [
        ("EUR 15,825.", "15825", True),
        ("[158,250]", "158", True),
        ("id 115825", "15825", False),
        ("Site 11 stores 4 MWh", "Site 1", False),
        ("12.5 EUR", "12", False),
        ("3.12 EUR", "12 EUR", False),
        ("12.00 EUR", "12", True),
        ("It is 12. 5 are left.", "12", True),
        ("Python 3.11.7", "3.11", True),
        ("Ko\u0308ln", "Köln", True),
        ("unpaid", "paid", False),
        ("在东京都", "东京", True),
    ],
)
def test_a_phrase_counts_only_as_whole_words(text, phrase, shown):
    assert VisibleText([text]).shows(phrase) is shown


def test_a_derived_fact_needs_all_its_evidence():
    total = Fact(text="30", evidence=("10", "20"))
    assert [VisibleText(texts).shows_fact(total) for texts in (["10"], ["10", "20"], ["30"])] == [
        False,
        True,
        True,
    ]


def test_a_result_in_pythons_notation_lacks_nothing_and_a_cut_one_lacks_its_letters():
    rows = [{"city": "Köln", "note": "it's\nopen", "paid": True, "due": None}] * 3
    assert VisibleText([repr(rows)]).lacks(json.dumps(rows)) == 0
    assert VisibleText(["one two ... one"]).lacks("one two three two one") == len("three") + len("two")
