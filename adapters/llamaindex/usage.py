"""LlamaIndex's own token counter, run after the work so that its counting is not in the time per step."""

from typing import Any

from llama_index.core.callbacks import CBEventType, TokenCountingHandler

from tare_adapter import Job


class DeferredCounter(TokenCountingHandler):
    def __init__(self) -> None:
        super().__init__()
        self._ended: list[tuple[CBEventType, dict[str, Any] | None, str]] = []

    def on_event_end(
        self,
        event_type: CBEventType,
        payload: dict[str, Any] | None = None,
        event_id: str = "",
        **kwargs: Any,
    ) -> None:
        self._ended.append((event_type, payload, event_id))

    def report(self, job: Job) -> None:
        """Counts all the calls so far, and hands the estimate over."""
        for event in self._ended:
            super().on_event_end(*event)
        job.usage(
            input_tokens=self.prompt_llm_token_count,
            output_tokens=self.completion_llm_token_count,
            requests=len(self.llm_token_counts),
        )
