"""The page of `inspect --html` and `check --html`, in a real browser."""

import json
import sys

import pytest

import harness
from harness.output.money import dollars
from tests.calls import cassette, chat_reply, interaction, run_command, words
from tests.cli.test_inspect_many import har, request, said, tool
from tests.running import tare

HOSTILE = "</script><script>alert(1)</script><!-- <img src=x onerror=alert(2)> {{ 7*7 }} &amp;"
KEY = "sk-proj-" + "Zq7Lm2Xc9Vb4Nk1Rt6Yw" * 3
POLICY = "Follow the refund policy to the letter, and be brief. " * 150
AGENT = """
import json, os, sys, urllib.request
for body in json.load(open(sys.argv[1])):
    url, headers = os.environ["OPENAI_BASE_URL"] + "/chat/completions", {"content-type": "application/json"}
    urllib.request.urlopen(urllib.request.Request(url, json.dumps(body).encode(), headers)).read()
"""


def conversation(turns, system=lambda turn: POLICY, question="Question {}", **fields):
    """Each request of a chat in which the model always says `hi`."""
    history = []
    for turn in range(turns):
        history.append(said(question.replace("{}", str(turn))))
        yield {
            "model": "gpt-4o",
            "messages": [{"role": "system", "content": system(turn)}, *history],
            **fields,
        }
        history.append({"role": "assistant", "content": "hi"})


def recorded(folder, bodies):
    replies = [(json.dumps(body), chat_reply(usage=(harness.count(body).total, 1))) for body in bodies]
    return cassette(folder, *(interaction(*each) for each in replies))


def write_page(capsys, path, *options):
    page = path.parent / "page.html"
    code, _, err = run_command(capsys, "inspect", path, "--html", page, *options)
    assert code == 0, err
    return page


@pytest.fixture
def trace(tmp_path):
    """Call 3 changes the system text, and call 5 comes an hour late. Then another conversation follows."""
    tools = [tool("never_called", 300)]
    bodies = conversation(5, lambda turn: f"Mode: {'calm' if turn < 2 else 'urgent'}. {POLICY}", tools=tools)
    calls = [(time, body, 0) for time, body in zip((0, 5, 10, 15, 3615), bodies, strict=True)]
    return har(tmp_path / "trace.har", *calls, (9000, request(said("Another matter")), 0))


def test_it_opens_with_the_bill_and_the_advice(visit, capsys, trace):
    page, found = visit(write_page(capsys, trace)), harness.inspect(trace)
    amounts = [dollars(found.billed_cost_usd), dollars(found.advice_saves_usd), "0%"]
    assert page.locator("#bill b").all_inner_texts() == amounts
    assert page.locator("#advice article").count() == len(found.advice)
    assert "never_called" in page.inner_text("#advice")
    assert page.locator("#advice article").first.bounding_box()["y"] < 400
    assert dollars(found.shared_cache_cost_usd) in page.inner_text("#costs")


def test_bars_are_to_scale_with_marks_and_keys_show_each_change(visit, capsys, trace):
    page, calls = visit(write_page(capsys, trace)), harness.inspect(trace).calls
    bars = page.locator(".bars button")
    heights = [bar.locator("span").bounding_box()["height"] for bar in bars.all()]
    assert [each / heights[0] for each in heights] == pytest.approx(
        [each.input_tokens / calls[0].input_tokens for each in calls[:5]], abs=0.005
    )
    assert ["color-mix" in bar.locator("span").get_attribute("style") for bar in bars.all()] == [
        *(False, True, False, True, False)
    ]
    assert [bar.locator("b").all_inner_texts() for bar in bars.all()] == [[], [], ["▼"], [], ["▽"]]
    assert page.inner_text("#request h3") == "Call 3"
    assert [page.inner_text(f".changed {tag}").strip() for tag in ("del", "ins")] == ["calm", "urgent"]
    page.keyboard.press("ArrowRight")
    assert page.locator(".message pre").all_inner_texts() == ["hi", "Question 3"]
    page.click("#messages summary")
    page.locator("#messages details .message button").first.click()
    assert POLICY.strip() in page.inner_text("#messages details")
    bars.last.click()
    assert "60 minutes passed since call 4" in page.inner_text("#mark")
    page.keyboard.press("Home")
    assert page.inner_text("#request h3") == "Call 1"
    page.select_option("#picker select", index=1)
    assert "Another matter" in page.inner_text("#messages")


def test_it_fits_a_phone_in_dark_mode(visit, capsys, trace):
    phone = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "color_scheme": "dark"}
    page = visit(write_page(capsys, trace), **phone)
    page.tap("#next")
    assert page.inner_text("#request h3") == "Call 4"
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(18, 22, 27)"


def test_text_stays_text(visit, capsys, tmp_path):
    body = request(said(f"{HOSTILE} \u202e \ud800"), tools=[tool(HOSTILE, 3)], model=f"gpt-4o{HOSTILE}")
    page = visit(write_page(capsys, recorded(tmp_path, [body])))
    assert f"{HOSTILE} \\u202e " in page.inner_text("#messages")
    assert HOSTILE in page.inner_text("#facts")
    assert page.locator("img").count() == 0


