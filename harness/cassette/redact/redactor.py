"""Takes secrets and the user's private text out of requests and replies, and leaves stable placeholders."""

import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from urllib.parse import quote, unquote

from harness.cassette.match.mask import PLACEHOLDER
from harness.cassette.redact.rules import SECRET, Rule, literal_secret
from harness.tokens.model_families import identify
from harness.tokens.vocabulary import encoding
from harness.wire.conversation import Conversation, Json, ProtocolName, WireError
from harness.wire.protocols import PROTOCOLS, Payload, as_requested, whole_body
from harness.wire.shared_fields import CREDENTIAL_FIELD, END_USER_FIELDS, STRUCTURE_FIELD, USERS_FIELDS

_CREDENTIAL = re.compile(r"authorization|cookie|key|token|secret|organization|project|account|workspace")
_SHORTEST_CREDENTIAL = 8
_WHOLE_FIELD = Rule(SECRET, re.compile(".+", re.DOTALL), "a credential")


class Redactor:
    """Replaces each value with a stable, numbered placeholder. Unlike a hash, the number reveals nothing."""

    def __init__(self, rules: Sequence[Rule]) -> None:
        self.secrets: dict[str, str] = {}
        """By placeholder, what each likely secret looked like and where it first stood."""
        self._rules = list(rules)
        self._placeholders: dict[tuple[str, str], str] = {}
        self._values: dict[str, str] = {}
        self._numbers: Counter[str] = Counter()
        self._redacted: dict[tuple[str, bool], str] = {}
        self._strings: dict[str, str] = {}

    def learn(self, headers: Mapping[str, str]) -> None:
        """From now on, hide the credentials and account ids in these headers wherever they stand."""
        for name, header in headers.items():
            name = name.lower()
            if _CREDENTIAL.search(name) and not re.search("limit|idempotency", name):
                values = re.findall(r"=([^;]+)", header) if "cookie" in name else header.split()[-1:]
                for value in values[: 1 if name == "set-cookie" else None]:
                    self.hide(value, f"the value of the header {name}")

    def hide(self, value: str, what: str) -> None:
        """From now on, hide this credential wherever it stands."""
        rule = literal_secret(value, what)
        # An organisation's name can be a plain word, such as `personal`, that prompts use too.
        plain = len(value) < _SHORTEST_CREDENTIAL or (value.isalpha() and len(value) < 16)
        if not plain and rule not in self._rules:
            self._rules.insert(0, rule)
            self._redacted.clear()
            self._strings.clear()

    def document(self, text: str, place: str) -> str:
        """Redact a body that is in no provider's protocol, so that every field in it is the user's."""
        return self._string(text, place)

    def path(self, path: str) -> str:
        """Redact a URL's path. Placeholders lose their numbers, so that the path matches in every run."""
        plain = unquote(path)
        hidden = self.text(plain, "a request's path")
        return path if hidden == plain else quote(PLACEHOLDER.sub("redacted", hidden))

    def request(self, protocol: ProtocolName | None, text: str, place: str) -> str:
        """Redact a request's body, with text in place of token ids, so that the rules can see it."""
        # LangChain tokenizes what it embeds. Ids that are not of the model's vocabulary stay as they are.
        with suppress(WireError, KeyError, OverflowError):
            text = PROTOCOLS[protocol].decode_token_ids(text, _decode) if protocol else text
        return self.body(text, place)

    def body(self, text: str, place: str) -> str:
        """Redact a body in a provider's protocol. If nothing is redacted, the text comes back unchanged."""
        try:
            content = json.loads(text)
        except (ValueError, RecursionError):
            return self.text(text, place)
        redacted = self._value(_anonymous(content), f"{place}, at ", own=False)
        return text if redacted == content else json.dumps(redacted, ensure_ascii=text.isascii())

    def payload(self, payload: Payload, request: Conversation | None, place: str) -> Payload:
        """Redact a reply. A stream is joined first, because a value can be split between its events."""
        if not (request and payload.ok and payload.streamed):
            return replace(payload, body=self.body(payload.body, place))
        whole = whole_body(request.protocol, payload)
        redacted = self._value(_anonymous(whole), f"{place}, at ", own=False)
        if redacted == whole and all(
            rule.what and not rule.pattern.search(payload.body) for rule in self._rules
        ):
            return payload
        return as_requested(redacted, replace(request, stream=True, stream_usage=True))

    def text(self, text: str, place: str = "", in_json: bool = False) -> str:
        if (text, in_json) not in self._redacted:
            redacted, placeholder = text, partial(self._placeholder, place)
            for rule in self._rules:
                redacted = rule.apply(redacted, placeholder, in_json)
            self._redacted[text, in_json] = redacted
        return self._redacted[text, in_json]

    def value_of(self, text: str) -> str:
        """The text with the real values in place of the placeholders that this redactor made."""
        return PLACEHOLDER.sub(lambda found: self._values.get(found[0], found[0]), text)

    def reserve(self, text: str) -> None:
        """Keep the numbers of the placeholders in a recorded text from going to other values."""
        for found in PLACEHOLDER.findall(text):
            _, name, number = found.strip("<>").split(":")
            self._numbers[name] = max(self._numbers[name], int(number))

    def _placeholder(self, place: str, rule: Rule, value: str) -> str:
        if (rule.name, value) not in self._placeholders:
            self._numbers[rule.name] += 1
            made = self._placeholders[rule.name, value] = f"<redacted:{rule.name}:{self._numbers[rule.name]}>"
            self._values[made] = self.value_of(value)
            if rule.what:
                self.secrets[made] = f"{rule.what} in {place}"
        return self._placeholders[rule.name, value]

    def _value(self, value: Json, place: str, own: bool) -> Json:
        """Redact JSON. `own` is set inside a tool's arguments, where every key and number is the user's."""
        if isinstance(value, list):
            return [self._value(item, f"{place}[{index}]", own) for index, item in enumerate(value)]
        if isinstance(value, dict):
            return self._fields(value, place, own)
        if isinstance(value, str):
            return self._string(value, place)
        if own and type(value) in (int, float) and (hidden := self.text(str(value), place)) != str(value):
            return hidden
        return value

    def _fields(self, fields: dict[str, Json], place: str, own: bool) -> dict[str, Json]:
        redacted = {}
        for key, value in fields.items():
            name = self.text(key, place) if own or place.endswith(".properties") else key
            inner = f"{place}{'' if place.endswith(' ') else '.'}{name}"
            is_media = key == "data" and isinstance(value, str) and fields.get("type") != "text"
            # In a schema, a property may have the name of one of the protocol's fields.
            is_structure = STRUCTURE_FIELD.fullmatch(key) and (key == "usage" or not isinstance(value, dict))
            if not own and (is_media or is_structure):
                redacted[key] = value
                continue
            if not own and isinstance(value, str) and CREDENTIAL_FIELD.search(inner):
                redacted[key] = _WHOLE_FIELD.apply(value, partial(self._placeholder, inner))
                continue
            users = own or key in USERS_FIELDS or (key == "input" and isinstance(value, dict))
            redacted[name] = self._value(value, inner, users)
            if users and type(value) in (str, int, float) and redacted[name] == value:
                redacted[name] = self._by_key(key, value, inner)
        if redacted != fields and redacted.get("logprobs"):
            # These spell the text out again, a token at a time.
            redacted["logprobs"] = [] if isinstance(redacted["logprobs"], list) else None
        return redacted

    def _by_key(self, key: str, value: Json, place: str) -> Json:
        """Redact a value together with its key, because some rules know a value only by the key before it."""
        mark = '"' if isinstance(value, str) else ""
        before = f'"{key}": {mark}'
        with_key = self.text(f"{before}{value}{mark}", place)
        hidden = with_key.removeprefix(before).removesuffix(mark)
        return hidden if f"{before}{hidden}{mark}" == with_key and hidden != str(value) else value

    def _string(self, text: str, place: str) -> str:
        """Redact a string. The result is cached, because each request sends the whole history again."""
        if text not in self._strings:
            self._strings[text] = self._new_string(text, place)
        return self._strings[text]

    def _new_string(self, text: str, place: str) -> str:
        if re.match(r"data:[\w/+.-]+;base64,", text):
            return text
        if text.lstrip()[:1] in ("{", "["):
            # JSON inside a string, such as a call's arguments, hides values behind its escapes.
            with suppress(ValueError, RecursionError):
                content = json.loads(text)
                if (redacted := self._value(content, place, own=True)) != content:
                    spacing = None if '": ' in text else (",", ":")
                    text = json.dumps(redacted, ensure_ascii=text.isascii(), separators=spacing)
                return self.text(text, place, in_json=True)
        return self.text(text, place)


def _decode(model: str, token_ids: tuple[int, ...]) -> str:
    return encoding(identify(model).vocabulary).decode(token_ids)


def _anonymous(body: Json) -> Json:
    """The body without the fields that name an account or its end user. They cost no tokens."""
    if not isinstance(body, dict):
        return body
    hidden = {key: "<redacted>" for key in END_USER_FIELDS if isinstance(body.get(key), str)}
    return body | hidden | ({"metadata": _anonymous(body["metadata"])} if "metadata" in body else {})
