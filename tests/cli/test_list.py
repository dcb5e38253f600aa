import json

from tests.running import tare


def test_list_shows_suites_and_variants(tmp_path):
    done = tare("list", "--json", tmp_path / "list.json")
    suites = {each["name"]: each for each in json.loads((tmp_path / "list.json").read_text())["suites"]}
    assert "crash-map" in suites["durability"]["experiments"]
    assert "crash-map" in done.stdout
    assert "task-per-step" in done.stdout
