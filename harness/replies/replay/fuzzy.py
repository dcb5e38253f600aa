"""Matches a changed request to a recorded call by shared words, when tool call ids cannot match it."""

from collections.abc import Iterable, Sequence

from harness.cassette.match.request_key import RequestKey, overlap, words_of
from harness.replies.replay.identical_calls import IdenticalCalls, Turns
from harness.replies.replay.word_index import WordIndex

# How much better a request must fit a call, to get it out of order or take it from another request.
_MARGIN = 0.2
_SAME_ENDING = 0.8


class FuzzyMatcher:
    def __init__(self, groups: Sequence[IdenticalCalls]) -> None:
        self._turns = Turns(groups)
        self._endings = {group.ending for group in groups}
        self._due, self._matched = (
            WordIndex[IdenticalCalls](lambda group: group.key.words, lambda group: group.place)
            for _ in range(2)
        )
        self._not_indexed: set[IdenticalCalls] = set()

    def refresh(self, changed: Iterable[IdenticalCalls]) -> None:
        """Update the indexes for groups that were played, matched or reopened since the last search."""
        for group in changed:
            self._not_indexed.add(group)
            for each in (group, *self._turns.following[group]):
                previous = self._turns.previous.get(each)
                self._due.keep(each, each.free and (not previous or previous.played))

    def choose(self, key: RequestKey) -> IdenticalCalls | None:
        due = self._due.best(key.words, lambda group, _: group.can_answer(key))
        due = due and (self._with_same_ending(key, due) or due)
        return self._better_fit(key, due) or self._after_skipped_turn(key, due) or due

    def _with_same_ending(self, key: RequestKey, due: IdenticalCalls) -> IdenticalCalls | None:
        """A call that fits about as well and has the request's last message, as where windows overlap."""
        ending = "".join(key.messages[-1:])
        if due.ending == ending or ending not in self._endings:
            return None
        least = due.key.overlap(key) - _MARGIN
        return self._due.best(
            key.words, lambda group, fit: fit > least and group.ending == ending and group.can_answer(key)
        )

    def _better_fit(self, key: RequestKey, due: IdenticalCalls | None) -> IdenticalCalls | None:
        """A call that was matched to another changed request, but fits this one clearly better."""

        def fits_better(group: IdenticalCalls, fit: float) -> bool:
            if not group.matched_to or key.continues(group.matched_to[0]) or not group.can_answer(key):
                return False
            return fit > least and fit > _MARGIN + group.key.overlap(group.matched_to[0])

        least = _MARGIN + (due.key.overlap(key) if due else 0)
        if least >= 1:
            return None
        while self._not_indexed:
            group = self._not_indexed.pop()
            self._matched.keep(
                group, bool(group.matched_to and _MARGIN + group.key.overlap(group.matched_to[0]) < 1)
            )
        return self._matched.best(key.words, fits_better, least)

    def _after_skipped_turn(self, key: RequestKey, due: IdenticalCalls | None) -> IdenticalCalls | None:
        """A later turn whose last message is like the request's, if that of the next turn is not."""

        def ending(group: IdenticalCalls) -> float:
            texts = ("".join(each.messages[-1:]).partition(": ")[2] for each in (group.key, key))
            return overlap(*map(words_of, texts))

        if due is None or ending(due) > _SAME_ENDING - 2 * _MARGIN:
            return None
        # A first turn whose prompt was edited must not be taken for a later one.
        if not any(message.startswith("assistant: ") for message in key.messages):
            return None
        later = (group for group in self._turns.continuing(due) if group.free and group.can_answer(key))
        return next((group for group in later if ending(group) >= _SAME_ENDING), None)
