"""Small conversations in the form of chat JSON Lines, and a way to run them."""

import json
from pathlib import Path

from harness.runner.matrix import plan_cells
from harness.runner.run import Run
from harness.runner.select_replies import Sources
from tests.running import Silent

CONTROL = str(Path(__file__).parent / "control")
PRIVATE = "zebrawood"
"""Stands in every text of the sample, so that one search finds a leak."""

TOOLS = [
    {
        "type": "function",
        "function": {
            "name": f"find_{PRIVATE}_order",
            "description": f"Find a {PRIVATE} order by its number.",
            "parameters": {
                "type": "object",
                "properties": {f"{PRIVATE}_id": {"type": "string", "enum": [f"{PRIVATE}-1", f"{PRIVATE}-2"]}},
                "required": [f"{PRIVATE}_id"],
            },
        },
    }
]


def user(text):
    return {"role": "user", "content": text}


def assistant(text=None, *calls, billed=None):
    message = {"role": "assistant", "content": text} | ({"tool_calls": list(calls)} if calls else {})
    return message | ({"usage": {"prompt_tokens": billed, "completion_tokens": 5}} if billed else {})


def call(number, order=1):
    function = {
        "name": TOOLS[0]["function"]["name"],
        "arguments": json.dumps({f"{PRIVATE}_id": f"{PRIVATE}-{order}"}),
    }
    return {"id": f"call_{number}", "type": "function", "function": function}


def result(number, order=1):
    found = {"item": f"{PRIVATE} café table {order}", "paid": True, "note": None, "price": f"{order}9.50"}
    return {"role": "tool", "tool_call_id": f"call_{number}", "content": json.dumps(found)}


def chat(*messages, **fields):
    return {"messages": list(messages), "tools": TOOLS} | fields


def orders(**fields):
    """Four turns and six replies, with parallel calls, text beside a call, and a message that comes twice."""
    return chat(
        {"role": "system", "content": f"You help the customers of a {PRIVATE} shop."},
        assistant("Hello, how can I help?"),
        user(f"Where are my {PRIVATE} orders?\nI need them “today”."),
        assistant(f"Let me look up your {PRIVATE}.", call(1), call(2, order=2), billed=100),
        result(2, order=2),
        result(1),
        assistant(f"Both {PRIVATE} tables are paid. Shall I check the first again?", billed=200),
        user("Yes."),
        assistant(None, call(3), billed=300),
        result(3),
        assistant(f"The first {PRIVATE} table is on its way. Shall I send a link?", billed=400),
        user("Yes."),
        assistant(f"The {PRIVATE} link is sent.", billed=500),
        user("👍"),
        assistant(f"Enjoy the {PRIVATE}!", billed=600),
        user("Bye."),
        **{"model": "gpt-4.1"} | fields,
    )


def write(folder, *conversations, name="chats.jsonl"):
    (folder / name).write_text("".join(json.dumps(each) + "\n" for each in conversations))
    return folder / name


def replay(out, file, adapters, *settings, **options):
    cells = plan_cells((), adapters, settings, 1, conversations=[file], **options)
    return Run(cells, Sources(None, None, None, False), out, 1, 60, Silent()).execute()
