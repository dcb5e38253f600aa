"""What providers publish about their prompt caches, model by model."""

import re
from dataclasses import dataclass
from typing import Literal

from harness.wire.conversation import Conversation


@dataclass(frozen=True, slots=True)
class CacheRule:
    ends: Literal["at a step", "at the last message", "at a mark"]
    """Where a cached prefix can end."""
    minimum: int
    step: int = 1

    def __str__(self) -> str:
        if self.ends == "at a step":
            return f"OpenAI: any shared prefix from {self.minimum:,} tokens, in steps of {self.step:,}"
        if self.ends == "at the last message":
            return f"OpenAI's default mode: whole earlier prompts from {self.minimum:,} tokens"
        return f"Anthropic: up to a cache_control mark, from {self.minimum:,} tokens"


_OPENAI = {
    r"gpt-4o-2024-05-13|gpt-oss.*|.*(audio|realtime|search|transcribe|tts).*": None,
    r"gpt-5\.5(-.*)?": CacheRule("at a step", 2048, 2048),
    r"(gpt-4o|gpt-4\.[15]|gpt-5(\.[1-4])?|o[134])(-.*)?": CacheRule("at a step", 1024, 128),
    r"(gpt-5\.[6-9]|gpt-6(\.\d)?)(-.*)?": CacheRule("at the last message", 1024),
}
_CLAUDE_MINIMUM = {
    r"(opus|fable|mythos)-5|(fable|mythos)-5-1|(opus|sonnet|haiku)-5-5": 512,
    r"sonnet-(4|4-[056]|5)|opus-(4|4-[018])|3-[57]-sonnet|3-opus": 1024,
    r"opus-4-7|mythos-preview|3-(5-)?haiku": 2048,
    r"opus-4-[56]|haiku-4-5": 4096,
}


def cache_rule(request: Conversation) -> CacheRule | None:
    """None where no published rule is known for this model on this protocol."""
    name = re.sub(r"^(openai|azure|anthropic)[/:]", "", request.model.lower())
    if request.protocol in ("chat", "responses"):
        return next((rule for pattern, rule in _OPENAI.items() if re.fullmatch(pattern, name)), None)
    for pattern, minimum in _CLAUDE_MINIMUM.items():
        if re.fullmatch(rf"claude-({pattern})([-@]\d{{8}}|-latest)?", name.replace(".", "-")):
            return CacheRule("at a mark", minimum)
    return None
