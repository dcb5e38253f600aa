"""Counts a request or a reply. A request's count says what it is made of, and whether it is an estimate."""

from dataclasses import dataclass, field
from functools import partial
from weakref import ref

from harness.tokens.attachments import ESTIMATE_REASONS, attachment_segment
from harness.tokens.layouts.claude import claude_call_tokens, lay_out_for_claude
from harness.tokens.layouts.gemini.prompt import gemini_call_tokens, lay_out_for_gemini
from harness.tokens.layouts.openai.prompt import lay_out_for_openai
from harness.tokens.layouts.openai.turns import PARALLEL, write_parallel_calls
from harness.tokens.layouts.turns import Prompt, Turn, write_content
from harness.tokens.model_families import Model, identify
from harness.tokens.segments import Segment
from harness.tokens.text import tokens_in
from harness.wire.conversation import COMPACTION, SYSTEM_ROLES, Conversation, Reply
from harness.wire.protocols import PROTOCOLS
from harness.wire.providers import ANTHROPIC

# ` to=`, the content type, and the marks around the arguments.
_CALL = 6
_END = 1
# The headers of a reasoning model's thought and of what follows it.
_CHANNELS = 9


@dataclass(frozen=True, slots=True)
class Count:
    total: int
    system: int
    """The system and developer text alone."""
    tool_schemas: int
    """What the tool definitions add: the total, less the total of the same request without them."""
    estimated_because: tuple[str, ...] = ()
    segments: tuple[Segment, ...] = field(default=(), repr=False)
    """The prompt in the provider's order. Their tokens add up to the total."""

    @property
    def estimate(self) -> bool:
        return bool(self.estimated_because)


# By the identity of a request that is still in use. The rules of `check` each ask for the same counts.
_counts: dict[int, tuple[ref[Conversation], Count]] = {}


def count_request(conversation: Conversation) -> Count:
    key = id(conversation)
    if key not in _counts:
        _counts[key] = ref(conversation, partial(_counts.pop, key)), _count(conversation)
    return _counts[key][1]


def _count(conversation: Conversation) -> Count:
    model = identify(conversation.model)
    prompt = _lay_out(conversation, model)
    segments = (*(attachment_segment(each, model) for each in conversation.attachments), *prompt.segments)
    if prompt.estimate_reasons:
        segments = _without_compacted(segments, conversation, model)
    reasons = [*_estimate_reasons(conversation, model), *prompt.estimate_reasons]
    return Count(
        total=sum([segment.tokens for segment in segments]),
        system=sum([segment.tokens for segment in segments if segment.kind == "system text"]),
        tool_schemas=sum([segment.tokens for segment in segments if segment.kind == "tool schemas"]),
        estimated_because=tuple(dict.fromkeys(reasons)),
        segments=segments,
    )


def _without_compacted(
    segments: tuple[Segment, ...], request: Conversation, model: Model
) -> tuple[Segment, ...]:
    """Drop the messages before the last compaction, as providers do. OpenAI keeps the user's."""
    messages = request.messages
    holding = (
        i for i, message in enumerate(messages) for each in message.attachments if each.source == COMPACTION
    )
    if not (last := max(holding, default=0)):
        return segments
    kept = SYSTEM_ROLES if model.is_claude else (*SYSTEM_ROLES, "user")
    return tuple(
        each
        for each in segments
        if each.message is None or each.message >= last or messages[each.message].role in kept
    )


def _lay_out(conversation: Conversation, model: Model) -> Prompt:
    if not conversation.embeds:
        other = lay_out_for_gemini if model.is_gemini else lay_out_for_openai
        return (lay_out_for_claude if model.is_claude else other)(conversation, model)
    inputs, prompt = Turn(0, conversation.messages, current=True), Prompt([], [])
    for index, message in enumerate(inputs.messages):
        prompt.segments.extend(write_content(inputs, index, model))
        if message.token_ids:
            prompt.segments.append(
                Segment("attachment", str(message.token_ids), len(message.token_ids), index)
            )
        prompt.estimate_reasons.extend(ESTIMATE_REASONS[each.kind] for each in message.attachments)
    return prompt


def _estimate_reasons(conversation: Conversation, model: Model) -> list[str]:
    reasons = [model.estimate_reason] if model.estimate_reason else []
    if PROTOCOLS[conversation.protocol].provider is ANTHROPIC and not reasons:
        reasons.append("a gateway translates it for a model that does not speak Anthropic's protocol")
    if conversation.previous_response_id:
        reasons.append("the history behind previous_response_id is billed too, and is not counted")
    return reasons + [ESTIMATE_REASONS[each.kind] for each in conversation.attachments]


def count_reply(reply: Reply, model: str) -> int:
    """The visible tokens of a reply, as Chat Completions bills them. Hidden reasoning comes on top."""
    known = identify(model)
    tokens = tokens_in(reply.text, known)
    if known.is_claude or known.is_gemini:
        call_tokens = claude_call_tokens if known.is_claude else gemini_call_tokens
        return tokens + sum(call_tokens(call, known) for call in reply.calls)
    tokens += _CHANNELS if known.has_channels else 0
    if not reply.calls:
        return tokens if known.has_channels else tokens + _END
    if len(reply.calls) == 1:
        recipient, arguments = f"functions.{reply.calls[0].name}", reply.calls[0].arguments
    else:
        recipient, arguments = PARALLEL, write_parallel_calls(reply.calls)
    return tokens + _CALL + tokens_in(recipient, known) + tokens_in(arguments, known)
