"""Answers a memory's own model and embedding calls, from the request alone.

It files everything in one place, finds all notes equally important, rewrites no query and drops no note. So
what is recalled depends on the embedder and the framework, and never on knowing the scenario's queries.
"""

import asyncio
import json
from dataclasses import replace

from harness.recordings.call import ModelCall
from harness.replies.scripted.embeddings import dimensions_of
from harness.replies.scripted.scripted_llm import ScriptedModel
from harness.replies.scripted.structured import neutral
from harness.replies.source import Answer, HttpRequest, Unanswerable
from harness.scenario.find_facts_in_text import VisibleText
from harness.scenario.model import Scenario
from harness.wire.conversation import SCRIPTED_MARK, Conversation, Message, Reply
from harness.wire.protocols import write_payload
from harness.workloads.memory.sentence_model import SentenceModel, load_sentence_model
from harness.workloads.memory.spec import STAND_IN, MemorySpec


class MemoryModel(ScriptedModel):
    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario)
        self._notes = MemorySpec.model_validate(scenario.memory).texts

    async def answer(self, call: ModelCall, http: HttpRequest) -> Answer:
        request = call.request
        if not request.embeds:
            return await super().answer(call, http)
        # On the event loop, a real embedding model would hold up every other trial.
        return await asyncio.to_thread(lambda: Answer(write_payload(self.reply(request), request)))

    def special_reply(self, request: Conversation) -> Reply | None:
        if request.tools:
            return None
        visible = VisibleText(request.texts())
        if request.output_schema:
            facts = [fact.text for fact in self.scenario.facts if visible.shows(fact.text)]
            said = {"memories": facts, "suggested_scope": "/", "complexity": "simple", "insert_new": True}
            return Reply(json.dumps(neutral(request.output_schema.schema, said), ensure_ascii=False))
        # Notes without the agent's instructions are search results that the model is to look over.
        notes = [text for text in self._notes if visible.shows(text)]
        return Reply("\n".join(notes)) if notes and not visible.shows(self.scenario.instructions) else None

    def embed(self, request: Conversation) -> Reply:
        """Use a real model if there is one. The reply's id names the embedder, so journals keep that."""
        model = load_sentence_model()
        if isinstance(model, str):
            return replace(super().embed(request), id=f"{SCRIPTED_MARK} {STAND_IN}: {model}")
        dimensions = dimensions_of(request)
        vectors = tuple(_by_meaning(model, message, dimensions) for message in request.messages)
        return Reply(id=f"{SCRIPTED_MARK} {model.name}", vectors=vectors)


def _by_meaning(model: SentenceModel, message: Message, dimensions: int) -> tuple[float, ...]:
    """The model's vector, padded with zeros. They change no distance, and make a store its real size."""
    if message.token_ids:
        raise Unanswerable(f"{model.name} needs text to embed, and the client sent token ids.")
    if dimensions < model.dimensions:
        raise Unanswerable(f"{model.name} needs {model.dimensions} dimensions, and not {dimensions}.")
    return (*model.vector(message.text), *[0.0] * (dimensions - model.dimensions))
