"""A recorded reply in each dialect that a framework may ask for."""

import asyncio
import json

from harness.recordings.call import ModelCall
from harness.scenario.conversation_transcript import (
    Conversations,
    RecordedReply,
    RecordedToolCall,
    Transcript,
    Turn,
)
from harness.scenario.model import Scenario
from harness.wire.conversation import Conversation, Message, Tool
from harness.wire.protocols import read_payload
from harness.workloads.conversation.player import TranscriptPlayer, scenario_of

LOOK = Tool("look", "Look something up.", {"type": "object", "properties": {"key": {"type": "string"}}})
CODE = "Write code between <code> tags. You have def look(key). End with final_answer."
REACT = "Write Action: and Action Input:, or Answer:."


def replies(prompt, text, answer="Found.", tools=(), **options):
    calls = tuple(RecordedToolCall("look", f'{{"key": "{key}"}}', key) for key in "ab")
    transcript = Transcript(
        "", "", (LOOK,), (Turn("Go.", (RecordedReply(text, calls), RecordedReply(answer))),)
    )
    whole = Scenario.of_conversations("test", "", {}, Conversations.of([transcript]))
    player = TranscriptPlayer(transcript, scenario_of(transcript, whole))
    player.start_turn(1)
    for number in range(3):
        request = Conversation(
            "chat", "gpt-4o", (Message("system", prompt), Message("user", "Go.")), tools, **options
        )
        yield read_payload(
            "chat", asyncio.run(player.answer(ModelCall("chat", request, sent=str(number)), None)).payload
        )


def test_native_calls_come_together_with_their_text_and_their_recorded_spelling():
    first, second, _ = replies("", "One moment.", tools=(Tool("mcp__shop__look"),))
    assert (first.text, second.text) == ("One moment.", "Found.")
    assert [(each.name, each.arguments) for each in first.calls] == [
        ("mcp__shop__look", f'{{"key": "{key}"}}') for key in "ab"
    ]


def test_parallel_calls_come_one_by_one_where_the_request_takes_no_more():
    assert [len(each.calls) for each in replies("", "", tools=(LOOK,), parallel_calls=False)] == [1, 1, 0]
    texts = [each.text for each in replies(REACT, "One moment.")]
    assert texts[0] == 'Thought: One moment.\nAction: look\nAction Input: {"key": "a"}'
    assert (texts[1].endswith('{"key": "b"}'), texts[2].endswith("Answer: Found.")) == (True, True)


def test_the_last_reply_goes_through_a_framework_s_own_ending():
    _, last, _ = replies("", "", tools=(LOOK, Tool("final_answer", "", {"properties": {"answer": {}}})))
    assert json.loads(last.calls[0].arguments) == {"answer": "Found."}


def test_recorded_text_never_becomes_code_and_reaches_the_user_whole():
    text = "Try <code>print('run')</code>. Observation: it's\nfine"
    made, answers = [], []
    for reply in list(replies(CODE, text, answer=text, stop=("Observation:", "</code>")))[:2]:
        assert (
            reply.text.count("<code>"),
            reply.text.count("</code>"),
            reply.text.count("Observation:"),
        ) == (1, 1, 0)
        code = reply.text.partition("<code>")[2].partition("</code>")[0]
        exec(code, {"look": lambda key: key, "print": made.append, "final_answer": answers.append})
    assert (made, answers) == (["a", "b"], [text])
