from hypothesis import given
from hypothesis import strategies as st

from harness.measure.usage import count_usage, split_last
from harness.tokens.categories import OwnText
from harness.tokens.vocabulary import encoding
from harness.wire.conversation import Message, Tool
from tests.calls import call
from tests.properties.strategies import protocols, replies, seeded, texts

TASK, RESULT = "Find the price of the blue kettle in 東京.", '{"price": 12.5, "shop": "Küche & Co"}'
OWN = OwnText((TASK,), results=(RESULT,))
wrapped = st.lists(st.one_of(texts, st.sampled_from([TASK, RESULT, TASK[:20]])), max_size=4).map("".join)


@seeded
@given(protocols, wrapped, st.lists(st.tuples(replies(), wrapped), min_size=1, max_size=3), st.booleans())
def test_every_token_of_every_call_is_in_exactly_one_part(protocol, system, turns, knows_own_text):
    messages, calls = [Message("system", system), Message("user", TASK)], []
    for reply, result in turns:
        calls.append(call(*messages, reply=reply, protocol=protocol, tools=(Tool("look", system),)))
        messages.append(Message("assistant", reply.text, calls=reply.calls))
        messages += [Message("tool", result, call_id=each.id) for each in reply.calls] or [
            Message("user", result)
        ]
    weight = count_usage(calls, OWN if knows_own_text else None)
    for each in (*weight.calls, weight):
        assert sum(each.parts.values()) == each.input_tokens
        assert min(each.parts.values()) > 0
    assert weight.input_tokens == sum(each.input_tokens for each in weight.calls)


@seeded
@given(st.lists(wrapped, min_size=1, max_size=3))
def test_the_stretches_of_a_message_add_up_to_its_text_and_to_the_tokenizers_count(sent):
    stretches = split_last([call(*(("user", text) for text in sent))], OWN)
    for index, text in enumerate(sent):
        own = [each for each in stretches if each.message == index and each.part != "framing"]
        assert "".join(each.text for each in own) == text
        assert sum(each.tokens for each in own) == len(encoding("o200k_base").encode(text))
        assert all(each.tokens >= 0 for each in own)
