"""The scripted model: an ideal model that is a pure function of the scenario and the request."""

import hashlib
import re
from dataclasses import replace

from harness.recordings.call import ModelCall
from harness.replies.scripted import result_handles
from harness.replies.scripted.dialects import ending_tool, must_end, recognise
from harness.replies.scripted.embeddings import dimensions_of, embed_by_words
from harness.replies.scripted.next_step import Calls, Say, choose_move
from harness.replies.scripted.reply_text import findings
from harness.replies.scripted.summary import notes_reply, summary_reply
from harness.replies.source import Answer, HttpRequest, Unanswerable
from harness.scenario.find_facts_in_text import VisibleText
from harness.scenario.model import Scenario, bare_name
from harness.tokens import count_reply, count_request
from harness.wire.conversation import SCRIPTED_MARK, Conversation, Reply, Usage
from harness.wire.protocols import PROTOCOLS, write_payload


class ScriptedModel:
    """Answers a scenario's model calls. A workload may override `special_reply` and `embed`."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario

    async def answer(self, call: ModelCall, http: HttpRequest) -> Answer:
        return Answer(write_payload(self.reply(call.request), call.request))

    def reply(self, request: Conversation) -> Reply:
        if request.embeds:
            return replace(self.embed(request), usage=Usage(count_request(request).total, 0))
        if request.compacts:
            raise Unanswerable("The scripted model cannot compact a history. That needs --replies live.")
        if request.previous_response_id:
            raise Unanswerable(
                f"The request continues '{request.previous_response_id}', which is no reply of this trial."
            )
        reply = (
            result_handles.reply(self.scenario, request)
            or self.special_reply(request)
            or notes_reply(self.scenario, request)
            or _working_reply(self.scenario, request)
        )
        for stop in request.stop:
            reply = replace(reply, text=reply.text.partition(stop)[0])
        return with_ids_and_usage(reply, request)

    def special_reply(self, request: Conversation) -> Reply | None:
        """The reply to a request that is no plain turn of one agent's work. None for any other."""
        return summary_reply(self.scenario, request)

    def embed(self, request: Conversation) -> Reply:
        dimensions = dimensions_of(request)
        return Reply(
            id=SCRIPTED_MARK, vectors=tuple(embed_by_words(each, dimensions) for each in request.messages)
        )


def with_ids_and_usage(reply: Reply, request: Conversation, salt: str = "") -> Reply:
    """Give the reply and its calls ids, and Tare's own count as its usage."""
    # Ids follow from the whole request, because frameworks merge messages that share one.
    turn = hashlib.sha256((salt + "\0".join(request.texts())).encode("utf-8", "surrogatepass")).hexdigest()
    of_reply, of_call = PROTOCOLS[request.protocol].id_prefixes
    calls = tuple(
        replace(call, id=f"{of_call}{turn[:20]}{index:04}") for index, call in enumerate(reply.calls)
    )
    usage = Usage(count_request(request).total, count_reply(reply, request.model))
    return replace(reply, id=f"{of_reply}{SCRIPTED_MARK}-{turn[:24]}", calls=calls, usage=usage)


def _working_reply(scenario: Scenario, request: Conversation) -> Reply:
    if reader := _result_reader(scenario, request):
        raise Unanswerable(
            f"The framework keeps a long result behind its own tool, {reader}, which the scripted model "
            "cannot use. Measure this with shorter results, or with a live model."
        )
    dialect = recognise(request, scenario)
    move = choose_move(scenario, request, dialect.calls_per_reply)
    has_no_tools = dialect.calls_per_reply == "none"
    if isinstance(move, Calls) and (has_no_tools or must_end(request, scenario)):
        if has_no_tools and not any(message.calls for message in request.messages):
            raise Unanswerable(
                "The scripted model does not know this request's dialect: it offers no tools, "
                "and asks for neither a code block nor ReAct text."
            )
        # The framework forces an answer. What is left undone is its failure.
        move = Say(findings(scenario, VisibleText(request.texts())))
    return dialect.write(move)


def _result_reader(scenario: Scenario, request: Conversation) -> str | None:
    """The framework's own tool that a tool message refers the model to in place of a result."""
    given = {bare_name(tool.name) for tool in scenario.tools}
    known = {*given, ending_tool(request, scenario)}
    added = [tool.name for tool in request.tools if bare_name(tool.name) not in known]
    calls = {call.id for m in request.messages for call in m.calls if bare_name(call.name) in given}
    results = [message.text for message in request.messages if message.call_id in calls]
    # A tool may be named `ls` or `task`, which the scenario's own texts can hold too.
    own = [*(step.result for step in scenario.steps), *(gate.decision.text for gate in scenario.gates)]
    return next((name for name in added if _names(results, name) and not _names(own, name)), None)


def _names(texts: list[str], tool: str) -> bool:
    return any(tool in text and re.search(rf"\b{re.escape(tool)}\b", text) for text in texts)
