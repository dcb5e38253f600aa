"""Finds what changes early in the prompt from call to call, so that the cache ends there."""

from collections.abc import Iterator
from dataclasses import replace

from harness.advice.change import Change, Options, Recorded, changed
from harness.advice.kinds.unstable_prefix import changing_text, changing_tools, settings, sliding_window
from harness.advice.place_cache_marks import (
    after_history,
    after_system,
    how_to_mark,
    marking,
    system_in_words,
    takes_marks,
)


def find(recorded: Recorded) -> Iterator[Options]:
    unmarked = any(takes_marks(each.request) and not each.request.cache_breakpoints for each in recorded.sent)
    for cause in (changing_text, changing_tools, settings, sliding_window):
        for options in cause.find(recorded):
            plain = [replace(each, for_cache_reads=True) for each in options]
            yield [*plain, *(marked for each in plain if unmarked for marked in _with_marks(each, recorded))]


def _with_marks(change: Change, recorded: Recorded) -> Iterator[Change]:
    """The change together with cache marks, for a model where neither saves anything alone."""
    agents = {each.agent for each in changed(recorded.sent, change.rewrite(recorded.sent))}
    sent = [each for each in recorded.sent if each.agent in agents and takes_marks(each.request)]
    if sent and not any(each.request.cache_breakpoints for each in sent):
        request = sent[0].request
        marks = marking({each.number for each in sent}, [after_system, after_history])
        how = how_to_mark(request, f"{system_in_words(request)}, and of the last message that is kept")
        yield replace(
            change,
            fix=f"{change.fix} The saving also needs cache marks. {how}",
            rewrite=lambda calls: marks(change.rewrite(calls)),
            beyond=marks,
        )
