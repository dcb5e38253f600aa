interactions:
- request:
    body: '{"model": "gpt-4o", "messages": [{"role": "system", "content": "You are
      terse."}, {"role": "user", "content": "Refund A17"}], "tools": [{"type": "function",
      "function": {"name": "refund", "description": "Refund an order."}}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37227/id/v1/chat/completions
  response:
    body:
      string: '{"id": "resp_1", "object": "chat.completion", "created": 1700000000,
        "model": "gpt-4o", "choices": [{"index": 0, "message": {"role": "assistant",
        "content": null, "refusal": null, "tool_calls": [{"id": "call_1", "type":
        "function", "function": {"name": "refund", "arguments": "{\"key\": \"A17\"}"}}]},
        "logprobs": null, "finish_reason": "tool_calls"}], "usage": {"prompt_tokens":
        11, "completion_tokens": 7, "total_tokens": 18, "prompt_tokens_details": {"cached_tokens":
        0, "cache_write_tokens": 0}, "completion_tokens_details": {"reasoning_tokens":
        0}}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model": "gpt-4o", "messages": [{"role": "system", "content": "You are
      terse."}, {"role": "user", "content": "Refund A17"}, {"role": "assistant", "content":
      null, "refusal": null, "tool_calls": [{"id": "call_1", "type": "function", "function":
      {"name": "refund", "arguments": "{\"key\": \"A17\"}"}}]}, {"role": "tool", "tool_call_id":
      "call_1", "content": "A17 is refunded"}], "tools": [{"type": "function", "function":
      {"name": "refund", "description": "Refund an order."}}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37227/id/v1/chat/completions
  response:
    body:
      string: '{"id": "resp_2", "object": "chat.completion", "created": 1700000000,
        "model": "gpt-4o", "choices": [{"index": 0, "message": {"role": "assistant",
        "content": "Echo: A17 is refunded", "refusal": null}, "logprobs": null, "finish_reason":
        "stop"}], "usage": {"prompt_tokens": 11, "completion_tokens": 7, "total_tokens":
        18, "prompt_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
        "completion_tokens_details": {"reasoning_tokens": 0}}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  tare:
    format: 1
    recorded_from: live
version: 1
