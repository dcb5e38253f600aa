import ast
import re
import tomllib

import pytest
from packaging.requirements import Requirement

from harness.host.runtimes.python.scientific_libraries import LOCK, REQUIREMENTS, _installed  # noqa: PLC2701
from tests.running import ROOT

LIBRARIES = {"matplotlib", "numpy"}


def pins(lock):
    return set(re.findall(r"^(\S+)==(\S+)", lock.read_text(), re.MULTILINE))


def test_what_is_fetched_is_the_extra_at_the_releases_that_the_tests_run():
    extra = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]["report"]
    assert REQUIREMENTS.read_text().split() == extra
    assert {Requirement(each).name for each in extra} == LIBRARIES <= {name for name, _ in pins(LOCK)}
    assert pins(LOCK) <= pins(ROOT / "requirements-dev.txt")
    assert all("--hash=sha256:" in entry for entry in LOCK.read_text().replace("\\\n", "").splitlines())


@pytest.mark.parametrize(
    ("wanted", "base", "expected"),
    [
        ("plots>=3", "2.0", True),
        ("plots>=4", "2.0", False),
        ("plots>=3", "1.0", False),
        ("plots>=3", None, False),
    ],
    ids=["met", "too old", "its dependency was downgraded", "its dependency is missing"],
)
def test_an_installed_library_is_used_only_if_all_that_it_needs_fits(
    tmp_path, monkeypatch, wanted, base, expected
):
    needs = "Requires-Dist: arrays>=2\nRequires-Dist: absent; extra == 'docs'\n"
    for name, version, more in [("plots", "3.1", needs), ("arrays", base, "Requires-Dist: plots\n")]:
        if version:
            folder = tmp_path / f"{name}-{version}.dist-info"
            folder.mkdir()
            (folder / "METADATA").write_text(f"Name: {name}\nVersion: {version}\n{more}")
    monkeypatch.syspath_prepend(tmp_path)
    assert _installed([wanted]) is expected


def unmarked_imports(node):
    if "needs_report_libraries" in map(ast.unparse, getattr(node, "decorator_list", ())):
        return
    if isinstance(node, ast.Import | ast.ImportFrom):
        yield from (f"{getattr(node, 'module', '')}.{each.name}".lstrip(".") for each in node.names)
    for child in ast.iter_child_nodes(node):
        yield from unmarked_imports(child)


def test_only_marked_functions_import_the_libraries():
    importers = {
        path.name
        for path in (ROOT / "harness").rglob("*.py")
        for name in unmarked_imports(ast.parse(path.read_text()))
        if name.partition(".")[0] in {*LIBRARIES, "scipy"}
    }
    # The sentence model has NumPy from its own extra, `recall`.
    assert importers == {"sentence_model.py"}
