"""Takes secrets and the user's private text out of requests and replies, and leaves stable placeholders."""

import base64
import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from typing import TypeVar
from urllib.parse import quote, unquote, unquote_plus, urlsplit

from harness.cassette.match.mask import PLACEHOLDER
from harness.cassette.match.request_key import message_text
from harness.cassette.model import CassetteMetadata
from harness.cassette.redact.placeholders import Placeholders
from harness.cassette.redact.rules import SECRET, Rule, literal_secret
from harness.secrets.find_repeats import Context, KnownSecrets, values_between
from harness.secrets.hide import hide_secrets
from harness.secrets.names import is_secret_field, is_secret_parameter, kind_of
from harness.secrets.secret_part import Found, is_distinctive
from harness.tokens.model_families import identify
from harness.tokens.vocabulary import encoding
from harness.wire import EMBEDDING_PROTOCOLS
from harness.wire.aws_signature import read_signature
from harness.wire.conversation import Conversation, Json, ProtocolName, WireError
from harness.wire.deduplicated_json import SplitJson, split_json
from harness.wire.message_cache import SharedItem, parse_request, write_request
from harness.wire.protocols import PROTOCOLS, Payload, as_stream_like, whole_body
from harness.wire.providers import without_accounts
from harness.wire.redaction_keys import (
    CACHE_KEY_FIELD,
    CREDENTIAL_FIELD,
    END_USER_FIELDS,
    RESOURCE_FIELD,
    STRUCTURE_FIELD,
    TOOL_DATA_FIELD,
    USERS_FIELDS,
)
from harness.wire.validate import from_base64

_CREDENTIAL = re.compile(r"authorization|cookie|key|token|secret|organization|project|account|workspace")
_SHORTEST_CREDENTIAL = 8
_WHOLE_FIELD = Rule(SECRET, re.compile(".+", re.DOTALL), "a credential")
_CACHE_KEY = Rule("cache-key", _WHOLE_FIELD.pattern)
_FORM = re.compile(r"[\w.%\[\]-]+=[^\s&]*(?:&[\w.%\[\]-]+(?:=[^\s&]*)?)*")
_MEDIA = re.compile(r"data:[\w/+.-]+;base64,")
# With more new secrets than this, to redact every text again is quicker than to search each for them.
_FEW_SECRETS = 20

Result = TypeVar("Result")
Body = TypeVar("Body", bound=str | SplitJson)


class _Prompt:
    """The redacted request whose reply is being redacted."""

    def __init__(self, request: Conversation) -> None:
        self._request = request

    @cached_property
    def text(self) -> str:
        return "\n".join(map(message_text, self._request.messages)).lower()


