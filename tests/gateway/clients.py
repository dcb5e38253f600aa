"""A tool loop on each provider's own SDK. Each gives its answer, and the input tokens it was told of."""

import json

import anthropic
import openai
from openai.lib.streaming.chat import ChatCompletionStreamState

from harness.scenario.match_tool_call import find_step


def result_of(work, name, arguments):
    (tool,) = (tool for tool in work.tools if tool.name == name)
    return find_step(work.steps, tool, arguments).result


def chat(url, work, stream):
    client = openai.OpenAI(base_url=f"{url}/v1", api_key="dummy")
    messages = [{"role": "system", "content": work.instructions}, {"role": "user", "content": work.task}]
    tools = [{"type": "function", "function": tool.model_dump()} for tool in work.tools]
    request, sent = {"model": "gpt-4o", "messages": messages, "tools": tools}, []
    while True:
        if stream:
            state = ChatCompletionStreamState()
            for chunk in client.chat.completions.create(
                **request, stream=True, stream_options={"include_usage": True}
            ):
                state.handle_chunk(chunk)
            completion = state.get_final_completion()
        else:
            completion = client.chat.completions.create(**request)
            type(completion).model_validate(completion.to_dict())
        sent.append(completion.usage.prompt_tokens)
        message = completion.choices[0].message
        if completion.choices[0].finish_reason == "stop":
            return message.content, sent
        messages.append(message)
        for call in message.tool_calls:
            result = result_of(work, call.function.name, json.loads(call.function.arguments))
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})


def responses(url, work, stream, chained=False):
    client = openai.OpenAI(base_url=f"{url}/v1", api_key="dummy")
    tools = [{"type": "function", **tool.model_dump()} for tool in work.tools]
    request = {"model": "gpt-4o", "instructions": work.instructions, "tools": tools}
    items, sent = [{"role": "user", "content": work.task}], []
    while True:
        if stream:
            with client.responses.stream(**request, input=items) as events:
                deltas = [event.delta for event in events if event.type == "response.output_text.delta"]
                response = events.get_final_response()
            assert "".join(deltas) == response.output_text
        else:
            response = client.responses.create(**request, input=items)
            type(response).model_validate(response.to_dict())
        sent.append(response.usage.input_tokens)
        calls = [item for item in response.output if item.type == "function_call"]
        if not calls:
            return response.output_text, sent
        if chained:
            request["previous_response_id"] = response.id
        items = [] if chained else [*items, *response.output]
        for call in calls:
            result = result_of(work, call.name, json.loads(call.arguments))
            items.append({"type": "function_call_output", "call_id": call.call_id, "output": result})


def chained_responses(url, work, stream):
    return responses(url, work, stream, chained=True)


def messages(url, work, stream):
    client = anthropic.Anthropic(base_url=url, api_key="dummy")
    tools = [{"name": t.name, "description": t.description, "input_schema": t.parameters} for t in work.tools]
    turns, sent = [{"role": "user", "content": work.task}], []
    request = {
        "model": "claude-x",
        "max_tokens": 999,
        "system": work.instructions,
        "tools": tools,
        "messages": turns,
    }
    while True:
        if stream:
            with client.messages.stream(**request) as events:
                message = events.get_final_message()
        else:
            message = client.messages.create(**request)
            type(message).model_validate(message.to_dict())
        sent.append(message.usage.input_tokens)
        if message.stop_reason == "end_turn":
            return message.content[0].text, sent
        results = [
            {"type": "tool_result", "tool_use_id": call.id, "content": result_of(work, call.name, call.input)}
            for call in message.content
        ]
        turns += [{"role": "assistant", "content": message.content}, {"role": "user", "content": results}]
