"""The control for conversations: right by default, and different on purpose in each variant."""

import json
import sys
import urllib.request

import tare_adapter
from tare_conversation import converse

job = tare_adapter.start()
flaw = job.variant
in_memory = {}
cached = {}


def post(turn, messages, **fields):
    body = json.dumps({"model": turn.model, "messages": messages, **fields}).encode()
    request = urllib.request.Request(
        f"{job.base_url}/chat/completions", body, {"Content-Type": "application/json"}
    )
    with urllib.request.urlopen(request) as response:
        return json.load(response)["choices"][0]["message"]


def as_prose(message):
    """As a code agent does: Python's notation, inside JSON, inside a sentence."""
    calls = [json.loads(call["function"]["arguments"]) for call in message.get("tool_calls", ())]
    content = message["content"] or ""
    content = json.loads(content) if content.startswith("{") else content
    return f"Then the {message['role']} said {json.dumps(str([content, *calls]))}."


def ask(turn, messages):
    functions = [
        {"name": t.name, "description": t.description, "parameters": t.parameters} for t in turn.tools
    ]
    options = {}
    if flaw == "drops-description":
        del functions[0]["description"]
    if flaw == "renames-replies":
        options["temperature"] = 0.1
        functions = [f | {"parameters": f["parameters"] | {"additionalProperties": False}} for f in functions]
        for function in functions:
            function["parameters"].pop("required", None)
    if flaw == "prose":
        messages = [{"role": "user", "content": "\n".join(map(as_prose, messages))}]
    if turn.instructions and flaw != "drops-instructions":
        messages = [{"role": "system", "content": turn.instructions}, *messages]
    return post(turn, messages, tools=[{"type": "function", "function": f} for f in functions], **options)


def run_tool(turn, function):
    arguments = json.loads(function["arguments"])
    if flaw == "refuses-calls":
        return "The arguments are not valid."
    if flaw == "changes-arguments":
        arguments = dict.fromkeys(arguments, "other")
    key = turn.conversation, function["name"], function["arguments"]
    if flaw != "caches-tools" or key not in cached:
        cached[key] = next(tool for tool in turn.tools if tool.name == function["name"]).call(arguments)
    return cached[key][:20] if flaw == "cuts-results" else cached[key]


def kept(messages):
    if flaw == "drops-results":
        said = [m for m in messages if m["role"] != "tool" and m["content"]]
        return [{"role": m["role"], "content": m["content"]} for m in said]
    if flaw == "drops-text-beside-calls":
        return [m | {"content": None} if m.get("tool_calls") else m for m in messages]
    if flaw == "drops-one-yes" and (yes := [m for m in messages if m["content"] == "Yes."]):
        return [m for m in messages if m is not yes[0]]
    if flaw == "window":
        return messages[-1:]
    if flaw == "renames-replies":
        return [m | {"name": "agent"} if m["role"] == "assistant" else m for m in messages]
    return messages


def respond(turn):
    file = turn.state_dir / "messages.json"
    with turn.saving():
        messages = json.loads(file.read_text()) if file.exists() else in_memory.get(turn.conversation, [])
    if flaw == "summarises" and messages:
        post(turn, [{"role": "user", "content": f"Summarise this conversation: {json.dumps(messages)}"}])
    messages.append({"role": "user", "content": turn.task})
    if flaw == "raises" and (turn.conversation, turn.number) == (1, 2):
        exec(
            compile("raise ValueError(text)", "/lib/site-packages/framework.py", "exec"), {"text": turn.task}
        )
    if flaw == "dies":
        raise KeyError(turn.task)
    if flaw == "leaves-early" and turn.number == 2:
        sys.exit()
    while flaw == "runs-away":
        ask(turn, messages)
    if flaw == "asks-twice":
        ask(turn, messages)
    while (reply := ask(turn, messages)).get("tool_calls"):
        messages.append(reply)
        for call in reply["tool_calls"]:
            messages.append(
                {"role": "tool", "tool_call_id": call["id"], "content": run_tool(turn, call["function"])}
            )
        if flaw == "answers-with-the-result":
            reply = {"role": "assistant", "content": messages[-1]["content"]}
            break
    if flaw == "in-memory":
        in_memory[turn.conversation] = [*messages, reply]
    else:
        with turn.saving():
            file.write_text(json.dumps(kept([*messages, reply])))
    return "As you wish." if flaw == "rewrites-answer" else reply["content"]


converse(job, respond)
