"""Runs one trial: starts the adapter, interrupts it where the scenario says, and resumes it."""

import asyncio
import json
import re
import signal
from collections.abc import Callable, Mapping
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from aiohttp import web

from harness.errors import CannotMeasure
from harness.files.redact_paths import without_local_paths
from harness.gateway.server import Gateway
from harness.gateway.trial_routes import TrialRoutes
from harness.host.process import Child, spawn
from harness.host.runtimes.environments import Environment, ensure_environment
from harness.host.runtimes.footprint import own_packages, package_sizes
from harness.host.runtimes.python.runtime import python_spec
from harness.host.sandbox.bubblewrap import SANDBOX_HINT, Sandbox, refusal, unavailable
from harness.host.services import Lease, TrialInfo, service
from harness.host.workspace import Workspace, folder_bytes, workspace
from harness.journal.events import (
    Exited,
    Installed,
    Killed,
    Observed,
    Opened,
    Raised,
    Relayed,
    Request,
    Started,
)
from harness.journal.write import Journal
from harness.pricing.prices import Price
from harness.runner import job_file
from harness.runner.adapter_files import files_in
from harness.runner.adapter_manifest import Adapter
from harness.runner.select_replies import Replies
from harness.scenario.model import Scenario
from harness.wire.protocols import PROTOCOLS
from harness.wire.providers import PROVIDERS
from harness.workloads.registry import workload_of
from harness.workloads.workload import Stage, TrialContext, Workload

_MAX_LOG_BYTES = 2**20
_COLOUR = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_ERROR = re.compile(r"[\w.]*(?:Error|Exception)(?: \[\w+\])?:")


@dataclass(frozen=True)
class TrialRequest:
    name: str
    scenario: Scenario
    adapter: Adapter
    model: str
    timeout_s: float
    """How long the adapter may go without a sign of life."""
    prices: tuple[Price, ...] = ()
    sandbox: bool = True
    """False when the user allows a live model's code to run without one."""


async def run_trial(
    request: TrialRequest,
    environment: Environment,
    replies: Replies,
    gateway: Gateway,
    journal_path: Path,
    progressed: Callable[[int, int], None],
) -> str:
    """Write the trial's journal, and return what its processes printed."""
    scenario, adapter = request.scenario, request.adapter
    workload = workload_of(scenario)
    runs_live_code = adapter.runs_model_code and (replies.origin == "live" or replies.edited)
    sandboxed = request.sandbox if runs_live_code else None
    with Journal(journal_path, request.name) as journal, workspace() as space:
        journal.append(
            Opened(
                scenario=scenario.model_dump(mode="json"),
                adapter=adapter.label,
                model=request.model,
                replies=replies.source,
                origin=replies.origin,
                prices=tuple(price.model_dump(mode="json") for price in request.prices),
                services=adapter.services,
                sandboxed=sandboxed,
                claims_persistence=adapter.persistence(workload.persistence) != "none",
                trims_history=adapter.trims_history,
                redacted=True,
            )
        )
        context = TrialContext(scenario, request.model, journal, replies.open, space.state, progressed)
        routes = workload.routes(context)
        async with AsyncExitStack() as stack:
            url = stack.enter_context(gateway.mount(routes.handle))
            code = adapter.runtime.place_code(
                adapter.folder, files_in(adapter.folder), environment.folder, space.root
            )
            trial = _Trial(request, workload, environment, code, journal, routes, space, url)
            routes.publishable = trial.publishable
            # A URL of their own shows which tool calls came by way of a service.
            relay = stack.enter_context(gateway.mount(trial.relay))
            info = TrialInfo(space.root, [tool.model_dump() for tool in scenario.tools], relay)
            try:
                if installed := await asyncio.to_thread(footprint_of, scenario, adapter, environment):
                    journal.append(installed)
                for name in adapter.services:
                    trial.leases[name] = await stack.enter_async_context(service(name).lease(info))
                    if server := trial.leases[name].server:
                        journal.append(Observed(name="server", text=server))
                box = (
                    await _sandbox_for(adapter, environment, space, url, trial.leases) if sandboxed else None
                )
                await trial.run_stages(box)
            except CannotMeasure as error:
                routes.state.stop("error", trial.publishable(str(error)))
        return trial.output()


def error_line(output: str) -> str:
    """The line that best says why a process died. Advice or a version often follows the error itself."""
    printed = _COLOUR.sub("", output).strip().splitlines()
    lines = [line.strip() for line in printed[-10:]]
    # Node.js prints the stack and the error's fields after it, indented.
    unindented = [line for line in printed if line[:1].strip()][-8:]
    errors = [line for line in (*unindented, *lines) if _ERROR.match(line)]
    return (errors or lines or ["it printed nothing."])[-1][:300]


def _located(word: str, folder: Path) -> str:
    """Make a word of the command an absolute path, if it names one of the adapter's files."""
    # A long word, such as a script, is an error as a file's name.
    with suppress(OSError):
        if (folder / word).is_file():
            return str(folder / word)
    return word


