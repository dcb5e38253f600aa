"""Keeps a conversation in a conversational Flow, which `@persist` saves to SQLite."""

from typing import Any

from crewai import LLM, Agent
from crewai.flow import ConversationConfig, ConversationState, Flow, listen, persist
from crewai.lite_agent_output import LiteAgentOutput
from crewai.tools import BaseTool
from crewai.utilities.pydantic_schema_utils import create_model_from_schema
from crewai.utilities.types import LLMMessage
from pydantic_core import to_jsonable_python

from agent import GatewayTool, build_agent
from flow_store import flow_store
from model import build_model
from tare_adapter import Tool
from tare_conversation import Turn

_models: dict[str, LLM] = {}


def respond(turn: Turn) -> str:
    agent, store = chat_agent(turn), flow_store(turn)

    @ConversationConfig(trace_scope="turn")
    class Chat(Flow[ConversationState]):
        def route_turn(self, context: dict[str, Any]) -> str:
            return "assist"

        @listen("assist")
        @persist(store)
        def handle_assist(self) -> str:
            reply = kickoff(agent, self.conversation_messages).raw
            self.append_assistant_message(reply)
            return reply

    return str(Chat(persistence=store).handle_turn(turn.task, session_id=str(turn.conversation)))


def chat_agent(turn: Turn) -> Agent:
    if turn.model not in _models:
        _models[turn.model] = build_model(turn)
    return build_agent(turn, [_declare_tool(tool) for tool in turn.tools], _models[turn.model])


def kickoff(agent: Agent, messages: list[LLMMessage]) -> LiteAgentOutput:
    result = agent.kickoff(messages)
    assert isinstance(result, LiteAgentOutput)
    return result


class _JsonTool(GatewayTool):
    def _run(self, /, **arguments: Any) -> str:
        # CrewAI hands over a string with a format, such as a date, as a Python object.
        return super()._run(**to_jsonable_python(arguments))


def _declare_tool(tool: Tool) -> BaseTool:
    schema = create_model_from_schema(tool.parameters)
    return _JsonTool(name=tool.name, description=tool.description, args_schema=schema, url=tool.url)
