"""Claude Code's logs of its sessions, and the messages that it prints with `--output-format stream-json`."""

from collections.abc import Iterator, Sequence
from sys import intern

from harness.errors import BadInput
from harness.recordings.call import ModelCall
from harness.recordings.formats.read_json_values import Source
from harness.recordings.formats.recording import FAILED, Recording
from harness.recordings.formats.times import read_time
from harness.wire.conversation import WireError
from harness.wire.logged.calls import guess_protocol
from harness.wire.logged.values import Fields, fields_of, text_of
from harness.wire.protocols import PROTOCOLS

NAME = "Claude Code logs"

_MISSING = "Claude Code logs neither its system prompt nor its tool definitions"
_PROTOCOL = guess_protocol("claude")
_WITHOUT_SESSION = ("summary", "file-history-snapshot")
# A user's line can hold usage too, which is that of a subagent's last call.
_SIGN_OF_A_REPLY = b'"assistant"'


def detect(record: Fields) -> bool:
    if record.get("type") in _WITHOUT_SESSION:
        return bool(record.keys() & {"leafUuid", "messageId"})
    if record.get("type") == "assistant" and "usage" in fields_of(record, "message"):
        return True
    logged = "sessionId" in record and bool(record.keys() & {"parentUuid", "operation", "isSidechain"})
    return "type" in record and (logged or record.keys() >= {"session_id", "uuid"})


def read(sources: Sequence[Source]) -> Recording:
    """A resumed session and a subagent's log repeat replies of other files, so the ids of all are kept."""
    calls: dict[str, ModelCall] = {}
    for source in sources:
        for key, line, record in _replies(source):
            earlier = calls.get(key)
            try:
                call = _call(record, source, earlier)
            except WireError as error:
                raise BadInput(f"{source.place(line)}: {error}.") from None
            if call and (earlier is None or _output(call) >= _output(earlier)):
                calls[key] = call
    return Recording(list(calls.values()))


def _replies(source: Source) -> Iterator[tuple[str, int | None, Fields]]:
    """The last of each run of lines with one id. Each block of a reply has a line, with the usage so far."""
    latest = None
    for line, record in source.records([_SIGN_OF_A_REPLY]):
        if record.get("type") == "progress":
            # A subagent's reply, as its parent's log shows it.
            data = fields_of(record, "data")
            record = (
                record | {"agentId": data.get("agentId"), "isSidechain": True} | fields_of(data, "message")
            )
        message = record.get("message")
        if record.get("type") == "assistant" and type(message) is dict and message.get("usage"):
            key = str(
                message.get("id") or record.get("requestId") or record.get("uuid") or source.place(line)
            )
            if latest and latest[0] != key:
                yield latest
            latest = key, line, record
    if latest:
        yield latest


def _call(record: Fields, source: Source, earlier: ModelCall | None) -> ModelCall | None:
    message = record["message"]
    if message.get("model") == "<synthetic>":
        # Claude Code wrote it itself, after an error or an interruption.
        return ModelCall(_PROTOCOL, None, response=FAILED) if record.get("isApiErrorMessage") else None
    model = message.get("model")
    bill = {
        "id": message.get("id"),
        "model": intern(model) if type(model) is str else model,
        "usage": message["usage"],
        "content": None,
    }
    conversation, agent = str(record.get("sessionId") or record.get("session_id") or source.path.name), ""
    if (subagent := record.get("agentId") or record.get("parent_tool_use_id")) or record.get("isSidechain"):
        agent = text_of(record, "attributionAgent") or "subagent"
        conversation = f"{conversation}/{subagent or agent}"
    # A subagent's log can begin with copies of its parent's replies.
    if earlier and (agent or not earlier.agent):
        conversation, agent = earlier.conversation, earlier.agent
    return ModelCall(
        _PROTOCOL,
        None,
        PROTOCOLS[_PROTOCOL].read_reply(bill),
        conversation=intern(conversation),
        agent=intern(agent),
        timestamp=read_time(record.get("timestamp")),
        missing=_MISSING,
    )


def _output(call: ModelCall) -> int:
    return call.billed.output_tokens if call.billed else 0
