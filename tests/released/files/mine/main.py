"""A working adapter. Put your framework in place of `ask` and the loop, as its own docs would have you."""

import json
import sys
from urllib.request import Request, urlopen

import tare_adapter  # Tare puts this on the path.

job = tare_adapter.start()  # After the imports, which count as start-up.
tools = {tool.name: tool for tool in job.tools}
saved = job.state_dir / "messages.json"


def ask(messages):
    offered = [
        {
            "type": "function",
            "function": {"name": tool.name, "description": tool.description, "parameters": tool.parameters},
        }
        for tool in job.tools
    ]
    body = json.dumps({"model": job.model, "messages": messages, "tools": offered}).encode()
    headers = {"Authorization": f"Bearer {job.api_key}", "Content-Type": "application/json"}
    with urlopen(Request(f"{job.base_url}/chat/completions", body, headers)) as response:
        return json.load(response)["choices"][0]["message"]


def run_tool(name, arguments):
    if job.needs_approval(name, arguments):
        decision = job.decision_on(arguments)
        if decision is None:
            job.paused(arguments)
            sys.exit()
        if not decision.approved:
            return decision.message
        arguments |= decision.edits
    return tools[name].call(arguments)


def add(message):
    messages.append(message)
    if job.kind == "uninterrupted":
        return
    with job.saving():
        # A kill can come at any moment, and must not leave half a file.
        partial = saved.with_suffix(".partial")
        partial.write_text(json.dumps(messages))
        partial.replace(saved)


if job.resuming and saved.exists():
    messages = json.loads(saved.read_text())
else:
    messages = [{"role": "system", "content": job.instructions}, {"role": "user", "content": job.task}]

while messages[-1]["role"] != "assistant" or messages[-1].get("tool_calls"):
    done = {message.get("tool_call_id") for message in messages}
    calls = [call for message in messages for call in message.get("tool_calls") or ()]
    if call := next((call for call in calls if call["id"] not in done), None):
        result = run_tool(call["function"]["name"], json.loads(call["function"]["arguments"]))
        add({"role": "tool", "tool_call_id": call["id"], "content": result})
    else:
        add(ask(messages))
job.answer(messages[-1]["content"])
