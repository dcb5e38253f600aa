"""Input that is billed and is no plain text: images, documents, kept reasoning and tools' extras."""

import base64
import io
import json

import pytest
from PIL import Image
from pypdf import PdfWriter
from pypdf.generic import ContentStream, DictionaryObject, NameObject

from harness.tokens import count_request, count_text
from harness.tokens.images import tokens_of_size
from harness.tokens.model_families import identify
from harness.wire.protocols import read_request
from tests.calls import words

PAGE = words(1000)
USER = {"role": "user", "content": "Go."}


def count(protocol, model, **request):
    return count_request(read_request(protocol, json.dumps({"model": model} | request)))


@pytest.mark.parametrize(
    ("model", "sides", "detail", "published"),
    [
        ("gpt-4o-mini", (1024, 1024), "auto", 25_501),
        ("openai/gpt-4o-mini", (1024, 1024), "low", 2833),
        ("gpt-5", (1024, 1024), "high", 70 + 4 * 140),
        ("o3", (512, 512), "high", 75 + 150),
        ("gpt-4.1-mini", (1800, 2400), "auto", 2353),  # 1,452 patches, times 1.62
        ("gpt-6-astra", (1024, 1024), "high", 1229),
        ("gpt-5.4", (2048, 2048), "high", 3000),
        ("gpt-5.4", (2048, 2048), "original", 4916),
        ("claude-sonnet-4-6", (1000, 1000), "auto", 1296),
        ("claude-sonnet-4-6", (1920, 1080), "auto", 1560),
        ("us.anthropic.claude-opus-4-7-v1:0", (1920, 1080), "auto", 2691),
        ("claude-opus-5", (3840, 2160), "low", 4784),
    ],
)
def test_an_image_costs_what_its_models_rule_says(model, sides, detail, published):
    assert tokens_of_size(sides, detail, identify(model)) == published


def document(content):
    block = {"type": "document", "source": {"type": "base64", "data": base64.b64encode(content).decode()}}
    counted = count("messages", "claude-sonnet-4-5", messages=[{"role": "user", "content": [block]}])
    return sum(each.tokens for each in counted.segments if each.kind == "attachment")


def test_a_pdf_costs_each_of_its_pages_however_small_the_file():
    file, page = io.BytesIO(), Image.new("1", (8, 8))
    page.save(file, "PDF", save_all=True, append_images=[page] * 29)
    assert document(file.getvalue()) == 40 + 30 * 1540


def test_a_pdf_costs_its_text_too():
    def dictionary(**fields):
        return DictionaryObject({NameObject(f"/{name}"): value for name, value in fields.items()})

    file, writer, text = io.BytesIO(), PdfWriter(), ContentStream(None, None)
    page = writer.add_blank_page(500, 500)
    font = dictionary(Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
    page.update(dictionary(Resources=dictionary(Font=dictionary(F=font))))
    text.set_data(f"BT /F 9 Tf ({words(200)}) Tj ET".encode())
    page.replace_contents(text)
    writer.write(file)
    assert document(file.getvalue()) - 1580 == pytest.approx(200, abs=5)


def test_a_damaged_pdf_counts_as_one_page_and_prints_nothing(capsys):
    assert (document(b"%PDF-1.7 and no more"), capsys.readouterr().err) == (1580, "")


def keeping(turns):
    return {"context_management": {"edits": [{"type": "clear_thinking_20251015", "keep": turns}]}}


@pytest.mark.parametrize(
    ("model", "fields", "kept"),
    [
        ("claude-sonnet-4-5", {}, 0),
        ("claude-haiku-4-5", {}, 0),
        ("claude-opus-4-5-20251101", {}, 3),
        ("claude-sonnet-4-6", {}, 3),
        ("claude-sonnet-4-5", keeping("all"), 3),
        ("claude-opus-5", keeping({"type": "thinking_turns", "value": 2}), 2),
    ],
)
def test_earlier_thinking_counts_where_claude_keeps_it(model, fields, kept):
    thought = {"role": "assistant", "content": [{"type": "thinking", "thinking": PAGE, "signature": "c2ln"}]}
    counted = count("messages", model, messages=[*[USER, thought] * 3, USER], **fields)
    assert counted.total // count_text(PAGE, model) == kept


@pytest.mark.parametrize(
    ("model", "context", "kept"),
    [
        ("gpt-5.4", None, 0),
        ("gpt-5.4", "all_turns", 1),
        ("gpt-5.6", "auto", 1),
        ("gpt-5.6", "current_turn", 0),
    ],
)
def test_earlier_reasoning_counts_where_openai_keeps_it(model, context, kept):
    items = [USER, {"type": "reasoning", "summary": [{"text": PAGE}]}, USER]
    assert count("responses", model, input=items, reasoning={"context": context}).total // 1000 == kept


def test_a_tools_examples_count_as_its_schema():
    def schemas(**more):
        return count("messages", "claude-opus-5", messages=[USER], tools=[{"name": "f", **more}]).tool_schemas

    assert schemas(input_examples=[{"query": PAGE}]) - schemas() > 1150


@pytest.mark.parametrize(
    ("in_namespace", "deferred", "shown"),
    [(True, True, 0), (False, True, 1), (True, False, 2), (False, False, 2)],
)
def test_openai_shows_a_deferred_tools_description_only_outside_a_namespace(in_namespace, deferred, shown):
    schema = {"type": "object", "properties": {"a": {"type": "string", "description": PAGE}}}
    tool = {
        "type": "function",
        "name": "f",
        "description": PAGE,
        "parameters": schema,
        "defer_loading": deferred,
    }
    offered = {"type": "namespace", "name": "crm", "tools": [tool]} if in_namespace else tool
    assert count("responses", "gpt-5.4", input="Go.", tools=[offered]).tool_schemas // 1000 == shown


@pytest.mark.parametrize(("summary", "pages"), [("Short.", 1), (None, 2)])
def test_claude_drops_the_messages_before_a_compaction_that_succeeded(summary, pages):
    compacted = {"role": "assistant", "content": [{"type": "compaction", "content": summary}]}
    messages = [{"role": "user", "content": PAGE}, compacted, USER]
    counted = count("messages", "claude-opus-5", system=PAGE, messages=messages)
    assert counted.total // count_text(PAGE, "claude-opus-5") == pages


def test_openai_drops_the_replies_before_a_compaction():
    items = [USER, {"role": "assistant", "content": PAGE}, USER, {"type": "compaction", "id": "cmp_1"}, USER]
    assert count("responses", "gpt-5", input=items).total < 200
