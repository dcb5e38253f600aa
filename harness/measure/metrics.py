"""Says which metrics can fail a comparison, and by which rule. Less is better in each."""

OPENING_PARTS = ("system_prompt_tokens", "tool_schema_tokens")
OPENING_COUNTS = ("first_request_tokens", "framework_prompt_tokens", *OPENING_PARTS)
"""Taken from an agent's first request, so neither a crash nor a model's whims can move them."""

WORK_COUNTS = (
    "repeated_tool_calls",
    "roundtrips",
    "input_tokens",
    "output_tokens",
    "repeated_input_tokens",
    "failed_requests",
    "embedding_calls",
    "forgetful_calls",
)

COUNTS = (*WORK_COUNTS, *OPENING_COUNTS)

TIMINGS = (
    "startup_s",
    "restart_s",
    "step_overhead_ms",
    "checkpoint_ms",
    "checkpoint_save_ms",
    "recovery_s",
    "catch_up_s",
    "restore_s",
    "peak_rss_mb",
    "checkpoint_bytes",
    "session_ms",
    "session_bytes",
)
"""Memory and stored bytes are not times, but they scatter from trial to trial and follow the machine too."""
