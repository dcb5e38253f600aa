"""Made-up trials whose every token can be counted by eye, and a way to read the pages of them."""

import base64
import gzip
import json
import re
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit

from harness.journal import events as e
from harness.report.evidence.write import write_evidence
from harness.report.view.urls import page_of
from harness.results.model import Results
from tests.calls import chat_reply
from tests.report.sample_results import cell
from tests.running import scenario

WORK = scenario("research", steps=2)
HOSTILE = '</pre></template><script>document.title="run"</script><img src=x onerror=alert(1)> &amp; "q"'
_VOID = {"meta", "link", "br", "input", "line", "path", "li", "dt", "dd"}


def exchange(number, *messages, reply="Fine.", status=200, process=1):
    """Messages are (role, text) pairs. With no reply, the request stays unanswered."""
    body = {"model": "gpt-4o", "messages": [{"role": role, "content": text} for role, text in messages]}
    stamp = {"call": number, "process": process}
    yield e.Request(**stamp, t=number, protocol="chat", body=json.dumps(body))
    if reply is not None:
        sent = chat_reply(reply, usage=None) if status == 200 else reply
        yield e.Response(**stamp, t=number + 0.5, status=status, content_type="application/json", body=sent)


def journaled(run, adapter, *events, **fields):
    opened = e.Opened(
        scenario=WORK.model_dump(mode="json"),
        adapter=adapter,
        model="gpt-4o",
        replies="scripted",
        origin="scripted",
    )
    name = f"journals/{len(list(run.glob('journals/*')))} #@1.jsonl"
    (run / "journals").mkdir(parents=True, exist_ok=True)
    (run / name).write_text("".join(json.dumps(each.model_dump()) + "\n" for each in (opened, *events)))
    usual = {"model": "gpt-4o", "trials": [{"status": "ok", "number": 1, "journal": name}]}
    return cell(adapter, {"roundtrips": 1}, **usual | fields)


def written(run, *cells, out=None, packed=False, **fields):
    """The page of the first cell."""
    write_evidence(Results(cells=cells, **fields), run, out or run, packed)
    return Page(((out or run) / "evidence" / page_of(cells[0])).read_text("utf-8"))


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.html, self.tags, self.ids, self.links, self._texts, self._open = html, [], [], [], [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self.tags.append(tag)
        self.ids += [attrs["id"]] if "id" in attrs else []
        self.links += [attrs[name] for name in ("href", "src") if name in attrs]
        if tag not in _VOID:
            self._open.append(
                {tag, f"#{attrs.get('id')}", *(f".{c}" for c in attrs.get("class", "").split())}
            )

    def handle_endtag(self, tag):
        while tag not in _VOID and tag not in self._open.pop():
            pass

    def handle_data(self, data):
        self._texts.append((set().union(*self._open), data))

    def texts(self, *within):
        """The texts inside elements of all these tags, classes and ids."""
        return [text for around, text in self._texts if around >= {*within}]

    def text(self, *within):
        return "".join(self.texts(*within))

    def unpacked(self):
        rows = json.loads(gzip.decompress(base64.b64decode(self.text("#_pack"))))
        slots = ["".join(column) for column in zip(*rows, strict=True)]
        return Page(re.sub('(?<=<div class="slot">)', lambda _: slots.pop(0), self.html))


def opened(text):
    """A file's text, with what a published page has compressed."""
    return Page(text).unpacked().html if '<template id="_pack">' in text else text


def broken_links(out):
    pages = {path: Page(opened(path.read_text("utf-8"))) for path in (out / "evidence").glob("*.html")}
    assert pages
    broken = []
    for path, page in pages.items():
        for link in map(urlsplit, page.links):
            target = (path.parent / unquote(link.path)).resolve() if link.path else path
            if link.scheme or target == out / "index.html":
                continue
            if not target.is_file() or (link.fragment and link.fragment not in pages[target].ids):
                broken.append(link.geturl())
    return broken
