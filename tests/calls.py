"""Small hand-made model calls and cassettes, and a way to run a command in this process."""

import json
import sys

import pytest
import yaml

from harness.cli import main
from harness.recordings.call import ModelCall
from harness.wire.conversation import Conversation, Message, Reply


def words(number, word="cat"):
    """A text of exactly this many tokens, for a common short word."""
    return " ".join([word] * number)


def call(*messages, reply=None, model="gpt-4o", protocol="chat", process=1, **fields):
    """Messages are `Message`s or (role, text) pairs."""
    sent = tuple(each if isinstance(each, Message) else Message(*each) for each in messages)
    answer = Reply(reply) if isinstance(reply, str) else reply
    return ModelCall(protocol, Conversation(protocol, model, sent, **fields), answer, process=process)


def chat_request(*texts, model="gpt-4o"):
    return json.dumps({"model": model, "messages": [{"role": "user", "content": text} for text in texts]})


def chat_reply(text="hi", usage=(8, 2), **fields):
    billed = {"usage": {"prompt_tokens": usage[0], "completion_tokens": usage[1]}} if usage else {}
    return json.dumps({"choices": [{"message": {"content": text}}], **billed, **fields})


def interaction(request=None, reply=None, url="https://api.openai.com/v1/chat/completions", **response):
    return {
        "request": {
            "body": chat_request("hello") if request is None else request,
            "headers": {},
            "method": "POST",
            "uri": url,
        },
        "response": {
            "body": {"string": chat_reply() if reply is None else reply},
            "headers": {},
            "status": {"code": 200, "message": "OK"},
            **response,
        },
    }


def cassette(folder, *interactions, **more):
    path = folder / "recorded.yaml"
    path.write_text(yaml.safe_dump({"interactions": list(interactions), "version": 1, **more}))
    return path


def run_command(capsys, *arguments):
    """The exit code, standard output and standard error."""
    with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit) as ended:
        patch.setattr(sys, "argv", ["tare", *map(str, arguments)])
        patch.setattr("signal.signal", lambda *_: None)
        patch.setenv("COLUMNS", "300")
        patch.delenv("FORCE_COLOR", raising=False)
        main()
    return ended.value.code or 0, *capsys.readouterr()
