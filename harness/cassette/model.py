"""What a cassette holds."""

from dataclasses import dataclass, field
from typing import Literal
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict

from harness.wire.conversation import ProtocolName
from harness.wire.protocols import Payload, protocol_at

FORMAT = 1


class CassetteMetadata(BaseModel):
    """What Tare writes under `metadata.tare`: where the replies came from, and what they are for."""

    model_config = ConfigDict(frozen=True)

    format: int = FORMAT
    recorded_from: Literal["scripted", "live"]
    model: str | None = None
    scenario: str | None = None
    scenario_hash: str | None = None
    adapter: str | None = None
    packages: dict[str, str] = {}
    deployments: dict[str, str] = {}
    """The model behind each Azure deployment."""
    redactions: tuple[str, ...] = ()
    """The names of the rules that were applied. Their patterns can be private, so are not stored."""
    stale: bool = False
    """The requests were updated, so the replies were recorded for other prompts."""

    def stored(self) -> dict[str, object]:
        return {"format": self.format, **self.model_dump(mode="json", exclude_defaults=True)}


@dataclass(frozen=True, slots=True)
class Interaction:
    url: str
    request: str
    response: Payload
    method: str = "POST"
    line: int | None = field(default=None, compare=False)
    """Where it begins in a YAML file that it was read from."""

    @property
    def protocol(self) -> ProtocolName | None:
        """None for traffic that is not a model call."""
        return protocol_at(urlsplit(self.url).path) if self.method == "POST" else None


@dataclass(frozen=True, slots=True)
class Cassette:
    interactions: tuple[Interaction, ...]
    metadata: CassetteMetadata | None = None
    """None for a cassette that another tool recorded."""
