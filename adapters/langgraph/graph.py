"""Runs a job on a `StateGraph` whose nodes get only the state that they need."""

from operator import add
from typing import Annotated, Any, TypedDict

from langchain.messages import AnyMessage, HumanMessage, SystemMessage
from langchain_core.callbacks import UsageMetadataCallbackHandler
from langgraph.graph import START, StateGraph
from langgraph.prebuilt import ToolNode

import tare_adapter
from agent import declare_tool
from model import build_model
from tare_graph_prompts import answer_task, work_instructions
from team_usage import report_usage

job = tare_adapter.start()
model = build_model(job)
tools = [declare_tool(each) for each in job.tools]
worker = model.bind_tools(tools)


class State(TypedDict):
    call: list[AnyMessage]
    results: list[AnyMessage]
    notes: Annotated[list[str], add]
    answer: str


def work(state: State) -> dict[str, Any]:
    opening = [SystemMessage(work_instructions(job)), HumanMessage(job.task)]
    reply = worker.invoke([*opening, *state["call"], *state["results"]])
    return {"call": [reply] if reply.tool_calls else [], "notes": [reply.text]}


def act(state: State) -> dict[str, Any]:
    return {"results": tool_node.invoke(state["call"])}


def write(state: State) -> dict[str, Any]:
    reply = model.invoke([SystemMessage(job.instructions), HumanMessage(answer_task(job, state["notes"]))])
    return {"answer": reply.text}


tool_node = ToolNode(tools)
graph = StateGraph(State).add_node(work).add_node(act).add_node(write)
graph.add_edge(START, "work").add_edge("act", "work")
graph.add_conditional_edges("work", lambda state: "act" if state["call"] else "write")

counter = UsageMetadataCallbackHandler()
state = graph.compile().invoke(State(call=[], results=[], notes=[], answer=""), {"callbacks": [counter]})
report_usage(job, counter)
job.answer(state["answer"])
