"""Plain text: counts, offsets, and text that breaks tokenizers."""

import subprocess
import sys
from pathlib import Path

import pytest

from harness.tokens import count_text, token_offsets
from harness.tokens.count_cache import CountCache


@pytest.mark.parametrize(("model", "tokens"), [("gpt-4", 9), ("gpt-4o", 8)])
def test_each_vocabulary_gives_the_count_in_openais_guide(model, tokens):
    assert count_text("お誕生日おめでとう", model) == tokens


def test_a_special_tokens_name_is_ordinary_text():
    assert count_text("<|endoftext|>") == len(["<", "|", "end", "of", "text", "|", ">"])


def test_a_lone_surrogate_counts_as_a_replacement_character():
    assert token_offsets("a\ud800 b") == token_offsets("a\ufffd b")


@pytest.mark.parametrize(("character", "in_a_token"), [(" ", 128), ("a", 8)])
def test_a_megabyte_of_one_character_is_counted(character, in_a_token):
    assert count_text(character * 2**20) == 2**20 // in_a_token


def test_offsets_are_in_characters_and_not_in_bytes():
    assert token_offsets("café is good")[-2:] == [4, 7]


@pytest.mark.parametrize("model", ["gpt-4o", "claude-sonnet-4-5"])
@pytest.mark.parametrize("text", ["", "one two " * 20, "🦜" * 9, "x" + " " * 9000 + "y"], ids=len)
def test_there_is_one_offset_for_each_token_in_order(text, model):
    offsets = token_offsets(text, model)
    assert len(offsets) == count_text(text, model)
    assert offsets == sorted(offsets)
    assert all(0 <= offset < len(text) for offset in offsets)


def test_a_memo_lets_go_of_old_text_when_it_is_full():
    memo = CountCache(characters=10_000)
    memo.keep("old", 1, 6000)
    memo.keep("new", 2, 6000)
    memo.keep("too large", 3, 20_000)
    assert [memo.get(key) for key in ("old", "new", "too large")] == [None, 2, None]


def test_importing_the_counter_loads_no_heavy_library():
    code = (
        "import sys, harness.tokens; sys.exit(bool({'tiktoken', 'imagesize', 'filelock'} & set(sys.modules)))"
    )
    subprocess.run([sys.executable, "-c", code], check=True, cwd=Path(__file__).parents[2])
