"""Keeps a conversation in a Memory on SQLite or, as a variant, in the agent's serialised Context."""

import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any

from llama_index.core.agent.workflow import FunctionAgent
from llama_index.core.llms import LLM
from llama_index.core.memory import Memory
from llama_index.core.tools import FunctionTool, ToolMetadata
from llama_index.core.workflow import Context, JsonSerializer
from sqlalchemy.ext.asyncio import create_async_engine

from model import build_model
from tare_adapter import Tool
from tare_conversation import Turn

_models: dict[str, LLM] = {}


async def respond(turn: Turn) -> str:
    if turn.model not in _models:
        _models[turn.model] = build_model(turn)
    agent = FunctionAgent(
        tools=[_declare_tool(tool) for tool in turn.tools],
        llm=_models[turn.model],
        system_prompt=turn.instructions,
    )
    return await (run_with_context if turn.variant == "chat-context" else run_with_memory)(turn, agent)


async def run_with_memory(turn: Turn, agent: FunctionAgent) -> str:
    engine = create_async_engine(f"sqlite+aiosqlite:///{turn.state_dir / 'memory.sqlite'}")
    window = agent.llm.metadata.context_window
    limit: dict[str, Any] = {"token_limit": window} if turn.variant == "long-memory" else {}
    memory = Memory.from_defaults(session_id=str(turn.conversation), async_engine=engine, **limit)
    await _time_store(turn, memory)
    try:
        output = await agent.run(user_msg=turn.task, memory=memory, **turn.limit("max_iterations"))
    finally:
        await engine.dispose()
    return str(output)


async def run_with_context(turn: Turn, agent: FunctionAgent) -> str:
    file = turn.state_dir / "context.json"
    with turn.saving():
        if file.exists():
            saved = json.loads(file.read_text(encoding="utf-8"))
            context = Context.from_dict(agent, saved, serializer=JsonSerializer())
        else:
            context = Context(agent)
    output = await agent.run(user_msg=turn.task, ctx=context, **turn.limit("max_iterations"))
    with turn.saving():
        file.write_text(json.dumps(context.to_dict(serializer=JsonSerializer())), encoding="utf-8")
    return str(output)


@dataclass
class SchemaMetadata(ToolMetadata):
    """ToolMetadata takes only a pydantic model, and every client reads the schema from this method."""

    parameters: dict[str, Any] = field(default_factory=dict)

    def get_parameters_dict(self) -> dict[str, Any]:
        return dict(self.parameters)


def _declare_tool(tool: Tool) -> FunctionTool:
    def call(**arguments: Any) -> str:
        return tool.call(arguments)

    return FunctionTool(call, SchemaMetadata(tool.description, tool.name, parameters=tool.parameters))


async def _time_store(turn: Turn, memory: Memory) -> None:
    def timed(method: Callable[..., Awaitable[Any]]) -> Callable[..., Awaitable[Any]]:
        async def call(*arguments: Any, **options: Any) -> Any:
            with turn.saving():
                return await method(*arguments, **options)

        return call

    # The first query connects and creates the table, which a server would do once.
    await memory.sql_store.count_messages(memory.session_id)
    for name in ("get_messages", "add_message", "add_messages", "set_messages", "archive_oldest_messages"):
        # The store is a pydantic model, which refuses to set what is not a field.
        object.__setattr__(memory.sql_store, name, timed(getattr(memory.sql_store, name)))
