"""Saves the agent's messages before each model call, and after a crash makes that call again."""

import json

from crewai.hooks import LLMCallHookContext, register_before_llm_call_hook

from tare_adapter import Job


def save_each_step(job: Job) -> None:
    path, draft = job.state_dir / "messages.json", job.state_dir / "draft"
    saved = json.loads(path.read_text(encoding="utf-8")) if job.resuming and path.exists() else []

    def save(context: LLMCallHookContext) -> None:
        if context.executor is None:  # A call of CrewAI's own, such as a summary.
            return
        if saved:
            # A task begins by clearing the messages, so they cannot be put back earlier.
            context.messages[:] = saved
            saved.clear()
            return
        # CrewAI tries a failed task again from its start, which must not replace the saved steps.
        if path.exists() and all(message["role"] != "assistant" for message in context.messages):
            return
        with job.saving():
            draft.write_text(json.dumps(context.messages), encoding="utf-8")
            draft.replace(path)

    register_before_llm_call_hook(save)
