"""Keeps a conversation as the agent's state in a JSON file, which each turn loads and saves."""

import asyncio
import json
from typing import Any

from autogen_agentchat.agents import AssistantAgent
from autogen_core import CancellationToken
from autogen_core.models import ChatCompletionClient
from autogen_core.tools import BaseTool
from autogen_core.utils import schema_to_pydantic_model
from pydantic import BaseModel

from model import build_model
from tare_adapter import Tool
from tare_conversation import Turn
from workbench import SchemaWorkbench

_clients: dict[str, ChatCompletionClient] = {}


async def respond(turn: Turn) -> str:
    file = turn.state_dir / "state.json"
    agent = _build_agent(turn)
    with turn.saving():
        if file.exists():
            await agent.load_state(json.loads(file.read_text(encoding="utf-8")))
    result = await agent.run(task=turn.task)
    with turn.saving():
        file.write_text(json.dumps(await agent.save_state()), encoding="utf-8")
    return result.messages[-1].to_text()


def _build_agent(turn: Turn) -> AssistantAgent:
    if turn.model not in _clients:
        _clients[turn.model] = build_model(turn)
    tools: dict[str, Any] = (
        {"workbench": SchemaWorkbench(turn.tools)}
        if turn.variant == "workbench"
        else {"tools": [ConvertedTool(tool) for tool in turn.tools]}
    )
    return AssistantAgent(
        "assistant",
        model_client=_clients[turn.model],
        system_message=turn.instructions or None,
        **tools,
        **turn.limit("max_tool_iterations"),
    )


# AutoGen 0.7.5 bounds the result type by BaseModel, although its own FunctionTool returns text too.
class ConvertedTool(BaseTool[BaseModel, str]):  # type: ignore[type-var]
    """Its arguments go through AutoGen's converter, as those of its own McpToolAdapter do."""

    def __init__(self, tool: Tool) -> None:
        super().__init__(schema_to_pydantic_model(tool.parameters), str, tool.name, tool.description)
        self._tool = tool

    async def run(self, args: BaseModel, cancellation_token: CancellationToken) -> str:
        return await asyncio.to_thread(self._tool.call, args.model_dump(mode="json", exclude_unset=True))
