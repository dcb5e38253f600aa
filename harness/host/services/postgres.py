"""PostgreSQL for a trial: a schema of its own, in the user's server or in a temporary one."""

import asyncio
import re
import secrets
import signal
import subprocess
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path

from harness.host.services import Lease, TrialInfo
from harness.host.services.local_server import (
    accessible,
    clean_variables,
    installed,
    server_folder,
    why_unavailable,
)
from harness.host.services.server_url import ServerUrl, is_set, url_from_variable

VARIABLE = "TARE_POSTGRES_URL"
_OFF_PATH = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "opt/homebrew/opt/libpq/bin",
)
_TIMEOUT_S = 30
_SIZE = """select coalesce(sum(pg_total_relation_size(oid)), 0) from pg_class
where relnamespace = '{}'::regnamespace and relkind in ('r', 'm')"""


def unavailable() -> str | None:
    if is_set(VARIABLE):
        how = "`apt install postgresql-client` or `brew install libpq`"
        return None if _programs("psql") else f"{VARIABLE} needs psql. Install it with {how}."
    how = f"Install it with `apt install postgresql` or `brew install postgresql`, or set {VARIABLE}."
    return why_unavailable("PostgreSQL", _servers(), how)


@asynccontextmanager
async def lease(trial: TrialInfo) -> AsyncIterator[Lease]:
    """Create the trial's `schema`. The adapter gets a `url` whose search path is that schema alone."""
    async with AsyncExitStack() as stack:
        if is_set(VARIABLE):
            server = url_from_variable(VARIABLE, ("postgresql", "postgres"))
        else:
            server = await stack.enter_async_context(temporary_server())
        schema = f"tare_{secrets.token_hex(8)}"
        own = server.with_query(options=f"{server.query.get('options', '')} -csearch_path={schema}".strip())
        ask = partial(query, own, trial.folder)
        # Not in a thread: Ctrl-C must not come between creating the schema and arranging to drop it.
        ask(f"create schema {schema}")
        stack.callback(ask, f"drop schema {schema} cascade")
        if await asyncio.to_thread(ask, "select current_schemas(false)") != f"{{{schema}}}":
            raise server.failure("it ignores the search path in a URL, as a pooler may. Connect directly.")
        yield Lease(
            {"url": own.url, "schema": schema},
            lambda: int(ask(_SIZE.format(schema))),
            (own.url, *server.secrets),
            "own" if is_set(VARIABLE) else "throwaway",
        )


def query(address: ServerUrl, home: Path, sql: str) -> str:
    """Run SQL with psql, which gets only what an adapter gets: the URL, and an empty home."""
    options = ["--no-psqlrc", "--no-password", "--quiet", "--no-align", "--tuples-only"]
    try:
        done = subprocess.run(
            [_programs("psql")[0], *options, "--dbname", address.without_password().url, "--command", sql],
            env=clean_variables(home) | {"PGPASSWORD": address.password},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_TIMEOUT_S,
            check=False,
            start_new_session=True,
        )
    except subprocess.TimeoutExpired:
        raise address.failure(f"it did not answer `{sql.splitlines()[0]}` in {_TIMEOUT_S} s.") from None
    if done.returncode:
        raise address.failure(done.stderr.removeprefix("psql: error: "))
    return done.stdout.strip()


@asynccontextmanager
async def temporary_server() -> AsyncIterator[ServerUrl]:
    programs = next(filter(accessible, _servers())).parent
    password = secrets.token_hex(16)
    # Backends leave the process group. On SIGQUIT the postmaster ends them, and frees its shared memory.
    with server_folder("PostgreSQL", signal.SIGQUIT) as home:
        data = home.folder / "data"
        # --no-sync is about the empty cluster's files. The server keeps fsync and synchronous_commit on.
        options = ["--username=tare", "--auth=scram-sha-256", "--encoding=UTF8", "--locale=C", "--no-sync"]
        secret = home.write("password", password)
        await home.run([str(programs / "initdb"), *options, f"--pwfile={secret}", str(data)])
        command = [str(programs / "postgres"), "-D", str(data), "-h", "127.0.0.1", "-k", ""]
        # In the folder and not in /dev/shm, where a killed server would leave it.
        command += ["-c", "dynamic_shared_memory_type=mmap"]
        async with home.serve(lambda port: [*command, "-p", str(port)]) as port:
            yield ServerUrl("PostgreSQL", f"postgresql://tare:{password}@127.0.0.1:{port}/postgres")


def _programs(name: str) -> list[Path]:
    folders = [folder for pattern in _OFF_PATH for folder in Path("/").glob(pattern)]
    folders.sort(key=lambda folder: [int(number) for number in re.findall(r"\d+", str(folder))], reverse=True)
    return installed(name, folders)


def _servers() -> list[Path]:
    """The installed server programs. Homebrew's libpq has an initdb but no server."""
    found = [initdb.resolve().with_name("postgres") for initdb in _programs("initdb")]
    return [server for server in found if server.exists()] if _programs("psql") else []
