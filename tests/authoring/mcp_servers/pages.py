"""What both servers offer: three pages of tools, by cursor. The second page's cursor is empty."""

import os

from starlette.responses import Response

SCHEMA = {"type": "object", "properties": {"path": {"type": "string", "default": None}}, "x-own": 1}
PAGES = {
    cursor: {"tools": [{"name": name, "description": "Reads.", "inputSchema": SCHEMA}], "nextCursor": after}
    for cursor, name, after in [
        (None, "read.file", ""),
        ("", "stat", "3"),
        ("3", os.environ["LAST_TOOL"], None),
    ]
}
if os.environ["LAST_TOOL"] == "endless":
    PAGES["3"]["nextCursor"] = ""


def wanting_a_key(app):
    async def guarded(scope, receive, send):
        refused = scope["type"] == "http" and (b"x-key", b"k") not in scope["headers"]
        await (Response(status_code=401) if refused else app)(scope, receive, send)

    return guarded
