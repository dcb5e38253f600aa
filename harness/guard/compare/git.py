"""Reads files as a Git commit has them, and leaves the checkout as it is."""

import os
import re
import subprocess
from collections.abc import Mapping
from pathlib import Path

from harness.errors import BadInput

# A Git hook sets these. With them, Git would take any folder that it is started in for the top one.
_OF_A_HOOK = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")


class Repository:
    def __init__(self, folder: Path, variables: Mapping[str, str]) -> None:
        """The repository that holds the folder. Like every method, it raises BadInput with Git's message."""
        self._variables = {name: value for name, value in variables.items() if name not in _OF_A_HOOK}
        self._variables |= {"GIT_TERMINAL_PROMPT": "0", "GIT_LITERAL_PATHSPECS": "1"}
        self.root = folder
        self.root = Path(self.text("rev-parse", "--show-toplevel")).resolve()

    def run(self, *arguments: str) -> bytes:
        try:
            done = subprocess.run(
                ["git", "-C", self.root, *arguments],
                env=self._variables,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                check=False,
            )
        except FileNotFoundError:
            raise BadInput("git is not installed.") from None
        if done.returncode:
            raise BadInput(f"git says: {' '.join(done.stderr.decode(errors='replace').split()).rstrip('.')}.")
        return done.stdout

    def text(self, *arguments: str) -> str:
        return os.fsdecode(self.run(*arguments)).removesuffix("\n")

    @property
    def shallow(self) -> bool:
        return self.text("rev-parse", "--is-shallow-repository") == "true"

    def commit_of(self, ref: str) -> str | None:
        """The hash of the commit that the ref names, if the repository has it."""
        try:
            named = self.text("rev-parse", "--verify", "--end-of-options", ref)
            # `^main` is no commit, and rev-parse gives it back with its sign.
            return self.text("rev-parse", "--verify", f"{named}^{{commit}}") if named.isalnum() else None
        except BadInput:
            return None


class Commit:
    def __init__(self, ref: str, folder: Path, variables: Mapping[str, str], option: str) -> None:
        """Find the commit in the repository that holds the folder. `option` names the ref's source."""
        if not ref or ref.startswith("-"):
            raise BadInput(
                f"{option} needs a branch, a tag or a commit, such as origin/main, and got '{ref}'."
            )
        try:
            self._repository = Repository(folder, variables)
        except BadInput as error:
            raise BadInput(f"{option} {ref}: {folder} must be in a Git repository, but {error}") from None
        if not (found := self._repository.commit_of(ref)):
            remedy = (
                "The clone is shallow, so fetch that commit first. In actions/checkout, set fetch-depth: 0."
                if self._repository.shallow
                else "Check the name, or run `git fetch`."
            )
            raise BadInput(f"{option} {ref}: the repository has no such commit. {remedy}")
        self.hash, self.root = found, self._repository.root
        self.name = ref[:12] if re.fullmatch(r"[0-9a-f]{40,}", ref) else ref

    def has(self, path: str) -> bool:
        """Whether the commit has this path, which starts at the repository's root, as all paths here do."""
        return bool(self._repository.run("ls-tree", self.hash, "--", path))

    def read(self, path: str) -> bytes:
        """The file as a checkout would write it, which goes through filters such as that of Git LFS."""
        return self._repository.run("cat-file", "--filters", f"{self.hash}:{path}")

    def files_now_gone(self) -> list[str]:
        listed = self._repository.text("diff-index", "--name-only", "-z", "--diff-filter=D", self.hash, "--")
        return listed.split("\0")[:-1]
