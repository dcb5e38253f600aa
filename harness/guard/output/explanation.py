"""Says in words what caused a verdict, and what it did and did not judge."""

from collections.abc import Iterable, Iterator, Sequence

from harness.guard.compare.model import BaseChange
from harness.guard.output.figures import cost_change
from harness.guard.verdict import NOT_MEASURED, Verdict
from harness.output.blocks import Amounts, Block, Items, Sentences
from harness.output.markdown import one_line


def headline(verdict: Verdict) -> str:
    if verdict.exit_code == NOT_MEASURED:
        return "not measured"
    return verdict.verdict + (", and accepted" if verdict.updated and verdict.passed else "")


def causes(verdict: Verdict) -> list[Block]:
    details = Sentences(list(_details(verdict)))
    return [*priced_causes(causes_of(verdict)), *first_change(verdict), details, *how_to_fix(verdict)]


def how_to_fix(verdict: Verdict) -> list[Block]:
    fixes = [f"{each.where} {each.fix}".lstrip() for each in verdict.fixes]
    return [Items("To fix it:", fixes)] if fixes else []


def causes_of(verdict: Verdict) -> list[tuple[str, float]]:
    """Each cause with its dollars. A failed run has none, since calls that it never made are no saving."""
    measured = verdict.exit_code != NOT_MEASURED
    return [(each.text, each.usd) for each in verdict.cost.causes] if verdict.cost and measured else []


def priced_causes(found: Iterable[tuple[str, float]]) -> list[Block]:
    rows = [(text, cost_change(usd) or "$0.00") for text, usd in found]
    return [Amounts(("Cause", "cost per 1,000 runs"), rows)] if rows else []


def first_change(verdict: Verdict) -> list[Block]:
    if change := verdict.first_growth:
        parts = ", ".join(f"{part} {tokens:+,}" for part, tokens in change.parts.items())
        opening = f"Call {change.call} is the first that grew, by {change.growth:,} tokens ({parts}):"
        return [Items(opening, change.changes)]
    if change := verdict.first_drift:
        return [Items(f"Call {change.call} is the first that changed:", change.changes)]
    return []


def _details(verdict: Verdict) -> Iterator[str]:
    if len(growth := verdict.growth_by_call) > 1:
        most = max(growth, key=growth.__getitem__)
        alike = len(set(growth.values())) == 1
        by = (
            f"each by {growth[most]:,} tokens"
            if alike
            else f"and call {most} the most, by {growth[most]:,} tokens"
        )
        yield f"In all, {len(growth)} calls grew, {by}."
    for each in verdict.repeated_tools:
        ran, asked = _times(each.ran), _times(each.asked)
        yield f"The program ran {one_line(each.tool)} {ran}, and the model asked for it {asked}."
    if crash := verdict.crash:
        resumed = "never came" if crash.resume_s is None else f"came {crash.resume_s:.2f} s after the kill"
        answered = crash.killed_after_calls
        yield f"Killed after {answered} call{'' if answered == 1 else 's'}. The next request {resumed}."
        yield (
            f"Paid twice: {crash.repeated_input_tokens:,} input tokens, in {crash.repeated_calls} of the "
            "calls. The verdict leaves those out."
        )


def _times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")


def judged_kinds(verdict: Verdict) -> list[str]:
    """Which of calls, tokens and cost decided."""
    kinds = (each.name if each.name in ("calls", "cost") else "tokens" for each in verdict.judged)
    return list(dict.fromkeys(kinds))


def what_was_judged(verdict: Verdict) -> str:
    judged = judged_kinds(verdict)
    names = {"calls": "calls", "tokens": "tokens", "cost": "cost with the provider's cache"}
    if verdict.cost_notes:
        names["cost"] = "the cost of only some calls"
    left = [kind for kind in names if kind not in judged]
    sentences = [f"Judged: {listed([names[kind] for kind in judged])}."] if judged else []
    return " ".join([*sentences, *([f"Not judged: {listed(left)}."] if left else [])])


def without_behaviour(verdict: Verdict) -> str:
    """Say what was checked when a run passes on replies that were recorded for other requests."""
    priced = "cost" in judged_kinds(verdict) and not verdict.cost_notes
    checked = "cost was" if priced else "calls and tokens were"
    return f"{checked} checked, and behaviour was not"


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def limits_of_figures(verdict: Verdict) -> Iterator[str]:
    yield from map(one_line, verdict.cost_notes)
    if verdict.uncounted_calls:
        yield f"Model calls that Tare cannot count, and that these figures lack: {verdict.uncounted_calls}."
    if verdict.estimated_because:
        yield one_line(f"The counts are estimates: {'; '.join(verdict.estimated_because)}.")


def replay_notes(verdict: Verdict) -> Iterator[str]:
    if verdict.passed and (verdict.drifted_calls or verdict.stale):
        cause = (
            f"{len(verdict.drifted_calls)} of the requests drifted, and got the old requests' replies"
            if verdict.drifted_calls
            else "The replies are stale: they were recorded before the requests were updated"
        )
        yield f"{cause}. So {without_behaviour(verdict)}. Record again to see what the model does."
    elif _differs_only_in_noise(verdict):
        yield "The figures differ only by ids, dates and ignored text, which the verdict leaves out."
    if verdict.unplayed_calls and not (verdict.ended_early and verdict.verdict == "incomplete"):
        yield f"Recorded calls that were not made: {', '.join(map(str, verdict.unplayed_calls[:20]))}."
    model = "a live model" if verdict.recorded_from == "live" else "the scripted model"
    yield f"The replies were replayed from a recording of {model}."


def _differs_only_in_noise(verdict: Verdict) -> bool:
    level = all(each.now == each.recorded for each in verdict.judged) and "tokens" in judged_kinds(verdict)
    return level and not verdict.crash and verdict.now.input_tokens != verdict.recorded.input_tokens


def base_status(base: BaseChange) -> str:
    """What became of the cassette's file since the commit."""
    if base.status == "unreadable":
        return one_line(f"The cassette cannot be compared with {base.ref}: {base.problem}")
    status = {"new": "is new", "changed": "has changed", "unchanged": "is unchanged"}[base.status]
    renamed = f", where it was {base.renamed_from}" if base.renamed_from else ""
    return one_line(f"The cassette {status} since {base.ref}{renamed}.")
