"""Runs a job on a `Workflow` whose steps get only the state that they need."""

import asyncio

from llama_index.core.llms import ChatMessage
from llama_index.core.llms.function_calling import FunctionCallingLLM
from llama_index.core.tools import ToolSelection
from llama_index.core.workflow import Context, Event, StartEvent, StopEvent, Workflow, step

import tare_adapter
from agent import declare_tool
from model import build_model
from tare_graph_prompts import answer_task, work_instructions
from usage import DeferredCounter

job = tare_adapter.start()
counter = DeferredCounter()
llm = build_model(job, counter)
tools = {tool.name: declare_tool(job, tool) for tool in job.tools}


class Called(Event):
    reply: ChatMessage
    calls: list[ToolSelection]


class Returned(Event):
    latest: list[ChatMessage]


class Finished(Event):
    pass


def opening(instructions: str, task: str) -> list[ChatMessage]:
    return [ChatMessage(role="system", content=instructions), ChatMessage(role="user", content=task)]


class Pruned(Workflow):
    @step
    async def work(self, ctx: Context, event: StartEvent | Returned) -> Called | Finished:
        assert isinstance(llm, FunctionCallingLLM)
        latest = event.latest if isinstance(event, Returned) else []
        response = await llm.achat_with_tools(
            [*tools.values()],
            chat_history=[*opening(work_instructions(job), job.task), *latest],
            allow_parallel_tool_calls=True,
        )
        await ctx.store.set("notes", [*await ctx.store.get("notes", []), response.message.content or ""])
        calls = llm.get_tool_calls_from_response(response, error_on_no_tool_call=False)
        return Called(reply=response.message, calls=calls) if calls else Finished()

    @step
    async def act(self, event: Called) -> Returned:
        outputs = await asyncio.gather(*(tools[c.tool_name].acall(**c.tool_kwargs) for c in event.calls))
        results = [
            ChatMessage(role="tool", content=output.content, additional_kwargs={"tool_call_id": call.tool_id})
            for call, output in zip(event.calls, outputs, strict=True)
        ]
        return Returned(latest=[event.reply, *results])

    @step
    async def write(self, ctx: Context, event: Finished) -> StopEvent:
        response = await llm.achat(opening(job.instructions, answer_task(job, await ctx.store.get("notes"))))
        return StopEvent(result=response.message.content)


async def run() -> str:
    return str(await Pruned(timeout=None).run())


answer = asyncio.run(run())
counter.report(job)
job.answer(answer)
