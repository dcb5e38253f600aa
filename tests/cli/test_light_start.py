import subprocess
import sys

import pytest

from tests.running import tare


@pytest.mark.parametrize("word", ["--help", "list"])
def test_help_and_list_import_no_heavy_library(word):
    done = tare(word, PYTHONPROFILEIMPORTTIME="1")
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in done.stderr.splitlines()}
    assert done.returncode == 0
    assert "harness" in imported
    assert not imported & {"aiohttp", "numpy", "tiktoken"}


def test_list_loads_neither_the_counter_nor_the_results_nor_other_commands():
    code = "import atexit, sys, harness.cli; atexit.register(lambda: print(*sys.modules)); harness.cli.main()"
    done = subprocess.run([sys.executable, "-c", code, "list"], capture_output=True, text=True, check=True)
    loaded = set(done.stdout.splitlines()[-1].split())
    assert "harness.cli.list" in loaded
    assert not loaded & {"harness.tokens", "harness.results.model", "harness.cli.run"}
