"""The report as a reader uses it, in Chromium. All tests read one report of eighteen frameworks."""

import re

import pytest

from harness.pricing.prices import Price
from harness.report.build import build_report
from harness.report.write import write_report
from harness.results.model import Results
from tests.report.browser.location import url_of
from tests.report.sample_results import PRICES, billed, cell, chats, killed, recorded

ODD = '</script><img src=x onerror="alert(1)"> a|b =1+1 &hide=x'
PHONE = {"viewport": {"width": 390, "height": 844}}
FAR = {"protocol": "messages", "model": "n"}
CACHE = FAR | {"experiments": ["prompt-cache"]}
TIED = [f"tied{number}" for number in range(9)]
# The input and the output tokens of one conversation.
TALK = {name: (10_000 + 20 * (place % 7), 100) for place, name in enumerate(["bare", *TIED])}
TALK |= {"racy": (9_900, 100), "tuned": (10_100, 100), ODD: (10_500, 100), "wordy": (10_000, 400)}
TALK |= {"big": (30_000, 100), "big:lean": (9_000, 100), "mid": (15_000, 100), "new": (11_000, 100)}
CRASHES = {"racy": ("native", 0), "big": ("native", 0), "mid": ("glue", 0), "tuned": ("native", 6)}
CRASHES |= {"tuned:split": ("native", 0)}


def crashed(adapter, persistence, repeats, **fields):
    samples = {"repeated_tool_calls": repeats, "steps_lost": repeats, "steps_before_kill": 6}
    return killed(adapter, persistence, samples, **fields)


def walked(adapter, sent, **fields):
    samples = billed(sent) | {"step_overhead_ms": 250, "part_tool_results_tokens": 500}
    samples |= {
        f"{name}_per_1000_runs_usd": 1000 * samples[f"{name}_usd"] for name in ("cost", "cached_cost")
    }
    return cell(adapter, samples, trials=[{"status": "ok", "call_tokens": [100, sent - 100]}], **fields)


def swept(adapter, steps):
    calls = [100 + 200 * step for step in range(steps + 1)]
    fields = {"scenario": "grow", "params": {"steps": steps}, "experiments": ["growth-steps"]}
    return cell(adapter, billed(sum(calls)), trials=[{"status": "ok", "call_tokens": calls}], **fields)


MAPPED = {"experiments": ["crash-map"], "scenario": "map"}
RESULTS = Results(
    cells=[
        *(chats(name, *tokens, scenario=each) for name, tokens in TALK.items() for each in ("chat", "file")),
        *(chats("thin", 900, forgetful=4, scenario=each, reason="It forgot.") for each in ("chat", "file")),
        *(chats(name, sent, 100, **FAR) for name, sent in (("bare", 9_000), ("far", 22_000))),
        *(
            chats(name, sent, 100, scenario="file", **FAR)
            for name, sent in (("bare", 9_000), ("far", 12_000))
        ),
        *(
            chats(name, 9_000, cached=read, scenario="cache", **CACHE)
            for name, read in (("big", 0), ("big:cached", 1), ("mid", 0))
        ),
        *(
            walked(name, sent)
            for name, sent in {"bare": 1000, "big": 12_000, "mid": 2000, "big:lean": 1500}.items()
        ),
        *(crashed(name, *how) for name, how in CRASHES.items()),
        *(crashed(name, *how, **MAPPED) for name, how in CRASHES.items()),
        crashed("racy", "native", [1, 5], params={"reply_delay_ms": 0}, **MAPPED),
        *(swept(name, steps) for name in ("bare", "big", "mid") for steps in (10, 20)),
        *(cell(f"{name}:line", billed(900), kind="team", scenario="crew") for name in ("big", "mid")),
    ],
    prices=PRICES,
    scenarios=recorded("file", credit="Ada, 2025"),
    adapters={"big:cached": {"title": "big, cached", "traits": {"cache_switch": "cache=True"}}},
)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    write_report(RESULTS, folder)
    return folder


@pytest.fixture
def read(visit, site):
    return lambda address="index.html", **options: visit(f"{site.as_uri()}/{address}", **options)