def test_secrets_and_what_the_rules_match_are_in_no_part_of_the_file(capsys, tmp_path):
    (tmp_path / "pyproject.toml").write_text(
        "[tool.tare.redact]\naccount = 'ACCT-\\d{30}'\n"
        "[tool.tare.cassettes.'logs/recorded.yaml']\nredact = ['Wilhelmina']\n"
    )
    (folder := tmp_path / "logs").mkdir()
    account, password = "ACCT-" + "4815162342" * 3, "Tr0ub4dor-x91Kq"

    def system(turn):
        return f"Step {'abc'[turn]} for {account} with {KEY} as {password}. {POLICY}"

    question = f'Wilhelmina of Zanzibar asks {{}}. {{"password": "{password}"}} {words(300)}'
    bodies = [*conversation(3, system, question, tools=[tool("Wilhelmina", 200)])]
    other = {
        "model": "gpt-4o",
        "messages": [{"role": "system", "content": f"{words(8)} {account}"}, said("?")],
    }
    recorded(folder, [*bodies, other, other])
    text = write_page(
        capsys, folder, "--redact", "Zanzibar", "--instructions", "as " + password[:9]
    ).read_text()
    private = ("ACCT-4", "48151", "Zq7Lm", "Tr0ub", "x91Kq", "Wilhelm", "Zanzib")
    assert [each for each in private if each in text] == []
    assert "redacted:account:1" in text


def test_300_calls_with_a_clock_store_their_texts_once(visit, capsys, tmp_path):
    rules = " ".join(f"Rule {number} is to be kept." for number in range(300))
    bodies = conversation(300, lambda turn: f"{rules} It is step {turn}.")
    path = tmp_path / "requests.jsonl"
    path.write_text("".join(json.dumps({"endpoint": "chat", "request": body}) + "\n" for body in bodies))
    written = write_page(capsys, path)
    assert written.read_text().count("Rule 7 is") == written.read_text().count('Question 17"') == 1
    assert written.stat().st_size < path.stat().st_size / 10
    page = visit(written)
    page.locator(".bars button").nth(299).click()
    assert "Question 299" in page.inner_text("#messages")


def test_it_replaces_only_its_own_page(capsys, trace):
    page = write_page(capsys, trace)
    assert write_page(capsys, trace) == page
    page.write_text("<!doctype html><title>Mine</title>")
    for command in (("inspect", trace), ("check", "--cassette", trace)):
        for target in (page, trace):
            program = ("--", "true") if "check" in command else ()
            code, _, err = run_command(capsys, *command, "--html", target, *program)
            assert (code, "this would replace" in err) == (2, True)
    assert "Mine" in page.read_text()


def test_check_shows_both_sides_and_what_changed(visit, tmp_path):
    path = recorded(tmp_path, conversation(3))
    now = conversation(3, lambda turn: f"{POLICY}Always apologise to Wilhelmina {HOSTILE} {words(200)}")
    (tmp_path / "now.json").write_text(json.dumps(list(now)))
    options = ("--html", "page.html", "--json", "-", "--redact", "Wilhelmina")
    program = (sys.executable, "-c", AGENT, "now.json")
    done = tare("check", "--cassette", path, *options, "--", *program, cwd=tmp_path)
    assert done.returncode == 1, done.stderr[-2000:]
    assert "Wilhelmina" not in (tmp_path / "page.html").read_text()
    page, cost = visit(tmp_path / "page.html"), json.loads(done.stdout)["cost"]
    assert page.inner_text("h1").endswith("worse")
    assert page.locator("#bill b").all_inner_texts()[:2] == [
        dollars(1000 * cost[side]) for side in ("recorded_usd", "now_usd")
    ]
    assert "--html" not in page.inner_text(".command")
    assert [each.locator("button").count() for each in page.locator(".bars").all()] == [3, 3]
    page.click("#next")
    assert "from recorded call 2" in page.inner_text("#change")
    assert HOSTILE in "".join(page.locator("ins").all_inner_texts())
    page.select_option("#against select", "before")
    assert page.locator(".message pre").all_inner_texts() == ["hi", "Question 1"]


def test_check_shows_the_advice_for_the_new_calls(visit, tmp_path):
    path = recorded(tmp_path, conversation(3))
    now = conversation(3, lambda turn: f"Step {max(turn, 1)}. {POLICY}")
    (tmp_path / "now.json").write_text(json.dumps(list(now)))
    program = (sys.executable, "-c", AGENT, "now.json")
    done = tare("check", "--cassette", path, "--html", "page.html", "--", *program, cwd=tmp_path)
    assert done.returncode == 1, done.stderr[-2000:]
    shown = visit(tmp_path / "page.html").inner_text("#advice")
    assert "The system text changes in call 3," in shown
    assert "Savings are for 1,000 runs" in shown


def test_a_trace_can_come_from_a_pipe_and_the_page_go_to_one(trace):
    done = tare("inspect", "/dev/stdin", "--html", "-", stdin=trace.read_text())
    assert done.stdout.startswith("<!doctype html>")
    assert done.stdout.endswith("</html>\n")
