"""Keeps a conversation as a list of messages in a JSON file, which each turn loads and saves."""

import json

from loop import ModelProtocol, go_on
from tare_conversation import Turn


def respond(turn: Turn) -> str:
    file = turn.state_dir / "messages.json"
    conversation = ModelProtocol(turn, turn.instructions, turn.task, turn.tools)
    with turn.saving():
        conversation.opening[:0] = json.loads(file.read_text()) if file.exists() else []
    *_, last = go_on(conversation)
    with turn.saving():
        file.write_text(json.dumps(conversation.history, default=lambda item: item.to_dict()))
    return last.text
