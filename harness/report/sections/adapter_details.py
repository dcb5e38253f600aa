"""What is known of each adapter: its versions, changed defaults, notes and docs."""

import re
from collections import defaultdict
from collections.abc import Iterable
from urllib.parse import quote

from harness.output.markdown import one_line
from harness.report.view.adapter_labels import AdapterLabels, framework
from harness.report.view.model import AdapterDetails, Link
from harness.report.view.urls import source_address_of
from harness.report.view.wording import counted
from harness.results.model import AdapterInfo, Results

_WEB = re.compile(r"https?://(?=[^/\s])", re.IGNORECASE)


def profiles(results: Results, labels: AdapterLabels) -> tuple[AdapterDetails, ...]:
    """Baselines' frameworks first, and each variant after its default."""
    versions: dict[str, dict[str, None]] = defaultdict(dict)
    for cell in results.cells:
        versions[cell.adapter].update(dict.fromkeys(map(" ".join, cell.packages.items())))
    first = framework(labels.baseline or "")
    made = []
    for label in sorted(labels.names, key=lambda label: (framework(label) != first, label.split(":"))):
        name, default = labels.names[label], framework(label)
        info = results.adapters.get(label) or AdapterInfo(title=label)
        parent = results.adapters.get(default) if name.is_variant and default in labels.names else None
        inherited = parent or AdapterInfo(title="")
        made.append(
            AdapterDetails(
                name=name,
                title=info.title,
                description=info.description,
                versions=tuple(versions[label]),
                changed_defaults=_unless_same(info.changed_defaults, inherited.changed_defaults, default),
                notes=_unless_same(info.notes, inherited.notes, default),
                docs=_web_links(info.docs),
                source=source_address_of(label),
                glue=tuple(f"{counted(glue.lines, 'line')} ({use})" for use, glue in info.glue.items()),
            )
        )
    return tuple(made)


def _unless_same(own: tuple[str, ...], inherited: tuple[str, ...], default: str) -> tuple[str, ...]:
    return (f"As for {default}.",) if own and own == inherited else own


def _web_links(addresses: Iterable[str]) -> tuple[Link, ...]:
    return tuple(
        Link(_WEB.sub("", address, count=1), quote(address, safe="%/:?#@!&*+,;=~"))
        for address in (one_line(each).strip() for each in addresses)
        if _WEB.match(address)
    )
