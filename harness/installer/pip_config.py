"""Reads pip's configuration, which uv ignores, and translates it into uv's variables."""

import configparser
import os
import sys
import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from harness.errors import BadInput
from harness.files.read import read_text
from harness.proxy_and_tls import with_scheme

_UV_INDEX_VARIABLES = ("UV_DEFAULT_INDEX", "UV_INDEX_URL", "UV_INDEX", "UV_EXTRA_INDEX_URL", "UV_FIND_LINKS")
_UV_INDEX_KEYS = {"index", "index-url", "extra-index-url", "find-links", "no-index"}
_UV_VARIABLES = {"client-cert": "SSL_CLIENT_CERT", "trusted-host": "UV_INSECURE_HOST"}


@dataclass(frozen=True)
class Setting:
    value: str = field(repr=False)
    source: str
    """The variable or the file that gives it."""


def pip_settings() -> dict[str, Setting]:
    """What `pip install` would use: variables over `[install]` over `[global]`, later files over earlier."""
    files = [(path, _read(path)) for path in _pip_files() if path.is_file()]
    given = [
        (key, Setting(value, str(path)))
        for section in ("global", "install")
        for path, parser in files
        if parser.has_section(section)
        for key, value in parser.items(section)
    ]
    given += [(name[4:], Setting(value, name)) for name, value in os.environ.items() if name[:4] == "PIP_"]
    named = {key.lower().replace("_", "-").removeprefix("--"): each for key, each in given if each.value}
    if "default-timeout" in named:
        named.setdefault("timeout", named["default-timeout"])
    return named


def _pip_files() -> list[Path]:
    chosen = os.environ.get("PIP_CONFIG_FILE")
    if chosen == os.devnull:
        return []
    mac = [Path("Library/Application Support/pip/pip.conf")] if sys.platform == "darwin" else []
    system = [folder / "pip/pip.conf" for folder in _system_folders()] + [Path("/etc/pip.conf")]
    system += [Path("/") / each for each in mac]
    user = [
        Path.home() / ".pip/pip.conf",
        _user_folder() / "pip/pip.conf",
        *(Path.home() / each for each in mac),
    ]
    prefix = Path(sys.prefix, "pip.conf")
    if chosen and Path(chosen).exists():
        return [*system, prefix, Path(chosen)]
    return [*system, *user, prefix]


def _system_folders() -> list[Path]:
    return [Path(each) for each in (os.environ.get("XDG_CONFIG_DIRS") or "/etc/xdg").split(os.pathsep)]


def _user_folder() -> Path:
    return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")


def _read(path: Path) -> configparser.RawConfigParser:
    parser = configparser.RawConfigParser()
    if not os.access(path, os.R_OK):
        return parser
    try:
        parser.read_string(read_text(path))
    except configparser.Error as error:
        # The error's own text quotes the line, which can hold a password.
        line = getattr(error, "lineno", None) or getattr(error, "errors", [(1, "")])[0][0]
        raise BadInput(
            f"{path}, line {line}: pip's configuration cannot be read. "
            "It takes [sections] of `key = value` lines, each key once."
        ) from None
    return parser


def uv_index_source() -> str | None:
    """The variable or file in which the user gave uv an index of its own."""
    if variable := next((name for name in _UV_INDEX_VARIABLES if os.environ.get(name)), None):
        return variable
    if _is_on(os.environ.get("UV_NO_CONFIG", "")):
        return None
    usual = [folder / "uv/uv.toml" for folder in (_user_folder(), *_system_folders(), Path("/etc"))]
    chosen = os.environ.get("UV_CONFIG_FILE")
    for path in [Path(chosen)] if chosen else usual:
        try:
            table: dict[str, Any] = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        except (OSError, ValueError):
            continue
        if _UV_INDEX_KEYS & {*table, *(table["pip"] if isinstance(table.get("pip"), dict) else ())}:
            return str(path)
    return None


def index_variables(pip: dict[str, Setting]) -> dict[str, str]:
    """pip's index settings as uv's variables. Options would show a password to every user of the machine."""
    variables = {}
    if "index-url" in pip:
        variables["UV_DEFAULT_INDEX"] = _absolute(pip["index-url"].value.strip())
    if "extra-index-url" in pip:
        # pip looks in every index. uv would ask the extra ones first, and stop where it finds the name.
        main = [variables["UV_DEFAULT_INDEX"]] if "index-url" in pip else []
        variables["UV_INDEX"] = " ".join([*main, *map(_absolute, pip["extra-index-url"].value.split())])
        variables["UV_INDEX_STRATEGY"] = "unsafe-best-match"
    links = map(_absolute, pip["find-links"].value.split()) if "find-links" in pip else ()
    # pip skips a missing folder, but uv would fail on it.
    if present := [link for link in links if "://" in link or Path(link).exists()]:
        variables["UV_FIND_LINKS"] = ",".join(present)
    return variables


def connection_variables(pip: dict[str, Setting]) -> dict[str, str]:
    variables = {name: " ".join(pip[key].value.split()) for key, name in _UV_VARIABLES.items() if key in pip}
    if "SSL_CLIENT_CERT" in variables:
        variables["SSL_CLIENT_CERT"] = _absolute(variables["SSL_CLIENT_CERT"])
    if "timeout" in pip and (seconds := pip["timeout"].value.strip().partition(".")[0]).isdecimal():
        variables["UV_HTTP_TIMEOUT"] = str(max(int(seconds), 1))
    if "keyring-provider" in pip and pip["keyring-provider"].value.strip() == "subprocess":
        variables["UV_KEYRING_PROVIDER"] = "subprocess"
    return variables


def proxy_variables(pip: dict[str, Setting]) -> dict[str, str]:
    names = ("HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy") if "proxy" in pip else ()
    return {name: with_scheme(pip["proxy"].value.strip()) for name in names}


def no_index(pip: dict[str, Setting]) -> bool:
    return "no-index" in pip and _is_on(pip["no-index"].value)


def _is_on(value: str) -> bool:
    return value.strip().lower() in ("1", "y", "yes", "t", "true", "on")


def _absolute(place: str) -> str:
    """Make a local path absolute, because uv runs in another folder than the user's."""
    return place if "://" in place else str(Path(place).expanduser().absolute())
