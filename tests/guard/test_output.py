"""What a verdict tells its reader."""

import json
import subprocess
import sys

import pytest

from harness.guard.output.how_to_accept import remedy_for, shell_command
from harness.guard.output.one_cassette import CassetteReport
from harness.guard.settings import Settings
from tests.calls import words
from tests.guard.pull_request import commit, rendered, tables, text_of
from tests.programs.provider import record
from tests.running import ROOT, tare, variables

MARKUP = "</td> | **b** <img src=x> [a](b) `c` ~~d~~ @ann $x$ <!--"


def asking(system="Be brief.", **options):
    return lambda agent: agent.ask("Hi", system=system, **options)


def test_the_markdown_has_the_cause_first_and_real_tables(guard):
    guard.record(asking(words(10)))
    markdown = CassetteReport(guard.check(asking(words(30))), "agent.yaml").markdown()
    causes, figures = tables(markdown)
    assert causes[1] == ["20 more input tokens", "+$0.0200"]
    # 22 and 42 input tokens at $1 a million, and 7 output tokens at $2.
    assert ["input tokens", "22", "42", "+20"] in figures
    assert figures[-1] == ["cost per 1,000 runs", "$0.0360", "$0.0560", "+$0.0200"]
    assert "```" not in markdown


def test_users_text_stays_text_in_the_markdown(guard):
    guard.record(asking())
    verdict = guard.check(asking(f"Be brief. {MARKUP}", model=MARKUP))
    page = rendered(CassetteReport(verdict, MARKUP).markdown())
    own = {"page", "h3", "p", "ul", "li", "span", "table", "thead", "tbody", "tr", "th", "td"}
    assert {each.tag for each in page.iter()} <= own
    assert [MARKUP in text_of(each) for each in (page.find("h3"), page.find(".//li"))] == [True, True]
    assert f"from gpt-4o to {MARKUP}." in text_of(page)


@pytest.mark.parametrize(
    ("model", "settings", "judged", "checked"),
    [
        ("gpt-4o", {}, "Judged: calls, tokens and cost with the provider's cache.\n", "cost was"),
        ("gpt-4o", {"judge": "cost"}, "Not judged: calls and tokens.", "cost was"),
        (
            "gpt-4o",
            {"judge": "tokens"},
            "Judged: calls and tokens. Not judged: cost.",
            "calls and tokens were",
        ),
        ("our-own", {"prices": []}, "Judged: calls and tokens. Not judged: cost.", "calls and tokens were"),
    ],
)
def test_the_text_says_what_was_judged_and_claims_no_more(guard, model, settings, judged, checked):
    guard.record(asking("Be brief and kind.", model=model))
    assert guard.check(asking(model=model), **settings).passed
    assert (judged in guard.text, f"So {checked} checked" in guard.text) == (True, True), guard.text


@pytest.mark.parametrize(
    ("now", "settings", "remedy"),
    [
        (asking(), {}, None),
        (asking("Be brief and kind."), {}, "update"),
        (asking(model="gpt-4.1"), {}, "record"),
        (asking(), {"max_tokens": 1}, "budget"),
        (asking("Be brief and kind.", model="gpt-4.1"), {"max_tokens": 1}, "record"),
    ],
)
def test_a_failure_names_only_a_remedy_that_is_not_refused(guard, now, settings, remedy):
    guard.record(asking())
    assert remedy_for(guard.check(now, **settings)) == remedy


def test_a_command_with_a_secret_does_not_show_it_and_does_not_run_without_it():
    command = shell_command(["echo", "it's", "--api-key", "Zx81kqpLmn0Qr"], Settings())
    assert "Zx81" not in command
    runs = [
        subprocess.run(
            ["bash", "-c", command], env=variables(**more), capture_output=True, text=True, check=False
        )
        for more in ({}, {"HIDDEN_1": "key"})
    ]
    assert [each.stdout for each in runs] == ["", "it's --api-key key\n"]


@pytest.mark.slow
def test_the_printed_command_accepts_the_change_and_the_base_commit_still_shows_it(tmp_path):
    program = [sys.executable, ROOT / "tests" / "programs" / "one_call.py"]
    record(tmp_path / "my agent.yaml", *program)
    commit(tmp_path)
    options = [
        "--cassette",
        "my agent.yaml",
        "--ignore",
        r"took \d+ s",
        "--redact",
        r"Ann\s+Lee",
        "--base",
        "main",
    ]
    longer = ["--", *program, "Be brief. Don't say $(this)."]

    failed = tare("check", *options, "--markdown", "pr.md", *longer, cwd=tmp_path, GITHUB_ACTIONS="")
    (command,) = (line for line in failed.stderr.splitlines() if "--update" in line)
    assert (failed.returncode, r"--ignore 'took \d+ s'" in command, "pr.md" in command) == (1, True, False)
    published = text_of(rendered((tmp_path / "pr.md").read_text()).find(".//code"))
    assert ("--update" in published, "Ann" in published) == (True, False)
    subprocess.run(["bash", "-c", command], cwd=tmp_path, env=variables(), capture_output=True, check=True)

    past = tare("check", *options, "--max-base-growth", "5", "--json", "-", *longer, cwd=tmp_path)
    verdict = json.loads(past.stdout)
    assert (past.returncode, verdict["verdict"], verdict["base"]["exceeded"]) == (1, "worse", True)
    assert ("raise max-base-growth to" in past.stderr, "--update" in past.stderr) == (True, False)

    said = record(tmp_path / "my agent.yaml", *program).stderr
    (tokens,) = (line.split()[2:] for line in said.splitlines() if line.startswith("input tokens"))
    now, then = verdict["now"]["input_tokens"], verdict["base"]["change"]["recorded"]["input_tokens"]
    assert (tokens, "cost per 1,000 runs" in said) == ([str(now), str(then), str(then - now)], True)
