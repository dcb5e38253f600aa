"""An unchanged program must never fail because of the luck of its ids."""

import base64
import random
import string
import uuid
from datetime import UTC, datetime

import pytest

from harness.cassette.match.restore_recorded_ids import renamed_ids, with_recorded_ids
from harness.wire.conversation import Conversation, Message, OutputSchema


def moment(draw):
    return datetime.fromtimestamp(draw.uniform(1.6e9, 1.9e9), UTC)


def token(draw, letters, length):
    return "".join(draw.choices(letters, k=length))


CHANGING = {
    "uuid": lambda draw: str(uuid.UUID(int=draw.getrandbits(128))),
    "uuid hex": lambda draw: f"{draw.getrandbits(128):032x}",
    "short hex": lambda draw: f"{draw.getrandbits(32):08x}",
    "prefixed hex": lambda draw: f"run_{draw.getrandbits(48):012x}",
    "base62": lambda draw: "req_" + token(draw, string.ascii_letters + string.digits, 16),
    "url-safe": lambda draw: base64.urlsafe_b64encode(draw.randbytes(18)).decode(),
    "ulid": lambda draw: token(draw, "0123456789ABCDEFGHJKMNPQRSTVWXYZ", 26),
    "iso": lambda draw: moment(draw).isoformat(),
    "whole seconds": lambda draw: str(moment(draw).replace(microsecond=draw.choice([0, 5]), tzinfo=None)),
    "repr": lambda draw: repr(moment(draw)),
    "ctime": lambda draw: moment(draw).ctime(),
    "spoken": lambda draw: moment(draw).strftime("%A, %B %-d, %Y at %-I:%M %p"),
    "mail": lambda draw: moment(draw).strftime("%a, %d %b %Y %H:%M:%S GMT"),
    "javascript": lambda draw: moment(draw).strftime("%a %b %d %Y %H:%M:%S GMT+0000"),
    "locale": lambda draw: moment(draw).strftime("%-m/%-d/%Y, %-I:%M:%S %p"),
    "compact": lambda draw: moment(draw).strftime("%Y%m%d_%H%M%S"),
    "epoch": lambda draw: str(moment(draw).timestamp()),
    "temporary": lambda draw: f"/tmp/tmp{token(draw, string.ascii_lowercase + '0123456789_', 8)}/notes.txt",
    "address": lambda draw: f"<Tool object at {0x7F0000000000 + draw.getrandbits(32):#x}>",
}


def request(*texts):
    return Conversation("chat", "gpt-4o", tuple(Message("user", text) for text in texts))


@pytest.mark.parametrize("form", CHANGING)
def test_whatever_value_is_drawn_the_request_evens_out_to_the_recorded_one(form):
    draw = random.Random(form)
    for _ in range(300):
        recorded, new = (
            request(f"Run {CHANGING[form](draw)}, id: {CHANGING[form](draw)}.") for _ in range(2)
        )
        assert with_recorded_ids(recorded, new, numbers=False) == recorded, new


@pytest.mark.parametrize(
    ("old", "new"), [("job-9f3e", "job-abcd"), ("1234", "e0a1"), ("k3j5h2g9xq", "zzqpwmrtxkab")]
)
def test_a_very_short_id_and_one_of_varying_length_are_not_growth(old, new):
    assert with_recorded_ids(request(old), request(new), numbers=True) == request(old)


def test_an_id_that_by_luck_has_no_digit_lines_up_beside_an_edit():
    old, new = "Rows: a7Kq9XbT2m ok Zp4RtY8wQe ok", "Rows, kindly: aKqXbTmWve ok Lm3NoP6qRs ok. Bye"
    assert with_recorded_ids(request(old), request(new), numbers=True) == request(
        "Rows, kindly: a7Kq9XbT2m ok Zp4RtY8wQe ok. Bye"
    )


def test_a_changed_number_is_drift_but_not_growth():
    recorded, new = request("It took 0.5 s for req-7."), request("It took 12.03125 s for req-12345.")
    assert (
        with_recorded_ids(recorded, new, numbers=False),
        with_recorded_ids(recorded, new, numbers=True),
    ) == (new, recorded)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("use gpt-4o-mini", "use gpt-4o-nano"),
        ("an assistant", "an secretary"),
        ("pay 100000", "pay 900000"),
        ("a list", "a list 1, 2, 3"),
    ],
)
def test_a_real_change_stays(old, new):
    assert with_recorded_ids(request(old), request(new), numbers=False) == request(new)


def test_an_added_id_costs_the_same_whatever_its_value_and_is_not_free():
    draw = random.Random(1)
    results = {
        with_recorded_ids(request("ids:"), request(f"ids: {CHANGING['uuid'](draw)}"), numbers=True).messages
        for _ in range(20)
    }
    ((message,),) = results
    assert len(message.text) == len("ids: ") + 36


def test_two_edits_far_apart_in_a_long_prompt_leave_the_ids_between_them_even():
    def prompt(seed, edit):
        ids, prose = random.Random(seed), random.Random(0)
        lines = (f"{token(prose, 'ghijk', 6)} {CHANGING['base62'](ids)}" for _ in range(600))
        return f"{edit}{' '.join(lines)} {edit}"

    assert with_recorded_ids(
        request(prompt(1, "")), request(prompt(2, "Be kind. ")), numbers=True
    ) == request(prompt(1, "Be kind. "))


@pytest.mark.parametrize(
    ("old", "new"), [("1.5", "1.4999999999999998"), ("/tmp/a.txt", "/tmp/very/deep/below/here/a.txt")]
)
def test_values_that_all_became_longer_are_growth_and_one_is_luck(old, new):
    assert with_recorded_ids(request(old), request(new), numbers=True) == request(old)
    many = request(f"{new} " * 20)
    assert with_recorded_ids(request(f"{old} " * 20), many, numbers=True) == many


def test_an_id_is_followed_through_a_rewritten_prompt_and_one_that_only_moved_keeps_its_name():
    one, other = (str(uuid.UUID(int=number)) for number in (1, 2))
    assert renamed_ids(request(f"Find order {one}"), request(f"{other} is what we look for")) == {one: other}
    assert renamed_ids(request(f"{one} {other}"), request(f"{other} {one}")) == {}


def test_ids_in_a_speakers_name_and_an_output_schema_are_evened():
    def asked(number):
        value = f"{number * 0x1234567ABCDEF:016x}"
        wanted = OutputSchema("pick", schema={"enum": [value]})
        return Conversation("chat", "gpt-4o", (Message("user", name=f"agent_{value}"),), output_schema=wanted)

    assert with_recorded_ids(asked(1), asked(7), numbers=False) == asked(1)
