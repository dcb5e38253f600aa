"""JSON values that keep the order of their keys and the spelling of their numbers."""

import json
import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

from harness.cassette.decompress_body import Damaged

MAX_DEPTH = 64
"""A body that nests more deeply is stored as text."""
_LONGEST_LIST_OF_NUMBERS = 16
_WORD = re.compile(r"[!-~]*")


class Scalar(NamedTuple):
    """A number, true, false or null as it was written, or a long list of those without spaces."""

    text: str


class Container:
    """An object, or a list if it has no keys. Of equal ones, `Values` makes only one."""

    __slots__ = ("depth", "items", "keys", "size")

    def __init__(self, keys: tuple[str, ...] | None, items: tuple["Value", ...]) -> None:
        self.keys, self.items = keys, items
        self.size: int = 2 + len(items) + sum(map(size_of, items)) + sum(map(len, keys or ()))
        self.depth: int = 1 + max([each.depth for each in items if type(each) is Container], default=0)

    def children(self) -> Iterable[tuple[str | int, "Value"]]:
        return enumerate(self.items) if self.keys is None else zip(self.keys, self.items, strict=True)

    def index(self, step: str | int) -> int:
        """Where a key or a list's index is among the items. Raises LookupError or ValueError."""
        return range(len(self.items)).index(int(step)) if self.keys is None else self.keys.index(str(step))


Value: TypeAlias = str | Scalar | Container
Path: TypeAlias = tuple[str | int, ...]


def size_of(value: Value) -> int:
    """At most the length of the value's JSON."""
    if type(value) is Container:
        return value.size
    return len(value.text) if isinstance(value, Scalar) else len(value)  # type: ignore[arg-type]


def has_prose(value: Value) -> bool:
    """Whether it holds a text that is more than a name or an id."""
    if isinstance(value, Container):
        return any(map(has_prose, value.items))
    return isinstance(value, str) and not _WORD.fullmatch(value)


class _Pairs(list[tuple[str, Any]]):
    pass


_DECODER = json.JSONDecoder(
    object_pairs_hook=_Pairs, parse_int=Scalar, parse_float=Scalar, parse_constant=Scalar
)


class Values:
    """Makes values, of which equal ones are the same object. What it cannot hold raises ValueError."""

    def __init__(self) -> None:
        self._made: dict[tuple[tuple[str, ...] | None, tuple[Value, ...]], Container] = {}

    def parse(self, text: str) -> Value:
        try:
            return self.of(_DECODER.decode(text))
        except RecursionError:
            raise ValueError("it nests too deeply") from None

    def of(self, plain: Any) -> Value:
        """The value of what `json` reads and writes. It may hold values."""
        if isinstance(plain, str | Scalar | Container):
            return plain
        if isinstance(plain, dict | _Pairs):
            return self.fields(list(plain.items()) if isinstance(plain, dict) else plain)
        if not isinstance(plain, list):
            return Scalar(json.dumps(plain))
        items = tuple(map(self.of, plain))
        if len(items) > _LONGEST_LIST_OF_NUMBERS:
            numbers = [each.text for each in items if isinstance(each, Scalar) and each.text[0] != "["]
            if len(numbers) == len(items):
                return Scalar(f"[{','.join(numbers)}]")
        return self.container(None, items)

    def fields(self, pairs: Sequence[tuple[str, Any]]) -> Container:
        keys = tuple([key for key, _ in pairs])
        if len(set(keys)) < len(keys):
            raise ValueError("a key appears twice")
        return self.container(keys, tuple([self.of(value) for _, value in pairs]))

    def container(self, keys: tuple[str, ...] | None, items: tuple[Value, ...]) -> Container:
        if not (made := self._made.get((keys, items))):
            made = Container(keys, items)
            if made.depth > MAX_DEPTH:
                raise ValueError("it nests too deeply")
            self._made[keys, items] = made
        return made


def as_plain(value: Value) -> Any:
    """The value as `json` reads it."""
    if isinstance(value, Container):
        items = [as_plain(each) for each in value.items]
        return items if value.keys is None else dict(zip(value.keys, items, strict=True))
    return json.loads(value.text) if isinstance(value, Scalar) else value


def value_at(value: Value, path: Iterable[str | int]) -> Value:
    """The value at a path. Raises LookupError or ValueError if there is none."""
    for step in path:
        if not isinstance(value, Container):
            raise LookupError(step)
        value = value.items[value.index(step)]
    return value


def with_value_at(value: Value, path: Sequence[str | int], new: Value) -> Value:
    if not path:
        return new
    if not isinstance(value, Container):
        raise LookupError(path[0])
    items = list(value.items)
    index = value.index(path[0])
    items[index] = with_value_at(items[index], path[1:], new)
    return Container(value.keys, tuple(items))


def with_texts_replaced(value: Value, new: dict[str, Value], make: Any = Container) -> Value:
    """The value with another in place of each string in `new`. `make` makes the containers that change."""
    done: dict[Container, Value] = {}

    def replaced(each: Value) -> Value:
        if not isinstance(each, Container):
            return new.get(each, each) if isinstance(each, str) else each
        if each not in done:
            items = tuple(map(replaced, each.items))
            done[each] = each if items == each.items else make(each.keys, items)
        return done[each]

    return replaced(value) if new else value


def pointer(path: Iterable[str | int]) -> str:
    """A path as a JSON Pointer."""
    return "".join(f"/{str(step).replace('~', '~0').replace('/', '~1')}" for step in path)


def path_of(written: str) -> tuple[str, ...]:
    if not written.startswith("/"):
        raise Damaged(f"has `{written[:80]}` where a path that begins with / belongs")
    return tuple(step.replace("~1", "/").replace("~0", "~") for step in written.split("/")[1:])
