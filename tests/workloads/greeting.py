"""A kind of work that Tare does not ship. test_new_workload.py copies this file into the package."""

from pydantic import BaseModel

from harness.measure.metric_definitions import Metric
from harness.replies.scripted.scripted_llm import ScriptedModel
from harness.wire.conversation import Reply
from harness.workloads.workload import Stage, Workload

METRICS = {"greeting_bytes": Metric("Greeted", "bytes", "The length of all greetings.", role="work")}


class GreetingSpec(BaseModel):
    names: list[str]


class GreetingModel(ScriptedModel):
    def special_reply(self, request):
        text = request.messages[-1].text
        return Reply(f"Hello, {text.removeprefix('Greet ')}!") if text.startswith("Greet ") else None


class GreetingWorkload(Workload):
    """The model greets some people, and a second process does the task."""

    key = "greeting"
    spec = GreetingSpec
    scripted_model = GreetingModel
    declared_metrics = METRICS

    @property
    def names(self):
        return GreetingSpec.model_validate(self.scenario.greeting).names

    def job_fields(self, stage, url):
        return {"greet": self.names if stage.mode == "start" else []}

    def next_stage(self, stage, events):
        return Stage("resume") if stage.mode == "start" else None

    def checks(self, log):
        greeted = [event.text for event in log.observed("greeting")]
        missed = greeted != [f"Hello, {name}!" for name in self.names]
        return {"greeted": "it left someone out" if missed else None} | super().checks(log)

    def metrics(self, log):
        return {"greeting_bytes": sum(len(event.text) for event in log.observed("greeting"))}


WORKLOAD = GreetingWorkload
