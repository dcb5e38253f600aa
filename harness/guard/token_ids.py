"""Turns an embedding request's token ids back into text, in which rules and masks can see what it holds."""

import json
from contextlib import suppress

from harness.tokens.model_families import identify
from harness.tokens.vocabulary import encoding
from harness.wire.conversation import WireError
from harness.wire.protocols import read_request


def decode_token_ids(body: str) -> str:
    """LangChain tokenizes what it embeds. Ids that are not of the model's vocabulary stay as they are."""
    with suppress(WireError, KeyError, OverflowError):
        request = read_request("embeddings", body)
        if any(message.token_ids for message in request.messages):
            decode = encoding(identify(request.model).vocabulary).decode
            texts = [decode(message.token_ids) or message.text for message in request.messages]
            return json.dumps(json.loads(body) | {"input": texts})
    return body