def every_page(site):
    """One page of each kind, and every subject."""
    names = ["about", "claims", "framework.big", "scenario.walk", "scenario.fall"]
    return [
        site / "index.html",
        *site.glob("pages/subject.*"),
        *(site / f"pages/{each}.html" for each in names),
    ]


def rows(page, within):
    return page.locator(f"{within} tr[data-of]:visible > th").all_inner_texts()


def answer(page):
    return page.locator("#answer p, #comparison").all_inner_texts()


def set_up(page, **values):
    page.get_by_text("Your case").click()
    for name, value in values.items():
        page.fill(f"#assumed [name={name}]", value)


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["desktop", "phone"])
def test_the_first_screen_has_the_answer_and_the_whole_chart_in_plain_words(read, screen):
    page = read(**screen)
    assert answer(page)[0].startswith(
        "11 of 18 frameworks tie for cheapest, within 2% of no framework, which costs $16.00"
    )
    assert answer(page)[2].startswith("Avoid thin")
    assert sorted(rows(page, "[data-group=cheapest]")) == ["racy", *TIED, "tuned"]
    assert rows(page, "[data-group=other]") == ["far"]
    assert "$" not in page.locator("#chart [data-of=thin][data-standing]").inner_text()
    assert page.inner_text("#chart .cause[data-of=thin]") == "Forgets earlier turns."
    box = page.locator("#chart").bounding_box()
    assert box["y"] + box["height"] <= page.viewport_size["height"]
    assert not re.search(r"\b(bare|cell|glue|protocol|variant|baseline)\b|\w:\w", page.inner_text(".opening"))


def test_the_script_ranks_and_words_the_answer_as_the_report_does(read):
    assert answer(read()) == answer(read(java_script_enabled=False))
    for hidden in (
        {"big", "thin"},
        {*TIED, "racy", "tuned"},
        {*TIED[2:], "tuned"},
        {"racy", "tuned", *TIED[3:], "big", "mid"},
        {*TALK, "thin", "far"} - {"bare", "mid"},
    ):
        left = build_report(
            RESULTS.model_copy(update={"cells": [c for c in RESULTS.cells if c.framework not in hidden]})
        )
        page = read()
        page.evaluate("names => { remember('hide', names); restore(); }", list(hidden))
        assert answer(page) == [each.text for each in (*left.answer, left.comparison)]


def test_the_chooser_agrees_with_the_crash_map(read):
    crash_map, page = read("pages/subject.crashes.html"), read("index.html?need=crash")
    lost_work = crash_map.locator("tr:not([data-variant]):has(.poor, .bad) > th").all_inner_texts()
    assert lost_work == ["racy", "tuned"]
    said = {
        name: page.locator(f"#chooser [data-of={name}] td:nth-of-type(5)").inner_text()
        for name in (*lost_work, "big")
    }
    assert [text.split()[0] for text in said.values()] == ["mostly", "no", "yes"]
    assert "repeats up to 5 tool calls with instant replies" in said["racy"]
    assert page.inner_text("#chosen").startswith(
        "Met: racy (mostly), tuned (by a variant), mid, big. Not measured"
    )
    page.get_by_label("Only as it comes").check()
    assert rows(page, "#chooser") == ["racy", "big"]


def test_the_documented_link_keeps_working(read):
    page = read(
        "index.html?hide=mid&variants=off&runs=50000&input=1.25&output=10&latency=2&need=crash&need=team"
    )
    assert rows(page, "#chooser") == ["big"]
    # 30,000 tokens at three quarters of $1.25 a million and 100 at $10, 50,000 times.
    assert "$1,456.25" in page.inner_text("#chooser [data-of=big]")
    assert page.get_by_role("button", name="Runs a team").is_visible()


@pytest.mark.parametrize("way", ["link", "button"])
def test_going_back_finds_the_same_place_and_settings(read, way):
    page = read("pages/subject.conversations.html")
    set_up(page, input="1")
    table = "#t-what-file-costs"
    page.locator(table).get_by_role("button", name="Cost as it comes").dispatch_event("click")
    figure = page.locator(f"{table} [data-of=mid] a").first
    figure.scroll_into_view_if_needed()
    before = url_of(page), rows(page, table), figure.inner_text(), figure.bounding_box()
    assert page.evaluate("scrollY") > 300
    figure.click()
    page.wait_for_url("**/evidence/*")
    page.get_by_role("link", name="The report").click() if way == "link" else page.go_back()
    page.wait_for_url("**/pages/*")
    assert (url_of(page), rows(page, table), figure.inner_text(), figure.bounding_box()) == before


