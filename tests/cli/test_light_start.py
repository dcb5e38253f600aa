import pytest

from tests.running import tare


@pytest.mark.parametrize("word", ["--help", "list"])
def test_help_and_list_import_no_heavy_library(word):
    done = tare(word, PYTHONPROFILEIMPORTTIME="1")
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in done.stderr.splitlines()}
    assert done.returncode == 0
    assert "harness" in imported
    assert not imported & {"numpy", "matplotlib", "scipy"}
