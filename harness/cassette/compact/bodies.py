"""Stores a body as JSON, as a stream's events or as text, and gives the same body back."""

import base64
import re
from contextlib import suppress
from functools import cache
from typing import Any

from pydantic import ValidationError

from harness.cassette.compact.exact_json import Container, Value, Values, as_plain, size_of
from harness.cassette.compact.json_spacing import Speller, Style
from harness.cassette.compact.read_references import TOO_LARGE, ReferenceReader
from harness.cassette.compact.streams import first_data, split_events, stream_text, stream_value
from harness.cassette.compact.write_references import ReferenceWriter
from harness.cassette.decompress_body import Damaged
from harness.cassette.limits import MAX_BODY_CHARACTERS, Allowance
from harness.wire.deduplicated_json import SplitJson, split_json

_FORMS = ("", "_events", "_text", "_base64")
_BYTE = re.compile("[\udc80-\udcff]")
_LARGEST_PLAIN = 2**22


class BodyWriter:
    """Writes the bodies of one file, in their order. A body comes as fields for its call's entry."""

    def __init__(self, lines_as_list: bool) -> None:
        self._values = Values()
        self._references = ReferenceWriter(self._values, lines_as_list)
        self._styles = {"request": Style(), "response": Style()}
        self._speller, self._parse = cache(Speller), cache(self._values.parse)
        self._first_with_url: dict[str, str] = {}

    def url(self, call: str, url: str) -> Any:
        """The URL, or a reference to its first use, since a local port can change between recordings."""
        first = self._first_with_url.setdefault(url, call)
        return url if first == call else {"$same": f"{first}/url"}

    def request(self, call: str, body: str | SplitJson, exact: bool) -> dict[str, Any]:
        """The fields that store a request's body.

        Unless it is `exact`, JSON in no known style is stored too, and loses its spacing and escapes.
        """
        split, style = split_json(body), self._styles["request"]
        with suppress(ValueError):
            if split.is_object:
                value = self._values.fields(split.fields(self._parse))
                if self._speller(style).split(value) != split:
                    style = style.fitted(str(split))
                if not exact or self._speller(style).split(value) == split:
                    return self._fields(call, "request", "", value, style)
        return self._text(call, "request", str(split))

    def response(self, call: str, body: str, as_json: bool = True) -> dict[str, Any]:
        style = self._styles["response"]
        if events := split_events(body):
            style = style.fitted(body, first_data(events))
            value = stream_value(events, self._values, self._speller(style))
            return self._fields(call, "response", "_events", value, style)
        with suppress(ValueError):
            if as_json and isinstance(value := self._values.parse(body), Container):
                style = style.fitted(body)
                if self._speller(style).text(value) == body:
                    return self._fields(call, "response", "", value, style)
        return self._text(call, "response", body)

    def _text(self, call: str, side: str, body: str) -> dict[str, Any]:
        with suppress(UnicodeEncodeError):
            data = body.encode("utf-8", "surrogateescape") if _BYTE.search(body) else b""
            if data and data.decode("utf-8", "surrogateescape") == body:
                return {
                    f"{side}_base64": self._references.write(base64.b64encode(data).decode(), (call, side))
                }
        return {f"{side}_text": self._references.write(body, (call, side))}

    def plain(self, call: str, name: str, content: Any) -> Any:
        """Write what is no body, such as a response's headers."""
        return self._references.write(self._values.of(content), (call, name))

    def _fields(self, call: str, side: str, form: str, value: Value, style: Style) -> dict[str, Any]:
        # A style holds until the next one, so that a prompt's first accent does not change every call.
        changed = (
            {f"{side}_style": style.model_dump(exclude_defaults=True)} if style != self._styles[side] else {}
        )
        self._styles[side] = style
        return changed | {side + form: self._references.write(value, (call, side))}


class BodyReader:
    """Reads the bodies of one file, in their order. What cannot be read raises `Damaged`."""

    def __init__(self, allowance: Allowance) -> None:
        self._allowance, self._references = allowance, ReferenceReader(allowance)
        self._styles = {"request": Style(), "response": Style()}
        self._speller = cache(Speller)

    def body(self, call: str, side: str, entry: dict[str, Any]) -> str | SplitJson:
        forms = [form for form in _FORMS if side + form in entry]
        if len(forms) != 1:
            raise Damaged(f"has {'more than one' if forms else 'no'} `{side}`")
        value = self._references.read(entry[side + forms[0]], (call, side))
        speller = self._speller(self._style(side, entry))
        try:
            return self._spelled(value, side, forms[0], speller)
        except OverflowError:
            raise Damaged(TOO_LARGE) from None
        except (LookupError, TypeError):
            raise Damaged(
                f"has a `{side}{forms[0]}` with a field that is missing or of the wrong type"
            ) from None
        except ValueError as error:
            raise Damaged(f"has a `{side}{forms[0]}` that cannot be read: {error}") from None

    def text(self, call: str, side: str, entry: dict[str, Any]) -> str:
        body = self.body(call, side, entry)
        self._allowance.hold(len(body) if isinstance(body, SplitJson) else 0)
        return str(body)

    def plain(self, call: str, name: str, written: Any) -> Any:
        value = self._references.read(written, (call, name))
        if size_of(value) > _LARGEST_PLAIN:
            raise Damaged(TOO_LARGE)
        self._allowance.hold(size_of(value))
        return as_plain(value)

    def _spelled(self, value: Value, side: str, form: str, speller: Speller) -> str | SplitJson:
        if side == "request" and not form:
            before = speller.characters
            split = speller.split(value)
            self._allowance.hold(speller.characters - before)
            return split
        if not form:
            text = speller.text(value)
        elif form == "_events":
            text = stream_text(value, speller, MAX_BODY_CHARACTERS)
        elif not isinstance(value, str):
            raise TypeError("it is no text")
        elif form == "_base64":
            text = base64.b64decode(value, validate=True).decode("utf-8", "surrogateescape")
        else:
            text = value
        self._allowance.hold(len(text))
        return text

    def _style(self, side: str, entry: dict[str, Any]) -> Style:
        if f"{side}_style" in entry:
            try:
                self._styles[side] = Style.model_validate(entry[f"{side}_style"])
            except ValidationError as error:
                raise Damaged(f"has a `{side}_style` that is wrong: {error.errors()[0]['msg']}") from None
        return self._styles[side]
