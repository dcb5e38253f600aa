"""What a cassette holds."""

from dataclasses import dataclass, field
from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, StringConstraints

from harness.cassette.tool_requests import ToolExchange
from harness.secrets.secret_part import PLACEHOLDER
from harness.wire.conversation import ProtocolName
from harness.wire.deduplicated_json import SplitJson, split_json
from harness.wire.protocols import Payload, caching_protocol_at, is_poll, protocol_at

FORMAT = 2


class Fingerprints(BaseModel, frozen=True):
    """Tells apart the hidden values of requests that are otherwise the same, without revealing them."""

    salt: str = ""
    bits: dict[
        Annotated[str, StringConstraints(pattern=f"^{PLACEHOLDER.pattern}$")],
        Annotated[str, StringConstraints(pattern="^[01]+$")],
    ] = {}
    """By placeholder, the first bits of the SHA-256 of the salt and its value."""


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
    fingerprints: Fingerprints = Fingerprints()
    secret_contexts: tuple[tuple[str, str], ...] = ()
    """The text before and after each secret that only a later call showed to be one."""
    secrets_at: dict[str, tuple[int, int, int]] = {}
    """For `run`: by placeholder, where the redacted value stands in the scenario."""
    stale: bool = False
    """The requests were updated, so the replies were recorded for other prompts."""
    fixed_clocks: tuple[str, ...] = ()
    """The times in prompts that the program sent again after their second had passed."""
    set_variables: tuple[str, ...] | None = None
    """The names of the base URL and key variables that `check` sets. None if tools' traffic was not seen."""

    def stored(self) -> dict[str, object]:
        return {"format": self.format, **self.model_dump(mode="json", exclude_defaults=True)}


@dataclass(frozen=True, slots=True)
class Interaction:
    url: str
    sent: str | SplitJson
    """The request's body. It is held in pieces, which it shares with the other requests."""
    response: Payload
    method: str = "POST"
    line: int | None = field(default=None, compare=False)
    """Where it begins in a YAML file that it was read from."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "sent", split_json(self.sent))

    @property
    def pieces(self) -> tuple[str, ...]:
        return split_json(self.sent).pieces

    @property
    def request(self) -> str:
        return str(self.sent)

    @property
    def protocol(self) -> ProtocolName | None:
        """None for traffic that is not a model call."""
        return protocol_at(urlsplit(self.url).path) if self.method == "POST" else None

    @property
    def bears_on_calls(self) -> bool:
        """Whether it holds the bill of a background call, or cached content that begins later prompts."""
        path = urlsplit(self.url).path
        return is_poll(path) or bool(caching_protocol_at(path))


@dataclass(frozen=True, slots=True)
class Cassette:
    interactions: tuple[Interaction, ...]
    metadata: CassetteMetadata | None = None
    """None for a cassette that another tool recorded."""
    tools: tuple[ToolExchange, ...] = ()
    """The program's HTTP traffic with other hosts than its providers."""
