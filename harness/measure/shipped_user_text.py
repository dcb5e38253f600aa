"""Finds the shipped scenario that a cassette was recorded for, and so the user's own text in it."""

import re
from contextlib import suppress

from harness.cassette.model import CassetteMetadata
from harness.errors import BadInput
from harness.measure.user_text import own_text
from harness.scenario.catalog import find_scenario, shipped_names
from harness.scenario.expand import expand
from harness.tokens import count_text
from harness.tokens.categories import OwnText


def shipped_own_text(label: CassetteMetadata | None, file_name: str) -> OwnText | None:
    """A cassette's name suggests the parameters, and the hash in its label decides."""
    if label is None or label.scenario is None or label.scenario not in shipped_names():
        return None
    file = find_scenario(label.scenario)
    named = {name: [value] for name, value in re.findall(r"(\w+)=([^,@]+)", file_name)}
    for settings in (named, {}):
        with suppress(BadInput):
            for params in file.combinations(settings):
                scenario = expand(file.document, params, count_text)
                if scenario.hash == label.scenario_hash:
                    return own_text(scenario)
    return None