def test_the_navigation_stays_in_view_and_carries_the_settings(read):
    page = read("pages/subject.conversations.html?input=1&hide=mid", **PHONE)
    page.evaluate("scrollTo(0, 2000)")
    assert page.locator("nav").bounding_box()["y"] == 0
    page.get_by_text("Frameworks", exact=True).click()
    page.locator("nav").get_by_role("link", name="big").click()
    page.wait_for_url("**/framework.big.html?input=1&hide=mid")
    assert "$23.50" in page.inner_text(".tiles")


def test_sorting_by_cost_gives_one_ranking_and_the_url_keeps_it(read, visit):
    page, table = read("pages/subject.conversations.html"), "#t-what-chat-costs"
    first, button = rows(page, table), page.locator(table).get_by_role("button", name="Cost as it comes")
    assert page.locator(f"{table} .row-group:visible").count() > 3
    for descending in (False, True):
        button.click()
        costs = [
            float(text[1:])
            for text in page.locator(f"{table} td:nth-of-type(1) [data-cost]").all_inner_texts()
        ]
        assert len(costs) == 20 and costs == sorted(costs, reverse=descending)
        assert rows(page, table)[-1].startswith("thin")
    assert page.locator(f"{table} .row-group:visible").count() == 0
    assert rows(visit(url_of(page)), table) == rows(page, table)
    button.click()
    assert rows(page, table) == first and "?" not in url_of(page)


def test_own_prices_change_the_chart_and_the_sentences_and_a_comma_is_a_decimal_point(read):
    page = read()
    set_up(page, input="0,15", output="60", runs="10,000")
    assert url_of(page).endswith("?input=0.15&output=60&runs=10000")
    assert "your prices for every model: $0.15 input and $60 output" in page.inner_text("#in-effect")
    # 10,000 tokens at three quarters of $0.15 a million and 100 at $60, 10,000 times. Output now weighs most.
    assert answer(page)[0].endswith("which costs $71.25 for 10,000 conversations.")
    assert answer(page)[1].startswith("wordy adds the most: 3.5 times")
    assert "new" in rows(page, "[data-group=cheapest]")
    width = "bar => parseFloat(getComputedStyle(bar, '::before').width)"
    widths = [page.locator(f"#chart [data-of={name}] i").evaluate(width) for name in ("wordy", "big")]
    assert widths[0] / widths[1] == pytest.approx(25.125 / 9.375, rel=0.02)
    assert page.inner_text("#chart figcaption").endswith("at your prices")
    page.fill("[name=input]", "1.2.3")
    assert "Not a number, so not used: 1.2.3." in page.inner_text("#in-effect")


def test_own_prices_hold_on_every_page(read, site):
    """With every price at 0, any other amount that a page still shows is at the run's prices."""
    page, repriced = read(), 0
    for path in (path for path in every_page(site) if path.name != "claims.html"):
        page.goto(f"{path.as_uri()}?input=0&output=0")
        amounts = re.findall(r"\$[\d,.]*\d", page.inner_text("main"))
        assert set(amounts) <= {"$0.00"}, path.name
        assert page.locator("#in-effect").is_visible()
        repriced += bool(amounts)
    assert repriced >= 8
    page.goto(f"{site.as_uri()}/pages/claims.html?input=0")
    assert "do not apply on this page" in page.inner_text("#in-effect")


def test_the_runs_own_prices_give_the_figures_that_the_pages_came_with(read):
    assert PRICES["m"] == Price(input=2, output=10, cached=1)
    live = "tr:not(:has(.tag)) :is([data-cost], [data-ratio])"
    for name in ("subject.conversations", "subject.break-even", "subject.growth", "scenario.walk"):
        came_with = read(f"pages/{name}.html").locator(live).all_text_contents()
        assert (
            came_with
            and read(f"pages/{name}.html?input=2&output=10").locator(live).all_text_contents() == came_with
        )


