"""The bare loop with pruned state: a step sees only the latest call, and the answer only the notes."""

import tare_adapter
from conversation import Conversation, Reply
from loop import replies, run_loop, spent
from tare_graph_prompts import answer_task, work_instructions


def prune(conversation: Conversation, latest: Reply) -> None:
    del conversation.rounds[:-1]


job = tare_adapter.start()
notes = [reply.text for reply in replies(job, work_instructions(job), job.task, job.tools, prune)]
answer = run_loop(job, job.instructions, answer_task(job, notes), [])
job.usage(**spent)
job.answer(answer)
