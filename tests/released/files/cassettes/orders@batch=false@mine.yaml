interactions:
- request:
    body: '{"model": "gpt-4o", "messages": [{"role": "system", "content": "You are
      a helpful assistant."}, {"role": "user", "content": "Call find_order, and report
      what comes back."}], "tools": [{"type": "function", "function": {"name": "find_order",
      "description": "Find an order.", "parameters": {"type": "object", "properties":
      {"id": {"type": "string"}}, "required": ["id"]}}}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: https://api.openai.com/v1/chat/completions
  response:
    body:
      string: '{"id": "chatcmpl-tare-scripted-08440461aedc745678d4991e", "object":
        "chat.completion", "created": 1700000000, "model": "gpt-4o", "choices": [{"index":
        0, "message": {"role": "assistant", "content": null, "refusal": null, "tool_calls":
        [{"id": "call_08440461aedc745678d40000", "type": "function", "function": {"name":
        "find_order", "arguments": "{\"id\":\"REPLACE-id\"}"}}]}, "logprobs": null,
        "finish_reason": "tool_calls"}], "usage": {"prompt_tokens": 57, "completion_tokens":
        16, "total_tokens": 73, "prompt_tokens_details": {"cached_tokens": 0, "cache_write_tokens":
        0}, "completion_tokens_details": {"reasoning_tokens": 0}}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model": "gpt-4o", "messages": [{"role": "system", "content": "You are
      a helpful assistant."}, {"role": "user", "content": "Call find_order, and report
      what comes back."}, {"role": "assistant", "content": null, "refusal": null,
      "tool_calls": [{"id": "call_08440461aedc745678d40000", "type": "function", "function":
      {"name": "find_order", "arguments": "{\"id\":\"REPLACE-id\"}"}}]}, {"role":
      "tool", "tool_call_id": "call_08440461aedc745678d40000", "content": "{\"ref\":
      \"ref-JRLZVSW\", \"result\": \"REPLACE-find_order\"}"}], "tools": [{"type":
      "function", "function": {"name": "find_order", "description": "Find an order.",
      "parameters": {"type": "object", "properties": {"id": {"type": "string"}}, "required":
      ["id"]}}}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: https://api.openai.com/v1/chat/completions
  response:
    body:
      string: '{"id": "chatcmpl-tare-scripted-b1dd80a438066d91b4c2cdb5", "object":
        "chat.completion", "created": 1700000000, "model": "gpt-4o", "choices": [{"index":
        0, "message": {"role": "assistant", "content": "Findings:\n- REPLACE-find_order",
        "refusal": null}, "logprobs": null, "finish_reason": "stop"}], "usage": {"prompt_tokens":
        101, "completion_tokens": 9, "total_tokens": 110, "prompt_tokens_details":
        {"cached_tokens": 0, "cache_write_tokens": 0}, "completion_tokens_details":
        {"reasoning_tokens": 0}}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  tare:
    adapter: mine
    format: 1
    model: gpt-4o
    recorded_from: scripted
    scenario: orders
    scenario_hash: dd49d326efcb778f
version: 1
