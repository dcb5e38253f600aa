"""What a reader must know about the files of conversations that were replayed."""

from collections.abc import Iterator

from harness.report.view.model import Fact
from harness.report.view.wording import counted, joined
from harness.results.model import Results
from harness.scenario.transcript import FileSummary

_MOST_LISTED = 10


def file_caveats(results: Results) -> Iterator[Fact]:
    for name, info in results.scenarios.items():
        if info.file:
            models = {cell.model for cell in results.cells if cell.scenario == name}
            yield from _caveats(name, info.file, models)


def _caveats(name: str, file: FileSummary, models: set[str]) -> Iterator[Fact]:
    replayable = file.conversations - len(file.left_out)
    if file.left_out:
        listed = [f"{each.conversation}, because {each.cause}" for each in file.left_out[:_MOST_LISTED]]
        more = len(file.left_out) - len(listed)
        yield Fact(
            "Left out",
            f"Of the {counted(file.conversations, 'conversation')} in {name}, {len(file.left_out):,} "
            f"cannot be replayed: {'; '.join(listed)}."
            + (f" results.json lists {more:,} more." if more else ""),
            warning=True,
        )
    if file.sample is not None and file.sample < replayable:
        yield Fact("Sample", f"{file.sample:,} of the {replayable:,} conversations in {name} were replayed.")
    for framework, number in file.framework_prompts.items():
        yield Fact(
            "Already holds a framework's prompt",
            f"The prompt of {framework} is in {counted(number, 'conversation')} of {name}. Every adapter "
            f"is charged for it, and {framework} twice. For a fair comparison, take it out of the file.",
            warning=True,
        )
    if file.trimmed:
        yield Fact(
            "Trimmed recording",
            f"In {counted(file.trimmed, 'conversation')} of {name}, the recorded requests left earlier "
            "messages out. A framework that keeps them all sends more than was billed.",
        )
    if file.models and not models <= file.models.keys():
        yield Fact(
            "Another model",
            f"{name} was recorded with {joined(list(file.models))} and is replayed as "
            f"{joined(sorted(models))}, so its counts can differ from the recorded bill.",
        )
    elif len(file.models) > 1:
        each = joined([f"{model} ({number:,})" for model, number in file.models.items()])
        yield Fact("Several models", f"Each conversation in {name} is replayed with its own model: {each}.")
