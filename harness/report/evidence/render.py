"""Renders the evidence pages as HTML. A compressed page unpacks to the same HTML as a plain one."""

import base64
import hashlib
import json
import re
import zlib
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from itertools import zip_longest
from typing import Any

from jinja2 import Environment

from harness.output.templates import templates_of
from harness.report.evidence import timeline
from harness.report.evidence.adapter_source import Source
from harness.report.evidence.cell_section import CellSection
from harness.report.evidence.long_texts import Texts, publishable
from harness.report.view.model import Name
from harness.report.view.urls import source_page_of, web_address
from harness.report.view.wording import counted, settings
from harness.results.owned_files import ownership_mark

STYLE, SCRIPT = "evidence.css", "evidence.js"
_GZIP = 31
_PIECE = re.compile("(?=<details|<h3)")


def work_page(
    mark: str, description: str, sections: Sequence[CellSection], texts: Texts, packed: bool
) -> str:
    bulk = _environment().get_template("packed_sections.html")
    slots = [bulk.render(sections=sections, section=None, apart=())]
    slots += [bulk.render(sections=(), section=section, apart=()) for section in sections]
    slots.append(bulk.render(sections=(), section=None, apart=texts.apart))
    first = sections[0].cell
    return _render(
        "scenario.html",
        ownership_mark=mark,
        scenario=first.scenario,
        settings=settings(first.params),
        description=description,
        sections=sections,
        slots=slots,
        pack=_pack(slots) if packed else "",
    )


def source_page(mark: str, name: str, source: Source, packed: bool) -> str:
    slots = [_render("packed_source.html", source=source)]
    pack = _pack(slots) if packed and source.files else ""
    return _render("source.html", ownership_mark=mark, name=name, source=source, slots=slots, pack=pack)


def shared_files(names: Iterable[Name]) -> dict[str, str]:
    """Build the style sheet and the script. Colours are classes, since the pages forbid inline styles."""
    own = files("harness.report.evidence") / "templates"
    base = (files("harness.report.render") / "templates" / "base.css").read_text("utf-8")
    colours = sorted({f".{_colour_class(name)} {{ --colour: {name.colour}; }}\n" for name in names})
    contents = {
        STYLE: "".join([base, (own / STYLE).read_text("utf-8"), *colours]),
        SCRIPT: (own / SCRIPT).read_text("utf-8"),
    }
    return {name: f"/* {ownership_mark(name)} */\n{content}" for name, content in contents.items()}


def _colour_class(name: Name) -> str:
    return f"c{hashlib.sha256(name.colour.encode()).hexdigest()[:6]}"


def _pack(slots: list[str]) -> str:
    """Compress the slots' HTML with gzip, as base64.

    gzip looks back only 32 KiB, so the cells' first calls are put together, then their second, and so on.
    """
    rows = list(zip_longest(*map(_PIECE.split, slots), fillvalue=""))
    packer = zlib.compressobj(9, wbits=_GZIP, memLevel=9)
    data = json.dumps(rows, ensure_ascii=False).encode()
    return base64.b64encode(packer.compress(data) + packer.flush()).decode()


def _render(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(values)


@cache
def _environment() -> Environment:
    environment = templates_of("harness.report.evidence")
    environment.filters |= {
        "text": publishable,
        "grouped": "{:,}".format,
        "counted": counted,
        "colour_class": _colour_class,
        "source_page": source_page_of,
        "web_address": web_address,
    }
    environment.globals |= {"ROW": timeline.ROW, "WIDTH": timeline.WIDTH}
    return environment
