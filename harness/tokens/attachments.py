"""Estimates the tokens of images, audio, files and other input that is not text."""

import hashlib
import math
import re

from harness.tokens.documents import document_tokens
from harness.tokens.images import image_tokens
from harness.tokens.model_families import Model, identify
from harness.tokens.segments import Segment
from harness.tokens.text import tokens_in
from harness.wire.conversation import Attachment, AttachmentKind, Conversation

ESTIMATE_REASONS: dict[AttachmentKind, str] = {
    "image": "it holds an image",
    "audio": "it holds audio",
    "file": "it holds a file",
    "reasoning": "it holds hidden reasoning",
    "special tool": "it offers a hosted, custom or deferred tool",
    "stored input": "it refers to input that the provider keeps",
    "other": "it holds content of a kind that is not known",
}

# Round figures for what cannot be sized at all. They only keep such input from counting as nothing.
_UNKNOWN_SIZE = 100

# A second of 16-bit speech in a WAV file, and of other sound at 128 kbit/s.
_BASE64_OF_WAV, _BASE64_OF_SOUND = 42_667, 21_333
_WAV = "UklGR"
# Anthropic publishes the first three, and the others are from bills. Its prompt about tools comes on top.
_CLAUDE_HOSTED_TOOLS = {
    "bash": 245,
    "text_editor": 700,
    "computer": 1215,
    "memory": 1070,
    "tool_search": 190,
    "web_search": 1600,
}
_UNKNOWN_TOOL = 500
# From Opus 4.7 on, the same text has more tokens.
_NEWER_CLAUDE = 1.4


def attachment_segment(attachment: Attachment, model: Model, message: int | None = None) -> Segment:
    return Segment("attachment", _label(attachment), max(1, _tokens(attachment, model)), message)


def audio_tokens(request: Conversation) -> int:
    """The part of the request's count that is audio, which has a price of its own."""
    attached = (each for message in request.messages if message.attachments for each in message.attachments)
    return sum(_tokens(each, identify(request.model)) for each in attached if each.kind == "audio")


def _label(attachment: Attachment) -> str:
    content = (attachment.data + attachment.text).encode("utf-8", "replace")
    digest = hashlib.sha256(content).hexdigest()[:12] if content else ""
    return f"[{' '.join(filter(None, (attachment.kind, attachment.source, digest)))}]"


def _tokens(attachment: Attachment, model: Model) -> int:
    readable, size = tokens_in(attachment.text, model), len(attachment.data)
    match attachment.kind:
        case "image":
            return image_tokens(attachment, model)
        case "audio":
            seconds = size / (_BASE64_OF_WAV if attachment.data.startswith(_WAV) else _BASE64_OF_SOUND)
            return math.ceil(seconds * (32 if model.is_gemini else 10)) or _UNKNOWN_SIZE
        case "file":
            return document_tokens(attachment, model)
        case "special tool" if attachment.source == "deferred":
            return 1
        case "special tool" if attachment.source not in ("custom", "namespace"):
            return max(readable, _hosted_tool_tokens(attachment.source, model))
        case _ if size:
            # Encrypted reasoning grows with its text, inside an envelope. These are lengths in base64.
            envelope, token = (300, 5) if model.is_claude else (120, 4.9) if model.is_gemini else (900, 7)
            return max(readable, int((size - envelope) / token))
        case _:
            return readable or _UNKNOWN_SIZE


def _hosted_tool_tokens(tool: str, model: Model) -> int:
    """The text that a provider adds for a tool that it defines itself, without what that tool fetches."""
    if model.is_claude:
        sizes = (size for name, size in _CLAUDE_HOSTED_TOOLS.items() if tool.startswith(name))
        tokens = next(sizes, _UNKNOWN_TOOL)
        return round(tokens * _NEWER_CLAUDE) if model.family == "claude-4.7" else tokens
    # Google reports such tools apart from the prompt, and OpenAI's search models do not bill theirs.
    return 0 if model.is_gemini or re.search(r"-search-(preview|api)", model.name) else _UNKNOWN_TOOL
