"""A conversation on Chat Completions."""

from collections.abc import Sequence
from typing import Any

from openai import omit

from conversation import Call, Conversation, Reply, Result
from openai_client import client


class ChatProtocol(Conversation):
    def ask(self) -> Reply:
        tools: list[Any] = [
            {
                "type": "function",
                "function": {"name": t.name, "description": t.description, "parameters": t.parameters},
            }
            for t in self.tools
        ]
        system = [{"role": "system", "content": self.instructions}] if self.instructions else []
        messages: list[Any] = [*system, *self.history]
        completion = client(self.job).chat.completions.create(
            model=self.job.model, messages=messages, tools=tools or omit
        )
        message, usage = completion.choices[0].message, completion.usage
        self.rounds.append([message])
        calls = [
            Call(call.id, call.function.name, call.function.arguments)
            for call in message.tool_calls or ()
            if call.type == "function"
        ]
        spent = (usage.prompt_tokens, usage.completion_tokens) if usage else (0, 0)
        return Reply(message.content or "", calls, *spent)

    def tell(self, results: Sequence[Result]) -> None:
        self.rounds[-1] += [{"role": "tool", "tool_call_id": r.call.id, "content": r.text} for r in results]
