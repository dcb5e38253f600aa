"""Puts a person's arguments in the place of the model's, which an approval response cannot do."""

from collections.abc import Awaitable, Callable, Sequence

from agent_framework import Content, FunctionInvocationContext, FunctionMiddleware

from tare_adapter import Decision


class Edit(FunctionMiddleware):
    def __init__(self, decision: Decision | None, requests: Sequence[Content]) -> None:
        self._arguments = (decision.call or {}) | decision.edits if decision and decision.edits else None
        self._calls = [request.function_call.call_id for request in requests if request.function_call]

    async def process(
        self, context: FunctionInvocationContext, call_next: Callable[[], Awaitable[None]]
    ) -> None:
        if self._arguments and context.metadata["call_id"] in self._calls[:1]:
            context.arguments = self._arguments
        await call_next()

    def made(self, call: Content) -> bool:
        """The framework asks anew when arguments change after an approval. These need no second yes."""
        return call.call_id in self._calls[:1] and call.parse_arguments() == self._arguments