class Redactor:
    """Replaces each value with a stable, numbered placeholder. Unlike a hash, the number reveals nothing.

    The rules go first. `hide_secrets` then reads what they left, so it does the same to a new request
    as to one in a cassette that only the rules have seen.
    """

    def __init__(self, rules: Sequence[Rule]) -> None:
        self.secrets: dict[str, str] = {}
        """By placeholder, what each likely secret looked like and where it first stood."""
        self._rules = list(rules)
        self.placeholders = Placeholders()
        self.known = KnownSecrets()
        """The secrets found so far that are hidden wherever they stand."""
        self._contexts: Sequence[Context] = ()
        self._prompt: _Prompt | None = None
        self._redacted: dict[tuple[str, bool], str] = {}
        self._strings: dict[str, str] = {}
        self._scanned: dict[str, str] = {}
        self._items: dict[tuple[str, bool], dict[str, Json]] = defaultdict(dict)
        """By its list and its text, each message of a request once it is redacted. None if it stays."""
        self._newly_known: list[str] = []

    def begin_replay(self, metadata: CassetteMetadata, in_replies: Iterable[str]) -> None:
        """Go on from a cassette to a run of its program, which must find each secret at the same point."""
        self.placeholders.begin_replay(metadata.fingerprints, in_replies)
        self.known = KnownSecrets()
        self._redacted = {key: hidden for key, hidden in self._redacted.items() if hidden == key[0]}
        self._strings, self._scanned = (
            {text: hidden for text, hidden in cache.items() if hidden == text}
            for cache in (self._strings, self._scanned)
        )
        for field, items in self._items.items():
            self._items[field] = {text: None for text, hidden in items.items() if hidden is None}

    def expect_secrets(self, contexts: Sequence[Context]) -> None:
        """From now on, take what stands in these contexts for a secret."""
        self._contexts = contexts

    def learn(self, headers: Mapping[str, str]) -> None:
        """From now on, hide the credentials and account ids in these headers wherever they stand."""
        for name, header in headers.items():
            name = name.lower()
            if signature := read_signature({name: header}):
                # The rest is new in each request, and stands nowhere else.
                self.hide(signature.key_id, "the key's id in a signature")
            elif _CREDENTIAL.search(name) and not re.search("limit|idempotency", name):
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
            self._items.clear()

    def document(self, text: str, place: str) -> str:
        """Redact a body that is in no provider's protocol: JSON, a form or any text."""
        if _FORM.fullmatch(text):
            return self._everywhere(lambda: self._parameters(text, place))
        return self._everywhere(lambda: self._scan(self._string(text, place), place))

    def url(self, url: str, place: str) -> str:
        """The URL without its user info, and with placeholders for the secrets in its other parts."""
        try:
            parts = urlsplit(url)
        except ValueError:
            return self.text(url, place)
        user, _, host = parts.netloc.rpartition("@")
        if password := unquote(user.partition(":")[2]):
            self.hide_word(password)
        # Some paths are secret only on one host, such as a webhook's.
        address = unquote(host + parts.path, errors="replace")
        hidden = self.text(address, place)
        host, slash, path = (
            _escaped(hidden, "/:@,=+[]") if PLACEHOLDER.search(hidden) else host + parts.path
        ).partition("/")
        return parts._replace(
            netloc=host if parts.netloc else "",
            path=slash + path if parts.netloc else host + slash + path,
            query=self._parameters(parts.query, place),
            fragment=self._parameters(parts.fragment, place),
        ).geturl()

    def path(self, path: str) -> str:
        """Redact a URL's path. Placeholders lose their numbers, so that the path matches in every run."""
        plain = unquote(path)
        hidden = self.text(plain, "a request's path")
        return path if hidden == plain else quote(PLACEHOLDER.sub("redacted", hidden))

    def request(self, protocol: ProtocolName | None, text: Body, place: str) -> Body | str:
        """Redact a request's body, with text in place of token ids, so that the rules can see it."""
        # LangChain tokenizes what it embeds. Ids that are not of the model's vocabulary stay as they are.
        if protocol and protocol in EMBEDDING_PROTOCOLS:
            decoded = str(text)
            with suppress(WireError, KeyError, OverflowError):
                decoded = PROTOCOLS[protocol].decode_token_ids(decoded, _decode)
            return self.body(decoded, place)
        if not (split := split_json(text)).is_object:
            return self.body(str(text), place)
        redacted = self._protocol_body(content := parse_request(split), place)
        if redacted == content:
            return text
        return write_request(redacted, only_ascii=all(map(str.isascii, split.pieces)))

    def body(self, text: str, place: str) -> str:
        """Redact a body in a provider's protocol. If nothing is redacted, the text comes back unchanged."""
        try:
            content = json.loads(text)
        except (ValueError, RecursionError):
            return self.text(text, place)
        redacted = self._protocol_body(content, place)
        return text if redacted == content else json.dumps(redacted, ensure_ascii=text.isascii())

    def payload(self, payload: Payload, request: Conversation | None, place: str) -> Payload:
        """Redact a reply. A stream is joined first, because a value can be split between its events."""
        self._prompt = _Prompt(request) if request else None
        try:
            return self._payload(payload, request, place)
        finally:
            self._prompt = None

    def _payload(self, payload: Payload, request: Conversation | None, place: str) -> Payload:
        if not (request and payload.ok and payload.streamed):
            return replace(payload, body=self.body(payload.body, place))
        whole = whole_body(request.protocol, payload)
        redacted = self._protocol_body(whole, place)
        if redacted == whole and all(
            rule.what and not rule.pattern.search(payload.body) for rule in self._rules
        ):
            return payload
        return as_stream_like(payload, redacted, request)

    def text(self, text: str, place: str = "") -> str:
        return self._everywhere(lambda: self._scan(self._by_rules(text, place), place))

    def _by_rules(self, text: str, place: str, in_json: bool = False) -> str:
        if (text, in_json) not in self._redacted:
            redacted, placeholder = text, partial(self._placeholder, place)
            lowered = text.lower()
            for rule in self._rules:
                if not rule.keywords or any(keyword in lowered for keyword in rule.keywords):
                    redacted = rule.apply(redacted, placeholder, in_json)
            self._redacted[text, in_json] = redacted
        return self._redacted[text, in_json]

    def value_of(self, text: str) -> str:
        """The text with the real values in place of the placeholders that this redactor made."""
        return self.placeholders.value_of(text)

    def reserve(self, text: str) -> None:
        """Keep the numbers of the placeholders in a recorded text from going to other values."""
        self.placeholders.reserve(text)

    def _placeholder(self, place: str, rule: Rule, value: str) -> str:
        if rule.what:
            self.hide_word(self.value_of(value), is_password="password" in rule.what.lower())
        if not (made := self.placeholders.get(rule.name, value)):
            made = self.placeholders.make(rule.name, value)
            if rule.what:
                self.secrets[made] = f"{rule.what} in {place}"
        return made

    def _secret(self, place: str, value: str, found: Found) -> str:
        if self._prompt and not is_distinctive(value, found.is_password):
            # A plain word in a reply is an argument that a tool needs, unless the request hid it too.
            hidden = self.placeholders.get(SECRET, value)
            was_hidden = hidden and hidden in self._prompt.text
            if not was_hidden and (not found.is_password or _holds_word(self._prompt.text, value.lower())):
                return value
        self.hide_word(self.value_of(value), found.is_password)
        return self._placeholder(place, replace(_WHOLE_FIELD, what=found.what), value)

    def hide_word(self, secret: str, is_password: bool = True) -> None:
        """From now on, hide this secret wherever it stands as a whole word, unless it is a common one."""
        if is_distinctive(secret, is_password) and (part := self.known.add(secret)):
            self._newly_known.append(part)

    def _everywhere(self, redact: Callable[[], Result]) -> Result:
        """Redact, and do so again if that found a new secret, which may also stand further up."""
        result = redact()
        if not self._newly_known:
            return result
        parts, self._newly_known = self._newly_known, []
        self._items.clear()
        self._scanned = {
            text: hidden
            for text, hidden in (self._scanned.items() if len(parts) <= _FEW_SECRETS else ())
            if not any(part in hidden for part in parts)
        }
        return redact()

    def _scan(self, text: str, place: str) -> str:
        if self._prompt is None and text in self._scanned:
            return self._scanned[text]
        if _MEDIA.match(text):
            return text
        for context in () if self._prompt else self._contexts:
            for value in values_between(context, text):
                self.hide_word(value)
        hidden = hide_secrets(text, partial(self._secret, place), self.known.find)
        if self._prompt is None:
            self._scanned[text] = hidden
        return hidden

    def _scan_field(self, key: str, value: Json, place: str) -> Json:
        """Redact a field that is the user's, such as a tool's arguments or a schema's default."""
        owner = place.rpartition(".")[2]
        name = owner if is_secret_field(owner) and key != "enum" else key
        written = json.dumps({name: value})
        hidden = self._scan(written, place)
        return value if hidden == written else next(iter(json.loads(hidden).values()))

    def _parameters(self, encoded: str, place: str) -> str:
        """Redact a query or a form. A parameter with nothing to hide stays as it was written."""
        pairs = []
        for pair in encoded.split("&"):
            written_name, sign, written = pair.partition("=")
            name, value = (unquote_plus(each, errors="replace") for each in (written_name, written))
            if value and is_secret_parameter(name) and not PLACEHOLDER.fullmatch(value):
                hidden = self._by_rules(value, place)
                if not PLACEHOLDER.fullmatch(hidden):
                    what = f"the value of the parameter {name}"
                    found = Found(0, len(hidden), what, kind_of(name) == "password")
                    hidden = self._secret(place, hidden, found)
            else:
                hidden = self._scan(self._string(value, place), place)
            # Some rules know a value only by the name before it.
            labelled = self._by_rules(f"{name}{sign}{hidden}", place)
            labelled = labelled if sign else self._scan(labelled, place)
            pairs.append(_escaped(labelled, "=[]") if PLACEHOLDER.search(labelled) else pair)
        return "&".join(pairs)

    def _protocol_body(self, content: Json, place: str) -> Json:
        key = content.get(CACHE_KEY_FIELD) if isinstance(content, dict) else None
        if isinstance(key, str) and not key.startswith("<redacted"):
            # Numbered, because calls with different keys share no cache.
            content = content | {CACHE_KEY_FIELD: self._placeholder(place, _CACHE_KEY, key)}
        return self._everywhere(lambda: self._value(_anonymous(content), f"{place}, at ", own=False))

    def _value(self, value: Json, place: str, own: bool) -> Json:
        """Redact JSON. `own` is set inside a tool's arguments, where every key and number is the user's."""
        if isinstance(value, list):
            if value and isinstance(value[0], SharedItem):
                return self._shared_items(value, place, own)
            return [self._value(item, f"{place}[{index}]", own) for index, item in enumerate(value)]
        if isinstance(value, dict):
            return self._fields(value, place, own)
        if isinstance(value, str):
            return self._string(value, place) if own else self._scan(self._string(value, place), place)
        if (
            own
            and type(value) in (int, float)
            and (hidden := self._by_rules(str(value), place)) != str(value)
        ):
            return hidden
        return value

    def _shared_items(self, items: list[Json], place: str, own: bool) -> list[Json]:
        """Redact a request's messages or tools, of which most were in an earlier request."""
        known, redacted = self._items[place.rpartition(", at ")[2], own], []
        for index, item in enumerate(items):
            if not isinstance(item, SharedItem):
                redacted.append(self._value(item, f"{place}[{index}]", own))
                continue
            if item.text not in known:
                hidden = self._value(item, f"{place}[{index}]", own)
                known[item.text] = None if hidden == item else hidden
            redacted.append(known[item.text] or item)
        return redacted

    def _fields(self, fields: dict[str, Json], place: str, own: bool) -> dict[str, Json]:
        redacted: dict[str, Json] = {}
        for key, value in fields.items():
            name = self._by_rules(key, place) if own or place.endswith(".properties") else key
            inner = f"{place}{'' if place.endswith(' ') else '.'}{name}"
            is_media = key == "data" and isinstance(value, str) and fields.get("type") != "text"
            # In a schema, a property may have the name of one of the protocol's fields.
            is_structure = STRUCTURE_FIELD.fullmatch(key) and (
                key.startswith("usage") or not isinstance(value, dict)
            )
            if not own and isinstance(value, str):
                if RESOURCE_FIELD.fullmatch(key):
                    value = without_accounts(value)
                elif key == "body" and place.endswith("input.invokeModel"):
                    redacted[key] = self._in_base64(value, inner)
                    continue
            if not own and (is_media or is_structure):
                redacted[key] = value
                continue
            if not own and isinstance(value, str) and CREDENTIAL_FIELD.search(inner):
                redacted[key] = _WHOLE_FIELD.apply(value, partial(self._placeholder, inner))
                continue
            users = own or key in USERS_FIELDS or (key == "input" and isinstance(value, dict))
            users = users or (key in ("args", "response", "json") and bool(TOOL_DATA_FIELD.search(inner)))
            redacted[name] = self._value(value, inner, users)
            if users and type(value) in (str, int, float) and redacted[name] == value:
                redacted[name] = self._by_key(key, value, inner)
            if users and not own:
                redacted[name] = self._scan_field(name, redacted[name], place)
        if redacted != fields and redacted.get("logprobs"):
            # These spell the text out again, a token at a time.
            redacted["logprobs"] = [] if isinstance(redacted["logprobs"], list) else None
        if redacted != fields:
            redacted.pop("logprobsResult", None)
        return redacted

    def _in_base64(self, encoded: str, place: str) -> str:
        """Redact the request that Bedrock's endpoint for counting tokens takes in base64."""
        try:
            text = from_base64(encoded, place).decode(errors="replace")
        except WireError:
            return self.text(encoded, place)
        return base64.b64encode(self.body(text, place).encode(errors="replace")).decode()

    def _by_key(self, key: str, value: Json, place: str) -> Json:
        """Redact a value together with its key, because some rules know a value only by the key before it."""
        mark = '"' if isinstance(value, str) else ""
        before = f'"{key}": {mark}'
        with_key = self._by_rules(f"{before}{value}{mark}", place)
        hidden = with_key.removeprefix(before).removesuffix(mark)
        return hidden if f"{before}{hidden}{mark}" == with_key and hidden != str(value) else value

    def _string(self, text: str, place: str) -> str:
        """Redact a string. The result is cached, because each request sends the whole history again."""
        if text not in self._strings:
            self._strings[text] = self._new_string(text, place)
        return self._strings[text]

    def _new_string(self, text: str, place: str) -> str:
        if _MEDIA.match(text):
            return text
        if text.lstrip()[:1] in ("{", "["):
            # JSON inside a string, such as a call's arguments, hides values behind its escapes.
            with suppress(ValueError, RecursionError):
                content = json.loads(text)
                if (redacted := self._value(content, place, own=True)) != content:
                    spacing = None if '": ' in text else (",", ":")
                    text = json.dumps(redacted, ensure_ascii=text.isascii(), separators=spacing)
                return self._by_rules(text, place, in_json=True)
        return self._by_rules(text, place)


def _holds_word(text: str, word: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(word)}(?!\w)", text))


def _escaped(text: str, safe: str) -> str:
    """The text for a URL, with its placeholders left readable."""
    pieces = re.split(f"({PLACEHOLDER.pattern})", text)
    return "".join(
        piece if index % 2 else quote(piece, safe, errors="replace") for index, piece in enumerate(pieces)
    )


def _decode(model: str, token_ids: tuple[int, ...]) -> str:
    return encoding(identify(model).vocabulary).decode(token_ids)


def _anonymous(body: Json) -> Json:
    """The body without the fields that name an account or its end user. They cost no tokens."""
    if not isinstance(body, dict):
        return body
    hidden = {key: "<redacted>" for key in END_USER_FIELDS if isinstance(body.get(key), str)}
    return body | hidden | ({"metadata": _anonymous(body["metadata"])} if "metadata" in body else {})
