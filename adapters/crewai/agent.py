"""The agent, its tools and its crew."""

from typing import Any

from crewai import LLM, Agent, Crew, CrewOutput, Task
from crewai.tools import BaseTool
from crewai.types.usage_metrics import UsageMetrics

from model import build_model
from tare_adapter import Job, Tool
from tare_hold import Hold
from tare_pydantic import arguments_model


class GatewayTool(BaseTool):
    """A checkpoint restores a tool from its class and its fields, so this cannot be a closure."""

    url: str

    def _run(self, /, **arguments: Any) -> str:
        return Tool(self.name, self.description, {}, self.url).call(arguments)


def build_tools(job: Job, kind: type[GatewayTool] = GatewayTool) -> list[BaseTool]:
    return [
        kind(name=tool.name, description=tool.description, args_schema=arguments_model(tool), url=tool.url)
        for tool in job.tools
    ]


def held_tools(job: Job, hold: Hold) -> list[BaseTool]:
    class HeldTool(GatewayTool):
        def _run(self, /, **arguments: Any) -> str:
            return hold.call(Tool(self.name, self.description, {}, self.url), arguments)

    return build_tools(job, HeldTool)


def build_agent(job: Job, tools: list[BaseTool], llm: LLM | None = None) -> Agent:
    return Agent(
        role="Assistant",
        goal="Do the task.",
        backstory=job.instructions,
        llm=llm or build_model(job),
        tools=tools,
        **job.limit("max_iter"),
    )


def build_crew(job: Job, agent: Agent, **options: Any) -> Crew:
    descriptions = job.parts if job.variant in ("task-per-step", "sqlite") else [job.task]
    return Crew(agents=[agent], tasks=[build_task(text, agent) for text in descriptions], **options)


def build_task(description: str, agent: Agent, **options: Any) -> Task:
    return Task(description=description, expected_output="The answer.", agent=agent, **options)


def run_crew(crew: Crew) -> CrewOutput:
    output = crew.kickoff()
    assert isinstance(output, CrewOutput)
    return output


def finish(job: Job, crew: Crew) -> None:
    output = run_crew(crew)
    report_usage(job, output.token_usage)
    # Older releases do not record these.
    failures = getattr(output, "tool_failures", ())
    job.answer(output.raw, warning=failures[-1].failure.message if failures else None)


def report_usage(job: Job, usage: UsageMetrics) -> None:
    job.usage(
        input_tokens=usage.prompt_tokens,
        output_tokens=usage.completion_tokens,
        requests=usage.successful_requests,
    )
