"""HTTP Archives, as browsers, proxies and Polly.js write them."""

import base64
from collections.abc import Sequence

from harness.cassette.decompress_body import Damaged
from harness.cassette.model import Interaction
from harness.cassette.vcr_interactions import read_interaction
from harness.errors import BadInput
from harness.recordings.formats import vcr
from harness.recordings.formats.merge import merge
from harness.recordings.formats.read_json_values import Source
from harness.recordings.formats.recording import FAILED, Recording
from harness.recordings.formats.times import read_time
from harness.wire.logged.values import Fields, fields_of, objects_in, parsed, text_of

NAME = "HAR files"


def detect(record: Fields) -> bool:
    return "entries" in fields_of(record, "log")


def read(sources: Sequence[Source]) -> Recording:
    return merge([_read(source) for source in sources])


def _read(source: Source) -> Recording:
    entries = [
        each for _, record in source.records() for each in objects_in(fields_of(record, "log").get("entries"))
    ]
    timed = []
    for index, entry in enumerate(entries):
        try:
            timed.append((read_time(entry.get("startedDateTime")), _interaction(entry)))
        except Damaged as error:
            raise BadInput(f"{source.path}: log.entries[{index}] {error}.") from None
    # Polly.js sorts its entries by a hash.
    timed.sort(key=lambda pair: pair[0] or 0)
    return vcr.read_traffic(source, [each for _, each in timed], times=[time for time, _ in timed])


def _interaction(entry: Fields) -> Interaction:
    request, response = fields_of(entry, "request"), fields_of(entry, "response")
    sent, content = fields_of(request, "postData"), fields_of(response, "content")
    # A browser gives a request that got no response the status 0, and Playwright gives it -1.
    status = FAILED.status if response.get("status") in (0, -1) else response.get("status")
    recorded = {
        "request": {"url": request.get("url"), "method": request.get("method"), "body": ""},
        "response": {"status": status, "body": ""},
    }
    bare = read_interaction(recorded, None)
    if not (bare.protocol or bare.bears_on_calls):
        return bare
    recorded["request"]["body"], recorded["response"]["body"] = _body(sent), _body(content)
    headers = objects_in(request.get("headers"))
    recorded["request"]["headers"] = {text_of(each, "name"): each.get("value") for each in headers}
    recorded["response"]["headers"] = {"content-type": content.get("mimeType")}
    return read_interaction(recorded, None)


def _body(content: Fields) -> str | bytes:
    text = text_of(content, "text")
    is_base64 = content.get("encoding") == "base64"
    # Polly.js keeps a compressed body as a JSON list of its pieces: in base64, and before version 6 in hex.
    pieces = (
        parsed(text) if text.startswith('["') else [text] if is_base64 or content.get("_isBinary") else None
    )
    if not isinstance(pieces, list):
        return text
    try:
        return b"".join(map(base64.b64decode if is_base64 else bytes.fromhex, pieces))
    except (ValueError, TypeError) as error:
        raise Damaged(f"has a body that cannot be decoded: {error}") from None
