"""The control team: one shared history, in which the members speak in order."""

import json
import urllib.request

import tare_adapter
from tare_team import Team

job = tare_adapter.start()
team = Team(job)
history = [{"role": "user", "content": job.task}]


def ask(instructions, tools):
    body = {"model": job.model, "messages": [{"role": "system", "content": instructions}, *history]}
    if tools:
        functions = [
            {"name": t.name, "description": t.description, "parameters": t.parameters} for t in tools
        ]
        body["tools"] = [{"type": "function", "function": function} for function in functions]
    request = urllib.request.Request(f"{job.base_url}/chat/completions", json.dumps(body).encode())
    with urllib.request.urlopen(request) as response:
        return json.load(response)["choices"][0]["message"]


def take_turn(instructions, tools):
    while True:
        history.append(ask(instructions, tools))
        if not history[-1].get("tool_calls"):
            return
        for call in history[-1]["tool_calls"]:
            (tool,) = (tool for tool in tools if tool.name == call["function"]["name"])
            result = tool.call(json.loads(call["function"]["arguments"]))
            history.append({"role": "tool", "tool_call_id": call["id"], "content": result})


if job.variant == "alone":
    take_turn(job.instructions, job.tools)
else:
    for role in team.turns:
        if job.variant == "selector":
            role = team.by_name[ask("Name the next speaker.", [])["content"]]
        take_turn(role.instructions, job.tools if job.variant == "all-tools" else role.tools)
job.answer(history[-1]["content"])
