"""Keeps a conversation in a session's transcript, which each turn resumes."""

from claude_agent_sdk import HookContext, HookInput, HookJSONOutput, HookMatcher, ResultMessage, query

from agent import build_options, served_name
from tare_conversation import Turn

_SESSION = "00000000-0000-4000-8000-000000000001"


async def respond(turn: Turn) -> str:
    options = build_options(turn)
    options.env["CLAUDE_CONFIG_DIR"] = str(turn.state_dir)
    # Otherwise the program runs a message that starts with / as a command, and reads the file of an @path.
    options.verbatim_prompts = True
    options.hooks = {"PreToolUse": [HookMatcher(hooks=[_deny_built_ins])]}
    if turn.number == 1:
        options.session_id = _SESSION
    else:
        options.resume = _SESSION
    messages = [message async for message in query(prompt=turn.task, options=options)]
    *_, result = (message for message in messages if isinstance(message, ResultMessage))
    # The folder also holds the program's settings.
    transcripts = turn.state_dir.glob(f"projects/*/{_SESSION}.jsonl")
    turn.observe("stored_bytes", number=sum(file.stat().st_size for file in transcripts))
    return result.result or ""


async def _deny_built_ins(event: HookInput, call_id: str | None, context: HookContext) -> HookJSONOutput:
    """Keep a recorded call of a tool named `Bash` or `Read` from reaching the program's own."""
    assert event["hook_event_name"] == "PreToolUse"
    if event["tool_name"] == "ToolSearch" or event["tool_name"].startswith(served_name("")):
        return {}
    return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny"}}
