"""The two prompts that every adapter's hand-built graph sends to the model."""

from tare_adapter import Job

_TAKE_NOTES = (
    "You see only your latest tool call. With every reply, note what its results add to the answer, "
    "and how far you have come. The answer is written later, from your notes alone."
)


def work_instructions(job: Job) -> str:
    return f"{job.instructions}\n{_TAKE_NOTES}"


def answer_task(job: Job, notes: list[str]) -> str:
    return "\n\n".join([job.task, "Answer from these notes:", *filter(None, notes)])
