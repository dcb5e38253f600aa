"""What every file format is read into."""

from dataclasses import dataclass, field, replace

from harness.cassette.model import CassetteMetadata
from harness.recordings.call import ModelCall
from harness.wire.hidden_errors import is_unbilled_error
from harness.wire.providers import names_deployment


@dataclass(frozen=True)
class Recording:
    calls: list[ModelCall]
    other_hosts: dict[str, int] = field(default_factory=dict)
    """How many requests that are no model call went to each host."""
    metadata: CassetteMetadata | None = None
    """None for a file that does not say where its replies came from."""

    def billed_calls(self) -> list[ModelCall]:
        """The calls that a provider would bill, each with the model that it would bill for."""
        calls = (call for call in self.calls if not (call.response and is_unbilled_error(call.response)))
        return [self._with_real_model(call) for call in calls]

    def _with_real_model(self, call: ModelCall) -> ModelCall:
        if not (call.parsed and call.reply):
            return call
        named = call.parsed.model
        listed = self.metadata.deployments.get(named) if self.metadata else None
        answered_by = call.reply.model if names_deployment(call.url) else ""
        return replace(
            call, parsed=replace(call.parsed, model=listed or answered_by or named or call.reply.model)
        )
