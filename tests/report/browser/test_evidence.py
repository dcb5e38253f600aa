"""The evidence as a reader uses it, in Chromium."""

import pytest
from playwright.sync_api import expect

from harness.report.view.urls import page_of
from tests.calls import words
from tests.report.browser.location import url_of
from tests.report.evidence.trials import HOSTILE, WORK, exchange, journaled, written

PROMPT = f"{words(200)} {HOSTILE}"
RESULT = WORK.steps[0].result
PHONE = {"viewport": {"width": 360, "height": 740}}


def address(folder, packed):
    first, task = ("system", PROMPT), ("user", WORK.task)
    calls = [*exchange(1, first, task), *exchange(2, first, task, ("tool", RESULT), reply="Second.")]
    cells = [
        journaled(folder, "bare", *exchange(1, task), kind="fault"),
        journaled(folder, "big", *calls, kind="fault"),
        journaled(folder, "big:twin", *calls, kind="fault"),
    ]
    written(folder, *cells, packed=packed)
    return (folder / "evidence" / page_of(cells[0])).as_uri()


def test_two_requests_are_read_side_by_side_and_the_choice_is_kept_in_the_url(tmp_path, visit):
    page = visit(address(tmp_path, packed=False) + "?a=bare&b=big&call=nonsense")
    left, right = (page.locator(".pair > div").nth(side) for side in (0, 1))
    expect(right.locator("pre mark")).to_have_text(PROMPT)
    assert left.bounding_box()["y"] == right.bounding_box()["y"]
    page.select_option("[name=b]", "big.twin")
    page.select_option("[name=call]", "2")
    assert url_of(page).endswith("?a=bare&b=big.twin&call=2#_beside")
    page.reload()
    expect(left).to_contain_text("no call 2")
    expect(right.locator(".reply pre")).to_have_text("Second.")
    right.locator(".resent summary").press("Enter")
    expect(right.locator(".resent mark")).to_have_text(PROMPT)
    right.locator(".more").press("Enter")
    expect(right.locator(".r")).to_have_text(RESULT)


@pytest.mark.parametrize("packed", [False, True])
def test_a_page_opens_at_its_cell_on_a_phone_and_hostile_text_stays_text(tmp_path, visit, packed):
    page = visit(address(tmp_path, packed) + "#big.twin", **PHONE)
    expect(page.locator("[id='big.twin'] pre mark")).to_have_text(PROMPT)
    expect(page.locator("[id='big.twin'] h2")).to_be_in_viewport()
    expect(page.locator("img, main script, .problem:visible")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_with_scripts_off_one_cell_is_pinned_beside_another(tmp_path, visit):
    page = visit(address(tmp_path, packed=False), java_script_enabled=False)
    page.locator("#big .pin input").press("Space")
    left, right = (page.locator(f"#{name} .requests").bounding_box() for name in ("bare", "big"))
    assert left["x"] + left["width"] <= right["x"] and right["height"] == 800


def test_with_scripts_off_a_packed_page_says_so_and_keeps_its_commands(tmp_path, visit):
    page = visit(address(tmp_path, packed=True), java_script_enabled=False)
    expect(page.get_by_text("need scripts")).to_be_visible()
    expect(page.locator(".command:visible")).to_have_count(3)
