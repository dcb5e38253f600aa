"""Splits a command that was given as one text into its words. No shell runs it, so it is one command.

The GitHub Action runs this module: with an input's name and its text, it prints each word and a NUL.
"""

import re
import shlex
import sys

from harness.errors import BadInput

_LITERAL = re.compile(r"""\\.|'[^']*'|"(?:\\.|[^"\\])*\"""", re.DOTALL)
_OPERATOR = re.compile(r"[;&|<>]+|\n")


def split_words(text: str, what: str) -> list[str]:
    """Split as a shell would, and expand nothing. `what` names the text in a message."""
    try:
        return shlex.split(_joined(text))
    except ValueError:
        raise BadInput(f"{what} has a quotation that is not closed, or ends in a backslash.") from None


def split_command(text: str, what: str) -> list[str]:
    """The words of one command. A shell's operators are refused, since they would become arguments."""
    words = split_words(text, what)
    if found := _OPERATOR.search(_LITERAL.sub("x", _joined(text).strip())):
        operator = "a line break" if found[0] == "\n" else found[0]
        raise BadInput(
            f"{what} has {operator} outside quotes, but it is one command and no shell runs it. Put the "
            "commands in a script, or write them as: bash -ec 'first; second'"
        )
    return words


def _joined(text: str) -> str:
    """The text with each line that ends in a backslash joined to the next."""
    return _LITERAL.sub(lambda found: "" if found[0] == "\\\n" else found[0], text.replace("\r\n", "\n"))


if __name__ == "__main__":
    name, given = sys.argv[1:]
    try:
        split = split_command if name == "command" else split_words
        sys.stdout.writelines(f"{word}\0" for word in split(given, f"The input {name}"))
    except BadInput as error:
        print(f"::error::{error}", file=sys.stderr)
        sys.exit(error.exit_code)
