"""The schema of a scenario file, after its parameters are filled in."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, JsonValue, model_validator

FORMAT = 1
MAX_STEPS = 5_000
MAX_RUNS = 256
MAX_RESULT_TOKENS = 200_000


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) else [] if value is None else [value]


def _a_name(value: str) -> str:
    if not 0 < len(value) <= 64 or not all(letter.isalnum() or letter in "_-" for letter in value):
        raise ValueError("must be 1 to 64 letters, digits, hyphens or underscores")
    return value


def _not_blank(value: str) -> str:
    if not value.strip():
        raise ValueError("must not be empty")
    return value.strip()


Name = Annotated[str, AfterValidator(_a_name)]
Text = Annotated[str, AfterValidator(_not_blank)]
Listed = BeforeValidator(_listed)


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


def _a_tool_name(value: str) -> str:
    if not value.isascii():
        raise ValueError("must be ASCII, which is all that providers accept in a tool's name")
    return value


class ToolSpec(Section):
    name: Annotated[Name, AfterValidator(_a_tool_name)]
    description: Text
    parameters: dict[str, JsonValue] = Field(default_factory=dict)


class FactSpec(Section):
    text: Text
    evidence: Annotated[list[Text], Listed] = Field(default_factory=list, alias="from")

    @model_validator(mode="before")
    @classmethod
    def _bare_text(cls, value: Any) -> Any:
        return value if isinstance(value, dict) else {"text": value}


class KeepSpec(Section):
    field: Text
    where: dict[str, JsonValue] = Field(default_factory=dict)

    @model_validator(mode="before")
    @classmethod
    def _bare_field(cls, value: Any) -> Any:
        return value if isinstance(value, dict) else {"field": value}


class StepSpec(Section):
    id: Name | None = None
    tool: str
    arguments: dict[str, JsonValue] = Field(default_factory=dict)
    result: JsonValue
    needs: Annotated[list[str], Listed] = Field(default_factory=list)
    facts: Annotated[list[FactSpec], Listed] = Field(default_factory=list)
    match: Annotated[list[str], Listed] | None = None
    follows: dict[str, str] = Field(default_factory=dict)
    keep: Annotated[list[KeepSpec], Listed] = Field(default_factory=list)
    repeat: int | None = Field(default=None, ge=1, le=MAX_STEPS)
    tokens: int | None = Field(default=None, ge=1, le=MAX_RESULT_TOKENS)
    facts_of_last: int | None = Field(default=None, ge=1)
    """The answer needs the facts of only so many of the last repeats."""


class PointSpec(Section):
    """A place in the work, as a share of its steps."""

    at: Annotated[
        float, BeforeValidator(lambda value: value.rstrip("% ") if isinstance(value, str) else value)
    ] = Field(ge=1, le=100)

    def steps_of(self, total: int) -> int:
        return max(1, int(total * self.at / 100))


class BaseSpec(Section):
    """The fields of every scenario file."""

    format: Literal[1] = 1
    name: Name
    description: str = ""
    extends: str | None = None
    literal: bool = False
    """Every `${name}` is the user's own text, and none is filled in."""
    params: dict[str, JsonValue] = Field(default_factory=dict)
    trials: int | None = Field(default=None, ge=1, le=1_000)
    tools: list[ToolSpec] = Field(default_factory=list)


class ScenarioSpec(BaseSpec):
    """The fields of a task with steps. Each workload adds one more."""

    instructions: Text = "You are a helpful assistant."
    task: Text
    tools: list[ToolSpec] = Field(min_length=1)
    offered: int | None = Field(default=None, ge=1)
    """Only so many of the tools, from the first on, are given to the agent."""
    steps: list[StepSpec] = Field(min_length=1, max_length=MAX_STEPS)
    facts: Annotated[list[FactSpec], Listed] = Field(default_factory=list)
    filler: Annotated[list[Text], Listed] = Field(default_factory=list)
