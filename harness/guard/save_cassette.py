"""Turns a finished tap into its lasting effects: a written cassette, or a verdict and perhaps an update."""

from collections.abc import Iterator
from pathlib import Path

from harness.cassette.write import write_cassette
from harness.errors import BadInput, CannotMeasure
from harness.guard.judge import Judge
from harness.guard.recorder import Recorder
from harness.guard.replayer import Replayer
from harness.guard.tap import Tap
from harness.guard.verdict import Verdict


def save_recording(recorder: Recorder, path: Path, failure: str | None) -> list[str]:
    """What to tell the user. A recording that failed in any way raises, and leaves the file as it was."""
    try:
        cassette = recorder.cassette() if recorder.model_requests or recorder.runaway else None
    except CannotMeasure as error:
        cassette, failure = None, " ".join(filter(None, [failure, str(error)]))
    if failure or not cassette:
        raise CannotMeasure(f"{failure} {path} was {'left as it was' if path.exists() else 'not written'}.")
    write_cassette(path, cassette)
    calls = sum(bool(each.protocol) for each in cassette.interactions)
    others = len(cassette.interactions) - calls
    uncounted = f" {others} other requests will be replayed, but not counted." if others else ""
    return [*_secrets(recorder), f"Recorded {calls} model call{'s' * (calls != 1)} in {path}.{uncounted}"]


def missing_rules(run: Replayer, path: Path, update: bool) -> list[str]:
    """A warning if the cassette was recorded with redaction rules that are not given now."""
    missing = sorted(set(run.label.redactions) - {rule.name for rule in run.settings.redact})
    message = f"{path} was recorded with redaction rules that are not given now: {', '.join(missing)}."
    if missing and update:
        raise BadInput(f"{message} An update would save what they hide.")
    return [message] if missing else []


def accept(judge: Judge, run: Replayer, verdict: Verdict, path: Path) -> tuple[Verdict, list[str]]:
    """Update the cassette with this run's requests, where that is sound."""
    if why_not := judge.why_no_update(verdict):
        return verdict, [f"{path} was not updated, because {why_not}."]
    repeats = any(call.played and call.played.match == "repeat" for call in run.calls)
    changed = bool(verdict.drifted_calls or verdict.unplayed_calls or repeats or verdict.first_growth)
    hidden_now = set(run.label.redactions) != {rule.name for rule in run.settings.redact}
    if not (changed or hidden_now or run.hides_more):
        return verdict, [f"{path} needs no update."]
    cassette = run.updated(stale=changed)
    write_cassette(path, cassette)
    accepted = verdict.model_copy(update={"updated": True, "exit_code": 0, "stale": verdict.stale or changed})
    return accepted, [
        *_secrets(run),
        f"Updated {path} with the new requests.{' Its replies are marked as stale.' * accepted.stale}",
    ]


def _secrets(tap: Tap) -> Iterator[str]:
    for placeholder, found in tap.scrubber.secrets.items():
        yield f"A likely secret was not saved: {found}. The cassette has {placeholder} there."
