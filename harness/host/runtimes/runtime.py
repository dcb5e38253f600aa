"""What Tare needs of a language in order to run adapters that are written in it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

# Written last, so that a half-built environment is never taken for a complete one.
INVENTORY = "tare-packages.json"
UNTIMED = "-untimed"
# Every baseline needs it, so even a curated index must have it.
PROBE_PACKAGE = "openai"


@dataclass(frozen=True)
class EnvironmentSpec:
    """All that an environment is built from."""

    runtime: "Runtime"
    lock: Path | None
    """With none, the environment holds the interpreter alone."""
    install_scripts: tuple[str, ...] = ()
    """The packages whose install scripts may run."""
    timed: bool = True
    """False skips the work that only makes start-up faster."""


@dataclass(frozen=True)
class Pin:
    """The release of a package that a user asks for."""

    name: str
    """Normalized."""
    text: str
    """With the name, as `relock` takes it."""
    version: str | None
    """None for a range."""


@dataclass(frozen=True)
class PackageSize:
    bytes: int
    lines: int | None = None
    """Of its Python files, with blank lines and comments. None in another language."""


class Runtime(ABC):
    program: ClassVar[str]
    """The interpreter, which each environment has in its `bin`."""
    installer: ClassVar[str]
    main_file: ClassVar[str]
    source_suffixes: ClassVar[tuple[str, ...]]
    wanted_name: ClassVar[str]
    """The file in which an adapter names its packages."""
    lock_name: ClassVar[str]
    starter: ClassVar[Path]
    """The folder with the templates of `adapter new`."""
    baseline: ClassVar[str]
    """The adapter with the bare loop in this language."""
    search_path: ClassVar[str]
    """The environment variable that lists further folders to import from."""
    always_recorded: ClassVar[tuple[str, ...]] = ()
    """What `build` lists that is no package, such as the interpreter. Only results record it."""
    installed_folders: ClassVar[tuple[str, ...]] = ()
    """Where a user's own install puts packages. The environment takes their place."""
    launchers: ClassVar[tuple[str, ...]] = ()
    """The programs by which a user's command is known to be in this language."""
    blocks_install_scripts: ClassVar[bool] = False

    # The machine

    def unavailable(self) -> str | None:
        """Why this machine cannot run it, and what to install. None if it can."""
        return None

    @abstractmethod
    def checks(self) -> dict[str, Callable[[], str]]:
        """The checks of `doctor` by name. Each says what it found, or raises `CannotMeasure`."""

    # Environments

    @abstractmethod
    def cache_key(self, spec: EnvironmentSpec) -> str:
        """A text that differs whenever the built environment would."""

    @abstractmethod
    def build(self, spec: EnvironmentSpec, folder: Path) -> dict[str, str]:
        """Install exactly the locked packages in a new folder, and return their versions by name."""

    @abstractmethod
    def package_sizes(self, environment: Path) -> dict[str, PackageSize]: ...

    @abstractmethod
    def interpreter_files(self, environment: Path) -> list[Path]:
        """The files and folders outside the environment that its interpreter needs, for the sandbox."""

    # Code

    def variables(self) -> dict[str, str]:
        """The environment variables that an adapter's process needs."""
        return {}

    def place_code(self, code: Path, files: Iterable[Path], environment: Path, scratch: Path) -> Path:
        """The folder from which the `files` of the folder `code` find the environment's packages."""
        return code

    @abstractmethod
    def command_in(self, environment: Path, command: Sequence[str], project: Path, placed: Path) -> list[str]:
        """Make a user's command run on the environment's packages, or raise `BadInput`.

        The environment's `bin` is first on PATH, and `placed` is what `place_code` made of `project`.
        """

    @abstractmethod
    def glue_lines(self, file: str, text: str, definition: str | None) -> frozenset[int]:
        """The numbers of the lines that count as glue, in a source file or in one definition of it."""

    # Locks

    def normalize(self, name: str) -> str:
        """The one spelling of a package's name."""
        return name

    @abstractmethod
    def wanted_for(self, lock: Path) -> Path:
        """The file that a lock is made from. It may not exist."""

    def lock_files(self, lock: Path) -> list[Path]:
        """The files that `build` reads, with the lock first."""
        return [lock]

    @abstractmethod
    def locked_versions(self, lock: Path) -> dict[str, list[str]]:
        """Each package's versions, by normalized name."""

    @abstractmethod
    def upgrade(self, lock: Path, adapter: Path) -> bool:
        """Write a lock in the adapter's folder at current releases. False if no package is wanted."""

    @abstractmethod
    def relock(self, wanted: Path | None, lock: Path | None, pins: Sequence[str], dated: bool) -> Path:
        """The path of a cached lock that holds the pins, and in which as little else as possible has moved.

        With `dated`, nothing is newer than the pins.
        """

    # Releases

    @abstractmethod
    def read_pin(self, text: str) -> Pin | None:
        """Read `NAME`, `NAME==VERSION` or a range. None if the text is no such thing in this language."""

    @abstractmethod
    def package_name(self, text: str) -> str:
        """Check and normalize a package's name."""

    @abstractmethod
    def release_range(self, name: str, old: str, new: str | None, wanted: Path | None) -> list[str]:
        """The releases from `old` to `new`, oldest first, with both ends. `wanted` may name an index."""
