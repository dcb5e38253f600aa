"""Formats the verdict on one cassette as text, as Markdown and as JUnit XML."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from harness.guard.compare.model import BaseChange
from harness.guard.output.explanation import (
    base_status,
    causes,
    headline,
    limits_of_figures,
    replay_notes,
    what_was_judged,
)
from harness.guard.output.figures import cost_movement, figures_table
from harness.guard.verdict import NOT_MEASURED, Verdict
from harness.output.blocks import Block, Heading, Sentences, blocks_as_markdown, blocks_as_text
from harness.output.junit import Case, Ending, junit_xml
from harness.output.markdown import one_line


@dataclass(frozen=True)
class CassetteReport:
    verdict: Verdict
    cassette: str
    base: BaseChange | None = None
    remedy: Sequence[Block] = ()
    """How to accept the change."""
    replayed: bool = True
    """False for `compare`, where both sides are recordings."""

    def text(self) -> str:
        opening = [f"{one_line(self.cassette)}: {headline(self.verdict)}", *self.verdict.reasons]
        return blocks_as_text([Sentences(opening), *self._blocks()])

    def markdown(self) -> str:
        title = f"Tare {self._command}: {self.cassette}: {headline(self.verdict)}"
        return blocks_as_markdown(title, self.blocks())

    def blocks(self) -> list[Block]:
        """All that follows the headline."""
        return [Sentences([*self._since_base(), *self.verdict.reasons]), *self._blocks()]

    def case(self) -> Case:
        endings: dict[int, Ending] = {0: "passed", NOT_MEASURED: "error"}
        message = " ".join([f"{headline(self.verdict)}.", *self.verdict.reasons[:1]])
        ending = endings.get(self.verdict.exit_code, "failure")
        return Case(f"tare.{self._command}", self.cassette, ending, message, self.text())

    def junit(self, seconds: float) -> str:
        return junit_xml(f"tare {self._command}", [self.case()], seconds)

    @property
    def _command(self) -> str:
        return "check" if self.replayed else "compare"

    def _since_base(self) -> Iterator[str]:
        """The change in cost since the base commit.

        After a new recording the verdict is `same`, so a reviewer must see this first.
        """
        base = self.base
        if base and base.status == "changed" and base.change and (priced := base.change.cost):
            moved = cost_movement(priced.recorded_usd, priced.now_usd)
            yield f"Cost per 1,000 runs since {base.ref}: {moved}."

    def _blocks(self) -> Iterator[Block]:
        verdict, base = self.verdict, self.base
        since = base.change if base and base.status == "changed" else None
        if base and since:
            yield Heading(f"Since {base.ref}")
            yield from causes(since)
            yield figures_table(since, (base.ref, "now"), replayed=False)
            known = set(limits_of_figures(verdict))
            yield Sentences(
                [base_status(base), *(each for each in limits_of_figures(since) if each not in known)]
            )
            yield Heading("Against the cassette as it is now")
        yield from causes(verdict)
        if verdict.now.roundtrips or verdict.now.embedding_calls:
            yield figures_table(
                verdict, ("recorded", "now") if self.replayed else ("old", "new"), self.replayed
            )
        yield from self.remedy
        notes = [base_status(base)] if base and not since else []
        if verdict.exit_code != NOT_MEASURED:
            notes += [what_was_judged(verdict), *limits_of_figures(verdict)]
            notes += replay_notes(verdict) if self.replayed else ()
        yield Sentences(notes)


def before_and_after(change: Verdict) -> str:
    """What `record` shows when it has replaced a cassette."""
    table = figures_table(change, ("before", "after"), replayed=False)
    return blocks_as_text([*causes(change), table, Sentences(list(limits_of_figures(change)))])
