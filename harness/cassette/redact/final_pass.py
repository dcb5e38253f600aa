"""Finishes the redaction of a run's traffic before it is stored, when all of its secrets are known."""

import json
import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from secrets import token_hex

from harness.cassette.match.mask import PLACEHOLDER, mask
from harness.cassette.match.request_key import KeyCache, ignoring
from harness.cassette.model import Cassette, Interaction
from harness.cassette.redact.existing_cassette import redact_cassette
from harness.cassette.redact.redactor import Redactor
from harness.secrets.find_repeats import contexts_of
from harness.wire.conversation import Json, WireError
from harness.wire.protocols import read_request

_WORD = re.compile(r"[\w-]{8,}")
_JUMBLED = re.compile(r"[A-Za-z]\d+[A-Za-z]|[a-z][A-Z][a-z]?[A-Z]")


def ready_to_store(
    cassette: Cassette, redactor: Redactor, ignore: Sequence[re.Pattern[str]] = (), salt: str | None = None
) -> Cassette:
    """Hide each secret in the calls before it was found too, and note how `check` can recognise values."""
    assert cassette.metadata
    hidden = redact_cassette(cassette, redactor, "the recording") if redactor.known else cassette
    contexts = list(cassette.metadata.secret_contexts)
    for old, new in zip(cassette.interactions, hidden.interactions, strict=True):
        if old.sent != new.sent:
            for before, after in zip(_texts(old.request), _texts(new.request), strict=False):
                contexts += contexts_of(
                    set(PLACEHOLDER.findall(after)) - set(PLACEHOLDER.findall(before)), after
                )
    fingerprints = redactor.placeholders.fingerprints(
        _telling_apart(hidden.interactions, ignore), salt or token_hex(8)
    )
    notes = {"secret_contexts": tuple(dict.fromkeys(contexts)), "fingerprints": fingerprints}
    return replace(hidden, metadata=cassette.metadata.model_copy(update=notes))


def _texts(body: str) -> Iterator[str]:
    def within(value: Json) -> Iterator[str]:
        if isinstance(value, dict | list):
            for item in value.values() if isinstance(value, dict) else value:
                yield from within(item)
        else:
            yield str(value)

    try:
        return within(json.loads(body))
    except (ValueError, RecursionError):
        return iter([body])


def _telling_apart(interactions: Sequence[Interaction], ignore: Sequence[re.Pattern[str]]) -> set[str]:
    """The placeholders that differ between requests that are equal apart from ids, dates and these."""
    keys, without_ignored = KeyCache(str), ignoring(ignore)
    alike: dict[Hashable, list[list[str]]] = defaultdict(list)
    pieces = set[str]().union(*(each.pieces for each in interactions))
    with_placeholder = {piece for piece in pieces if "<redacted:" in piece}
    for each in interactions:
        if each.protocol and not with_placeholder.isdisjoint(each.pieces):
            with suppress(WireError):
                request = without_ignored(read_request(each.protocol, each.sent))
                key = keys.key_of(request)
                lines = (*key.definitions, *key.messages)
                alike[request.model, *map(_without_ids, lines)].append(PLACEHOLDER.findall("".join(lines)))
    places = (set(place) for requests in alike.values() for place in zip(*requests, strict=False))
    return {placeholder for place in places if len(place) > 1 for placeholder in place}


@lru_cache(maxsize=8192)
def _without_ids(text: str) -> str:
    return _WORD.sub(lambda word: "<id>" if _JUMBLED.search(word[0]) else word[0], mask(text))
