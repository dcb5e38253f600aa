"""Keeps all of a conversation: each turn's `result.messages` go to a JSON file, and on to the next turn."""

import json

from crewai import BaseLLM
from crewai.events import LLMStreamChunkEvent, crewai_event_bus
from crewai.hooks import LLMCallHookContext, register_before_llm_call_hook
from crewai.llms.cache import CACHE_BREAKPOINT_KEY

import tare_adapter
from chat import chat_agent, kickoff
from tare_conversation import Turn, converse
from tare_model_protocol import PROTOCOL

_chunks: list[str] = []
"""The text of the model's latest reply."""


def respond(turn: Turn) -> str:
    file = turn.state_dir / "messages.json"
    agent = chat_agent(turn)
    assert isinstance(agent.llm, BaseLLM)
    agent.llm.stream = True
    with turn.saving():
        history = json.loads(file.read_text(encoding="utf-8")) if file.exists() else []
    _chunks.clear()
    result = kickoff(agent, [*history, {"role": "user", "content": turn.task}])
    # Its event handlers would otherwise run during the save, and count towards its time.
    crewai_event_bus.flush()
    with turn.saving():
        # Each kickoff adds the system message and its cache breakpoints anew.
        kept = [
            {key: value for key, value in message.items() if key != CACHE_BREAKPOINT_KEY}
            for message in result.messages
            if message["role"] != "system"
        ]
        if kept[-1]["role"] != "assistant":
            # An agent with no tools leaves its reply out of them.
            kept.append({"role": "assistant", "content": result.raw})
        file.write_text(json.dumps(kept), encoding="utf-8")
    return result.raw


@crewai_event_bus.on(LLMStreamChunkEvent)
def collect_text(source: object, event: LLMStreamChunkEvent) -> None:
    if event.tool_call is None:
        _chunks.append(event.chunk)


def restore_text(context: LLMCallHookContext) -> None:
    """Put back what the model wrote beside its latest tool calls, which CrewAI leaves out."""
    text, messages = "".join(_chunks), context.messages
    _chunks.clear()
    calls = [place for place, message in enumerate(messages) if message.get("tool_calls")]
    if not (text.strip() and calls):
        return
    if PROTOCOL == "messages":
        # Its Anthropic client drops the content of a message with calls. The API joins the two messages.
        messages.insert(calls[-1], {"role": "assistant", "content": text})
    else:
        messages[calls[-1]]["content"] = text


register_before_llm_call_hook(restore_text)
converse(tare_adapter.start(), respond)
