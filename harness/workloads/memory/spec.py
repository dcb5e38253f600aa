"""The `memory` section of a scenario: notes to remember, and two ways to ask for each."""

from collections import Counter
from typing import Literal, Self

from pydantic import Field, model_validator

from harness.scenario.file_schema import Section, Text

MAX_NOTES = 2_000
STAND_IN = "word counts"
"""The name of the embedder that is no model. Why it stood in follows, after a colon."""

Wording = Literal["direct", "rephrased"]
WORDINGS: tuple[Wording, ...] = ("direct", "rephrased")


class Note(Section):
    text: Text
    direct: Text
    """A query in the note's own words."""
    rephrased: Text
    """A query for the same in other words."""


class Query(Section):
    text: str
    wording: Wording
    note: str


class MemorySpec(Section):
    notes: list[Note] = Field(min_length=1, max_length=MAX_NOTES)
    first: int | None = Field(default=None, ge=1)
    """Only so many of the notes are used."""

    @model_validator(mode="after")
    def _has_one_answer_a_query(self) -> Self:
        if (self.first or 0) > len(self.notes):
            raise ValueError(f"`first` is {self.first}, and there are only {len(self.notes)} notes")
        for kind, texts in (("note", self.texts), ("query", [query.text for query in self.queries])):
            if twice := [text for text, times in Counter(texts).items() if times > 1]:
                raise ValueError(f"the {kind} '{twice[0]}' is there twice")
        return self

    @property
    def texts(self) -> list[str]:
        return [note.text for note in self.notes[: self.first]]

    @property
    def queries(self) -> list[Query]:
        """The queries in alphabetical order, so that an adapter cannot tell which note each is for."""
        queries = [
            Query(text=getattr(note, wording), wording=wording, note=note.text)
            for note in self.notes[: self.first]
            for wording in WORDINGS
        ]
        return sorted(queries, key=lambda query: query.text)
