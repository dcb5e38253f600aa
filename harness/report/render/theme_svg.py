"""Adapts matplotlib's SVG for a page or a file, in light and dark colour schemes."""

import re
from urllib.parse import quote, unquote
from xml.etree import ElementTree

from harness.output.markdown import one_line

# matplotlib takes only real colours, so these stand for the page's until the chart is drawn.
INK, SOFT, RULE = "#010101", "#020202", "#030303"
_VARIABLES = {INK: "var(--ink)", SOFT: "var(--soft)", RULE: "var(--rule)"}
_FONT_FAMILY = re.compile(r"font-family:[^;]*;?\s*")
_OWNER = re.compile(r"(default|variant):(.*)")
_LONG_NUMBER = re.compile(r"(?<=\.\d)\d+")
_MARGIN = 8
_ALONE = (
    "svg{--paper:#fff;--ink:#1b1f24;--soft:#59636e;--rule:#dde2e7;stroke-linejoin:round;"
    "font-family:system-ui,-apple-system,'Segoe UI',Roboto,'Liberation Sans',sans-serif}"
    "@media (prefers-color-scheme:dark){svg{--paper:#12161b;--ink:#e6eaef;--soft:#9da8b4;--rule:#303944}}"
)


def owned_by(framework: str, variant: bool) -> str:
    """Make the `gid` of an adapter's shapes, by which the page's filter finds them."""
    return f"{'variant' if variant else 'default'}:{quote(framework, errors='replace')}"


def inline(document: str, title: str) -> str:
    root = ElementTree.fromstring(document)
    for element in root.iter():
        element.tag = _local(element.tag)
        element.attrib = {_local(name): value for name, value in element.attrib.items()}
        element.tail = None
        # Every chart numbers its groups from 1, and ids must be unique in a page.
        if element.tag == "g" and (owner := _OWNER.fullmatch(element.attrib.pop("id", ""))):
            element.set("data-of", one_line(unquote(owner[2])))
            element.attrib |= {"data-variant": ""} if owner[1] == "variant" else {}
        if path := element.get("d"):
            element.set("d", " ".join(_LONG_NUMBER.sub("", path).split()))
        if style := element.get("style"):
            for colour, variable in _VARIABLES.items():
                style = style.replace(colour, variable)
            element.set("style", _FONT_FAMILY.sub("", style))
    for parent in list(root.iter()):
        parent[:] = [child for child in parent if child.tag not in ("metadata", "style")]
    root.attrib = {"viewBox": root.attrib["viewBox"], "role": "img", "aria-label": one_line(title)}
    return ElementTree.tostring(root, encoding="unicode")


def standalone(element: str) -> str:
    """Turn an inline chart into a file. It gets a background, since a site's theme may differ."""
    root = ElementTree.fromstring(element)
    *_, width, height = (float(number) + 2 * _MARGIN for number in root.attrib["viewBox"].split())
    box = {"x": f"{-_MARGIN}", "y": f"{-_MARGIN}", "width": f"{width:g}", "height": f"{height:g}"}
    root.attrib |= {"xmlns": "http://www.w3.org/2000/svg", "viewBox": " ".join(box.values())}
    root.attrib |= {"width": f"{1.5 * width:.0f}", "height": f"{1.5 * height:.0f}"}
    style = ElementTree.Element("style")
    style.text = _ALONE
    root[:0] = [style, ElementTree.Element("rect", box, style="fill: var(--paper)")]
    return ElementTree.tostring(root, encoding="unicode") + "\n"


def _local(name: str) -> str:
    return name.rpartition("}")[2]
