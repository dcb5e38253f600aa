"""The change since a commit, which a new recording must not hide."""

import os
import shutil

import pytest

from harness.errors import BadInput
from harness.guard.compare.base_commit import Base, BaseCassette, held_to_base
from harness.guard.compare.git import Commit
from harness.guard.output.one_cassette import CassetteReport
from tests.calls import words
from tests.guard.pull_request import commit, git
from tests.running import ROOT


def asking(more=0, task="Where is my parcel?"):
    return lambda agent: agent.ask(task, system=words(10 + more))


@pytest.fixture
def committed(guard, tmp_path):
    guard.path = tmp_path / "my app" / "é [1].yaml"
    guard.path.parent.mkdir()
    guard.record(asking())
    commit(tmp_path)
    return guard


def since(guard, program, variables=os.environ, **settings):
    verdict = guard.check(program, **settings)
    base = Base(Commit("main", guard.path.parent, variables, "--base"))
    change = BaseCassette(base, guard.path, guard.checker.settings).compare(
        verdict, guard.checker.journal.events
    )
    verdict = held_to_base(verdict, change)
    guard.text = CassetteReport(verdict, "cassette", change).text()
    return verdict.exit_code, change


def growth(base):
    return base.change.now.input_tokens - base.change.recorded.input_tokens


def test_a_new_recording_is_shown_and_fails_only_past_the_limit(committed):
    committed.record(asking(13))
    code, base = since(committed, asking(13))
    assert (code, base.status, base.change.recorded.input_tokens, growth(base)) == (0, "changed", 26, 13)
    assert "+$0.0130  13 more input tokens" in committed.text
    assert since(committed, asking(13), max_base_growth=50)[0] == 0
    assert since(committed, asking(13), max_base_growth=49)[0] == 1
    assert "Since main, input tokens grew by 13 (+50.0%), and max-base-growth allows 49%." in committed.text


def test_an_unchanged_program_passes_a_limit_of_zero_and_growth_within_max_growth_counts(committed):
    code, base = since(committed, asking(), max_base_growth=0)
    assert (code, base.status, base.change.verdict) == (0, "unchanged", "same")
    assert since(committed, asking(2), max_growth=50, max_base_growth=0)[0] == 1


def test_a_run_that_stopped_early_is_not_shown_as_a_saving(committed):
    committed.record(lambda agent: (asking()(agent), agent.ask("And the other?")))
    _, base = since(committed, asking())
    assert (base.change.recorded.roundtrips, base.change.now.roundtrips) == (1, 2)


def test_a_cassette_that_was_renamed_and_recorded_again_is_followed(committed, tmp_path):
    committed.path.unlink()
    committed.path = tmp_path / "renamed.yaml"
    committed.record(asking(500))
    code, base = since(committed, asking(500), max_base_growth=5)
    assert (code, base.renamed_from, growth(base)) == (1, "my app/é [1].yaml", 500)


def test_a_new_cassette_is_not_taken_for_another_that_is_gone(committed, tmp_path):
    committed.path.unlink()
    committed.path = tmp_path / "other.yaml"
    committed.record(asking(5, "Refund it"))
    code, base = since(committed, asking(5, "Refund it"), max_base_growth=0)
    assert (code, base.status, "The cassette is new since main." in committed.text) == (0, "new", True)


def test_the_commits_cassette_may_have_a_released_format(committed, tmp_path):
    shutil.copy(ROOT / "tests/released/files/program/agent.yaml", committed.path)
    commit(tmp_path)
    committed.record(asking())
    _, base = since(committed, asking())
    assert (base.change.recorded.roundtrips, base.change.now.roundtrips) == (2, 1)


def test_a_new_rule_hides_what_the_commits_cassette_holds(committed, tmp_path):
    committed.record(lambda agent: agent.ask("Hi", system="Write to ann@example.com"))
    commit(tmp_path)
    program = lambda agent: agent.ask("Hi", system="Be quiet")  # noqa: E731
    committed.record(program)
    since(committed, program, redact=r"\w+@example\.com")
    assert ("Write to <redacted" in committed.text, "ann@" in committed.text) == (True, False)


def test_a_pointer_of_git_lfs_is_named_and_leaves_a_limit_unjudged(committed, tmp_path):
    committed.path.write_text("version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n")
    commit(tmp_path)
    committed.path.unlink()
    committed.record(asking())
    assert (since(committed, asking())[0], "git lfs fetch" in committed.text) == (0, True)
    assert since(committed, asking(), max_base_growth=5)[0] == 3


def test_the_commits_cassette_goes_through_gits_filters(committed, tmp_path):
    for side in ("clean", "smudge"):
        git(tmp_path, "config", f"filter.coded.{side}", "tr a-z n-za-m")
    (tmp_path / ".gitattributes").write_text("*.yaml filter=coded\n")
    git(tmp_path, "add", "--renormalize", ".")
    commit(tmp_path)
    assert since(committed, asking())[1].status == "unchanged"


def test_it_works_in_a_git_hook(committed, tmp_path):
    hook = os.environ | {"GIT_DIR": str(tmp_path / ".git")}
    assert since(committed, asking(), hook)[1].status == "unchanged"


@pytest.mark.parametrize(
    ("ref", "cause"),
    [
        *(("mian", "no such commit"), ("^main", "no such commit"), ("main^{tree}", "no such commit")),
        *(("main..main", "no such commit"), ("--output=x", "needs a branch"), ("", "needs a branch")),
    ],
)
def test_a_bad_ref_is_refused(tmp_path, ref, cause):
    commit(tmp_path)
    with pytest.raises(BadInput, match=cause):
        Commit(ref, tmp_path, os.environ, "--base")


def test_a_shallow_clone_and_a_folder_outside_git_are_named(tmp_path):
    (origin := tmp_path / "origin").mkdir()
    commit(origin)
    commit(origin)
    git(tmp_path, "clone", "--depth=1", origin.as_uri(), "clone")
    with pytest.raises(BadInput, match="The clone is shallow"):
        Commit("HEAD^", tmp_path / "clone", os.environ, "--base")
    with pytest.raises(BadInput, match="must be in a Git repository"):
        Commit(
            "HEAD",
            tmp_path,
            {"PATH": os.environ["PATH"], "GIT_CEILING_DIRECTORIES": str(tmp_path.parent)},
            "--base",
        )
