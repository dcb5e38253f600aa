"""A framework keeps one colour, which a colour-blind reader can tell from the others."""

from itertools import combinations

import numpy
import pytest

from harness.report.view.adapter_labels import GREY, PALETTE, AdapterLabels
from harness.results.model import Results
from harness.runner.adapter_manifest import shipped_adapters
from tests.report.sample_results import cell

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
SIGHT = {
    "usual": numpy.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
TO_XYZ = numpy.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def lab(colour, sight):
    rgb = numpy.array(list(bytes.fromhex(colour[1:]))) / 255
    linear = numpy.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    x, y, z = numpy.cbrt(TO_XYZ @ numpy.clip(sight @ linear, 0, 1) / TO_XYZ.sum(axis=1))
    return numpy.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def colours(*labels, **wanted):
    described = {label: {"title": label, "colour": place} for label, place in wanted.items()}
    roster = AdapterLabels(Results(cells=[*map(cell, labels)], adapters=described))
    return {label: name.colour for label, name in roster.names.items()}


@pytest.mark.parametrize("sight", SIGHT)
def test_any_two_colours_are_far_apart(sight):
    seen = [lab(colour, numpy.array(SIGHT[sight])) for colour in (*PALETTE, GREY)]
    # About 2.3 is the least difference that can be noticed.
    assert min(numpy.linalg.norm(one - other) for one, other in combinations(seen, 2)) > 12


def test_a_framework_and_its_variants_share_a_colour_that_no_other_has():
    found = colours("bare", "big", "big:lean", "small")
    assert found["big"] == found["big:lean"]
    assert len(set(found.values())) == 3


def test_a_second_baseline_is_named_by_its_language():
    titles = {"bare": "bare", "bare-js": "bare in Node.js", "bare-js:cached": "bare in Node.js, cached"}
    cells = [cell(label).model_copy(update={"baseline": label.partition(":")[0]}) for label in titles]
    described = {label: {"title": title} for label, title in titles.items()}
    labels = AdapterLabels(Results(cells=[*cells, cell("a"), cell("b")], adapters=described))
    assert [labels.names[label].title for label in titles] == [
        "No framework",
        "No framework in Node.js",
        "No framework in Node.js, cached",
    ]


def test_a_framework_has_its_colour_whoever_else_ran():
    assert colours("big", big=7)["big"] == colours("a", "big", "c", big=7)["big"] == PALETTE[6]


def test_a_place_that_is_taken_or_unknown_gives_another_colour():
    assert len(set(colours("a", "b", "c", "d", a=1, b=1, c=99).values())) == 4


def test_every_place_in_the_palette_belongs_to_one_shipped_framework():
    places = {each.name: each.colour for each in shipped_adapters() if each.colour}
    assert sorted(places.values()) == list(range(1, len(PALETTE) + 1))
