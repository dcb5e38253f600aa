"""Chooses the recorded call for a drifted request that no call's id places."""

from collections.abc import Iterable, Sequence

from harness.cassette.match.request_key import RequestKey, overlap, words_of
from harness.replies.replay.candidates import IdenticalCalls, Turns
from harness.replies.replay.word_index import WordIndex

# How much better a request must fit a call, to be given it against the recorded order or another's claim.
_CLEARLY = 0.2
_SAME_ENDING = 0.8


class Nearest:
    def __init__(self, groups: Sequence[IdenticalCalls]) -> None:
        self._turns = Turns(groups)
        self._due, self._lent = (
            WordIndex[IdenticalCalls](lambda group: group.shape.words, lambda group: group.place)
            for _ in range(2)
        )
        self._not_in_lent: set[IdenticalCalls] = set()

    def refresh(self, changed: Iterable[IdenticalCalls]) -> None:
        """These groups have been played, lent or opened again since the last search."""
        for group in changed:
            self._not_in_lent.add(group)
            for each in (group, *self._turns.following[group]):
                previous = self._turns.previous.get(each)
                self._due.keep(each, each.free and (not previous or previous.played))

    def choose(self, shape: RequestKey) -> IdenticalCalls | None:
        due = self._due.best(shape.words, lambda group, _: group.can_answer(shape))
        return self._claimed(shape, due) or self._after_skipped_turn(shape, due) or due

    def _claimed(self, shape: RequestKey, due: IdenticalCalls | None) -> IdenticalCalls | None:
        """A call that went to another drifted request, which this one fits clearly better."""

        def has_claim(group: IdenticalCalls, fit: float) -> bool:
            if not group.lent or shape.continues(group.lent[0]) or not group.can_answer(shape):
                return False
            return fit > least and fit > _CLEARLY + group.shape.overlap(group.lent[0])

        least = _CLEARLY + (due.shape.overlap(shape) if due else 0)
        if least >= 1:
            return None
        while self._not_in_lent:
            group = self._not_in_lent.pop()
            self._lent.keep(group, bool(group.lent and _CLEARLY + group.shape.overlap(group.lent[0]) < 1))
        return self._lent.best(shape.words, has_claim, least)

    def _after_skipped_turn(self, shape: RequestKey, due: IdenticalCalls | None) -> IdenticalCalls | None:
        """A later turn that ends as the request does, when the turn that is due does not."""

        def ending(group: IdenticalCalls) -> float:
            texts = ("".join(each.messages[-1:]).partition(": ")[2] for each in (group.shape, shape))
            return overlap(*map(words_of, texts))

        if due is None or ending(due) > _SAME_ENDING - 2 * _CLEARLY:
            return None
        # A first turn whose prompt was edited must not be taken for a later one.
        if not any(message.startswith("assistant: ") for message in shape.messages):
            return None
        later = (group for group in self._turns.continuing(due) if group.free and group.can_answer(shape))
        return next((group for group in later if ending(group) >= _SAME_ENDING), None)
