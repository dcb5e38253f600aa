"""The kinds of advice. Each is a module whose `find` gives the options for each waste that it sees."""

from collections.abc import Callable, Iterable

from harness.advice.change import Options, Recorded
from harness.advice.kinds import (
    add_cache_marks,
    cache_lifetime,
    compact_results,
    duplicate_content,
    framework_text,
    old_results,
    repeated_calls,
    unstable_prefix,
    unused_tools,
)

KINDS: dict[str, Callable[[Recorded], Iterable[Options]]] = {
    "add-cache-marks": add_cache_marks.find,
    "cache-lifetime": cache_lifetime.find,
    "unstable-prefix": unstable_prefix.find,
    "unused-tools": unused_tools.find,
    "compact-results": compact_results.find,
    "old-results": old_results.find,
    "repeated-calls": repeated_calls.find,
    "duplicate-content": duplicate_content.find,
    "framework-text": framework_text.find,
}
# Trimming old results can cost more, if the provider has a cache that Tare does not know.
NEED_A_CACHE_RULE = ("add-cache-marks", "cache-lifetime", "unstable-prefix", "old-results")
