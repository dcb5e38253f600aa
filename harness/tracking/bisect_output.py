"""Says in words what a bisection found."""

from harness.output.markdown import one_line
from harness.results.compare.numbers import figure, growth
from harness.tracking.bisect import Bisection, Reading

_MOST_OTHER_CHANGES = 8


def reading_line(package: str, metric: str, reading: Reading) -> str:
    found = f"skipped, {reading.skipped}" if reading.skipped else f"{metric} {figure(reading.value)}"
    return one_line(f"{package} {reading.version}: {found}")


def as_text(found: Bisection) -> str:
    first, last = found.readings[0], found.readings[-1]
    ends = f"{figure(first.value)} at {first.version} and {figure(last.value)} at {last.version}"
    if not found.moves:
        return f"{found.metric} did not move: it is {ends}. The releases between them were not measured."
    lines = []
    for move in found.moves:
        where = (
            f"at one of {found.package} {', '.join(move.skipped)} or"
            if move.skipped
            else f"at {found.package}"
        )
        step = f"{figure(move.old)} → {figure(move.new)} ({growth(move.old, move.new)})"
        lines.append(f"{found.metric} moved {where} {move.after}: {step} since {move.before}.")
        if others := move.other_changes:
            more = (
                f" and {len(others) - _MOST_OTHER_CHANGES} more" if len(others) > _MOST_OTHER_CHANGES else ""
            )
            lines.append(f"  Changed with it: {', '.join(others[:_MOST_OTHER_CHANGES])}{more}.")
    if (found.moves[0].old, found.moves[-1].new) != (first.value, last.value):
        lines.append(f"It moved elsewhere too: it is {ends}. --all looks for every move.")
    if skipped := [reading.version for reading in found.readings if reading.skipped]:
        lines.append(f"Skipped, because they could not be measured: {', '.join(skipped)}.")
    return "\n".join(lines)
