"""A user's agent with one tool, which asks a shop over HTTP."""

import json
import os
import urllib.request


def post(url, body):
    request = urllib.request.Request(url, json.dumps(body).encode(), {"Content-Type": "application/json"})
    with urllib.request.urlopen(request) as response:
        return json.load(response)


def work(task, refund):
    url = f"{os.environ['OPENAI_BASE_URL'].rstrip('/')}/chat/completions"
    tools = [{"type": "function", "function": {"name": "refund", "description": "Refund an order."}}]
    messages = [{"role": "system", "content": "You are terse."}, {"role": "user", "content": task}]
    while True:
        reply = post(url, {"model": "gpt-4o", "messages": messages, "tools": tools})["choices"][0]["message"]
        if not reply.get("tool_calls"):
            return reply["content"]
        (call,) = reply["tool_calls"]
        result = refund(**json.loads(call["function"]["arguments"]))
        messages += [reply, {"role": "tool", "tool_call_id": call["id"], "content": result}]


if __name__ == "__main__":
    print(work("Refund A17", lambda key: f"{key} is refunded"))
