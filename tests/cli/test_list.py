import json
import pstats
import subprocess
import sys

import pytest

from harness.files.locations import bundled
from harness.files.yaml import read_document
from harness.runner.adapter_manifest import shipped_adapters
from tests.running import tare, variables


def test_list_shows_suites_and_variants(tmp_path):
    done = tare("list", "--json", tmp_path / "list.json")
    suites = {each["name"]: each for each in json.loads((tmp_path / "list.json").read_text())["suites"]}
    assert "crash-map" in suites["durability"]["experiments"]
    assert "crash-map" in done.stdout
    assert "task-per-step" in done.stdout


def test_list_parses_each_shipped_file_once_and_no_adapters_code(tmp_path):
    command = [sys.executable, "-m", "cProfile", "-o", tmp_path / "profile", "-m", "harness", "list"]
    subprocess.run(command, env=variables(), capture_output=True, check=True)
    calls = pstats.Stats(str(tmp_path / "profile")).get_stats_profile().func_profiles
    files = [*bundled("adapters").rglob("*.yaml"), *bundled("scenarios").rglob("*.yaml")]
    assert 0 < int(calls["construct_document"].ncalls) <= len(files)
    assert "lines_named" not in calls


def test_adapters_are_the_same_apart_from_their_glue_when_it_is_not_counted():
    without = [each.model_copy(update={"glue": {}}) for each in shipped_adapters()]
    assert shipped_adapters(count_glue=False) == without


@pytest.mark.parametrize("kind", ["adapters", "scenarios"])
def test_a_shipped_file_reads_the_same_as_a_users_copy_of_it(tmp_path, kind):
    paths = list(bundled(kind).rglob("*.yaml"))
    assert paths
    for path in paths:
        (tmp_path / "copy.yaml").write_bytes(path.read_bytes())
        assert repr(read_document(path).data) == repr(read_document(tmp_path / "copy.yaml").data), path
