"""import-linter finds circles among siblings. This also finds those through a package's `__init__.py`."""

from graphlib import TopologicalSorter

import grimp


def test_no_module_is_in_an_import_circle_even_by_way_of_a_function():
    graph = grimp.build_graph("harness", cache_dir=None)
    # Only for type checkers. At run time the package loads its API lazily.
    graph.remove_import(importer="harness", imported="harness.api")
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("harness.workloads.registry") < order.index("harness.runner.adapter_manifest")
