"""Answers a run's tool calls, and journals each, so that the record of side effects survives a kill."""

import asyncio
import json
from typing import Any

from aiohttp import web

from harness.errors import suggest
from harness.gateway.fault_interface import TOOL_ERROR
from harness.gateway.run_state import RunState
from harness.journal.events import Injected, ToolCalled
from harness.scenario.match_tool_call import find_step
from harness.wire.conversation import WireError

_NO_SUCH_RECORD = json.dumps({"error": "Nothing was found for these arguments."})


class ToolRoutes:
    def __init__(self, state: RunState) -> None:
        self._state = state
        self._tools = {tool.name: tool for tool in state.scenario.tools}
        self._unedited = [
            gate.as_proposed(state.scenario.step_by_id[gate.step]) for gate in state.scenario.gates
        ]
        self._calls = 0

    async def call(self, name: str, arguments: dict[str, Any], began: float) -> web.Response:
        state = self._state
        if name not in self._tools:
            raise WireError(f"there is no such tool. {suggest(name, self._tools)}")
        self._calls += 1
        if self._calls > state.ceiling:
            state.stop("failed", f"The run was still going at the ceiling of {state.ceiling} tool calls.")
        step = find_step(state.scenario.steps, self._tools[name], arguments)
        if state.faults and step and state.faults.on_tool(step, began):
            state.append(Injected(fault=state.faults.kind))
            return web.Response(status=503, text=TOOL_ERROR)
        held = step is not None and state.barriers.due("tool", state.run)
        if held:
            # The tool takes as long as a reply, so a background saver has the same chance at every barrier.
            await asyncio.sleep(state.scenario.reply_delay_s)
        state.append(
            ToolCalled(
                began=began, tool=name, arguments=arguments, step=step.id if step else None, returned=not held
            )
        )
        if step and step.id in state.scenario.beside_gates:
            # With an instant result, a framework that pauses while this call runs would never show it.
            await asyncio.sleep(state.scenario.reply_delay_s)
        if held:
            await state.barriers.hold()
        elif step:
            state.barriers.result_returned(state.run)
        # A real tool would also carry out the call that the person had changed.
        answered = step or find_step(self._unedited, self._tools[name], arguments)
        return web.Response(text=answered.result if answered else _NO_SUCH_RECORD)