@dataclass(frozen=True)
class _Trial:
    request: TrialRequest
    workload: Workload
    environment: Environment
    code: Path
    """The adapter's folder, or the copy of it that runs."""
    journal: Journal
    routes: TrialRoutes
    space: Workspace
    url: str
    leases: dict[str, Lease] = field(default_factory=dict)

    async def relay(self, request: web.Request, tool: str) -> web.StreamResponse:
        self.journal.append(Relayed())
        return await self.routes.handle(request, f"tools/{tool}")

    async def run_stages(self, box: Sandbox | None) -> None:
        state = self.routes.state
        stage: Stage | None = Stage()
        while stage and not state.stopped.is_set():
            await self._run_process(stage, box)
            events = [event for event in self.journal.events if event.process == self.journal.process]
            stage = self.workload.next_stage(stage, events)
        if why := self.workload.why_incomplete(self.journal.events):
            state.stop("failed", why)

    async def _run_process(self, stage: Stage, box: Sandbox | None) -> None:
        self.journal.process += 1
        scenario, adapter, state = self.request.scenario, self.request.adapter, self.routes.state
        services = {name: lease.fields for name, lease in self.leases.items()}
        job = job_file.job(scenario, adapter, self.request.model, self.url, self.space.state, stage, services)
        job_path = self.space.root / "job.json"
        job_path.write_text(json.dumps(job), encoding="ascii")
        command = [_located(word, self.code) for word in adapter.command]
        variables = self.space.variables(self.environment) | adapter.env
        for provider in PROVIDERS.values():
            # A cloud's key would make some frameworks choose that cloud.
            is_wanted = not provider.through_proxy or provider is PROTOCOLS[adapter.protocol].provider
            if provider.job_field and is_wanted:
                variables |= provider.trial_variables(job[provider.job_field])
        start = box.spawn if box else spawn
        self.journal.append(Started())
        try:
            async with start([*command, str(job_path)], self.space.home, variables, self.space.log) as child:
                self.routes.before_exit = child.read_peak_memory
                killed = await self._watch(child)
        except OSError as error:
            state.stop("error", f"The adapter's command {adapter.command[0]} cannot start: {error.strerror}.")
            return
        finally:
            state.barriers.release()
        code = await child.wait()
        stored = folder_bytes(self.space.state)
        # Asking a server takes time, which after a kill would count as the framework's recovery.
        for lease in () if killed else self.leases.values():
            stored += await asyncio.to_thread(lease.stored_bytes)
        self.journal.append(Exited(code=code, peak_rss_mb=child.peak_rss_mb, state_bytes=stored))
        if killed or not code or state.stopped.is_set():
            return
        if code > 0 and self.workload.may_raise(stage, self.journal.events):
            self.journal.append(Raised(text=error_line(self.output())))
            return
        ending = (
            f"exited with code {code}" if code > 0 else f"was ended by a signal ({signal.strsignal(-code)})"
        )
        confined = f" It ran in the sandbox, which hides your other files and the network. {SANDBOX_HINT}"
        hint = confined if box and not any(isinstance(each, Request) for each in self.journal.events) else ""
        state.stop("error", f"The adapter {ending}: {error_line(self.output())}{hint}")

    async def _watch(self, child: Child) -> bool:
        """Wait until the child ends or has to be ended. True means that it was killed at the crash point."""
        state = self.routes.state
        endings = [child.wait(), state.stopped.wait(), state.barriers.reached.wait()]
        waits = [asyncio.create_task(ending) for ending in endings]
        try:
            while True:
                silent_s = 0 if self.routes.in_flight else self.journal.time() - self.journal.events[-1].t
                if silent_s >= self.request.timeout_s:
                    state.stop(
                        "error", f"The adapter hung: no sign of life for {self.request.timeout_s:g} s."
                    )
                ended, _ = await asyncio.wait(
                    waits, timeout=self.request.timeout_s - silent_s, return_when=asyncio.FIRST_COMPLETED
                )
                if ended:
                    break
        finally:
            for wait in waits:
                wait.cancel()
        child.read_peak_memory()
        if ended & set(waits[:2]):
            return False
        child.kill()
        self.journal.append(Killed())
        return True

    def output(self) -> str:
        """The end of what the processes printed, without secrets or local paths."""
        self.space.log.touch()
        with self.space.log.open("rb") as log:
            log.seek(max(0, self.space.log.stat().st_size - _MAX_LOG_BYTES))
            return self.publishable(log.read().decode("utf-8", "replace"))

    def publishable(self, text: str) -> str:
        for secret in (secret for lease in self.leases.values() for secret in lease.secrets):
            text = text.replace(secret, "<secret>")
        folders = {"adapter": self.code, "environment": self.environment.folder}
        return without_local_paths(text.replace(self.url, "<gateway>"), folders | {"trial": self.space.root})


def footprint_of(scenario: Scenario, adapter: Adapter, environment: Environment) -> Installed | None:
    """The sizes of the installed packages, if the scenario's parameter `footprint` asks for them."""
    if scenario.params.get("footprint") is not True:
        return None
    packages = package_sizes(environment)
    lines = {name: package.lines for name, package in packages.items() if package.lines is not None}
    return Installed(
        bytes={name: package.bytes for name, package in packages.items()},
        lines=lines,
        own=tuple(own_packages(lines, adapter.name, adapter.packages)),
    )


async def _sandbox_for(
    adapter: Adapter, environment: Environment, space: Workspace, gateway: str, leases: Mapping[str, Lease]
) -> Sandbox:
    """A sandbox that reaches only the gateway and the MCP server. Raises CannotMeasure if there is none."""
    if why := await asyncio.to_thread(unavailable):
        raise refusal(why)
    # A database may be the user's own, and can read files and run programs for its client.
    if stores := sorted(leases.keys() - {"mcp"}):
        raise refusal(f"No sandbox reaches the service {stores[0]}.")
    urls = [gateway, *(lease.fields["url"] for lease in leases.values())]
    python = await asyncio.to_thread(ensure_environment, python_spec(None))
    return Sandbox(environment, python, adapter.folder, space, [urlsplit(url).port or 0 for url in urls])