def test_the_latency_sets_the_share_of_a_run(read):
    assert read("pages/subject.time.html?latency=0,75").locator("[data-share]").first.inner_text() == "25.0%"


def test_without_variants_empty_sections_say_so_and_none_passes_by_a_variant(read, site):
    page = read("index.html?need=crash")
    assert "tuned" in rows(page, "#chooser")
    set_up(page)
    page.get_by_label("Variants:").uncheck()
    assert "tuned" not in rows(page, "#chooser") and "Not met: tuned." in page.inner_text("#chosen")
    for path in every_page(site):
        page.goto(f"{path.as_uri()}?variants=off")
        assert page.locator(".figures:visible:not(:has([data-of]:not(.filtered)))").count() == 0
    page.goto(f"{site.as_uri()}/pages/subject.teams.html?variants=off")
    assert page.locator(".nothing-left:visible").all_inner_texts() == [
        "Nothing is left here: it has only variants, which you have hidden."
    ]


def test_a_hidden_framework_leaves_rows_legends_and_sentences(read, site):
    page = read("pages/subject.growth.html")
    assert "for bare, big and mid" in page.inner_text(".introduction") and "big" in page.inner_text(".legend")
    for path in (path for path in every_page(site) if path.name not in ("claims.html", "framework.big.html")):
        page.goto(f"{path.as_uri()}?hide=big&hide=thin&hide=far")
        assert not re.search(r"\b(big|thin|far)\b", page.inner_text("main")), path.name
        assert page.locator("svg [data-of=big]:visible").count() == 0
    page.goto(f"{site.as_uri()}/pages/subject.growth.html?hide=big")
    assert "for bare and mid" in page.inner_text(".introduction")
    page.get_by_role("button", name="Reset").click()
    assert "for bare, big and mid" in page.inner_text(".introduction") and "?" not in url_of(page)


def test_a_url_of_nonsense_changes_nothing(read):
    page = read(
        "index.html?runs=-5&input=x&latency=1e999&sort=chart.1.ascending&sort=answer.0&need=<b>&at=x#%"
    )
    assert page.inner_text("main") == read().inner_text("main")


def test_with_scripts_off_no_control_is_dead_and_the_menus_open(read):
    page = read(java_script_enabled=False)
    assert page.locator("button:visible, input:visible").count() == 0
    page.get_by_text("Subjects").click()
    assert page.locator("nav").get_by_role("link", name="Crashes").is_visible()


def test_the_keyboard_reaches_the_chooser_and_the_sorting(read):
    page = read()
    page.focus("[value=cost]")
    for key in ("Tab", "Tab", "Tab", "Space", *["Tab"] * 6, "Enter"):
        page.keyboard.press(key)
    assert rows(page, "#chooser") == ["big", "mid", "racy", "tuned"]
    assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"


CONTRAST = """() => {
  const light = (colour) => {
    const [r, g, b] = colour.match(/[\\d.]+/g).map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const paper = (element) => {
    const colour = getComputedStyle(element).backgroundColor;
    return colour === "rgba(0, 0, 0, 0)" ? paper(element.parentElement) : colour;
  };
  const texts = [...document.querySelectorAll("body :not(script, title)")]
    .filter((each) => each.firstChild?.data?.trim());
  const ratios = texts.map((each) => {
    const style = getComputedStyle(each);
    const ratio = light(each.closest("svg") ? style.fill : style.color) / light(paper(each));
    return Math.max(ratio, 1 / ratio);
  });
  return [Math.min(...ratios), light(paper(document.body))];
}"""


def test_every_page_fits_a_phone_and_has_enough_contrast_in_light_and_dark(read, site):
    page = read(**PHONE)
    for path in every_page(site):
        page.goto(path.as_uri())
        page.evaluate("document.querySelectorAll('main details').forEach(fold => fold.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path.name
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            least, paper = page.evaluate(CONTRAST)
            assert least >= 4.5 and (paper < 0.5) == (scheme == "dark"), (path.name, scheme)


def test_html_in_a_name_stays_text(read):
    page = read("index.html?hide=big&hide=far&hide=mid&hide=wordy")
    assert ODD in page.inner_text("#answer")
    assert page.locator("img").count() == 0
