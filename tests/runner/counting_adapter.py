"""An adapter whose starts a test can count, hold up and fail."""

import json
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from harness.results.model import follows_the_machine
from harness.runner.matrix import plan_cells
from harness.runner.run import Run
from harness.runner.select_replies import Sources
from tests.running import CONTROL, Silent, alive, command, variables
from tests.waiting import eventually


class Desk:
    def __init__(self, folder):
        self.folder, self.adapter, self.out = folder, folder / "an adapter", folder / "out"
        self.adapter.mkdir()
        for file in ("main.py", "held/held.py"):
            shutil.copy(Path(CONTROL, file), self.adapter)
        manifest = {
            "name": "held",
            "baseline": "held",
            "command": ["python", "held.py"],
            "env": {"DESK": str(folder)},
            "variants": {"wordy": {}},
        }
        (self.adapter / "adapter.yaml").write_text(json.dumps(manifest))
        (folder / "starts").touch()

    @property
    def starts(self):
        return len((self.folder / "starts").read_text().splitlines())

    def order(self, what, start):
        (self.folder / f"{what}-{start}").touch()

    def held(self):
        eventually((self.folder / "held").exists)
        return json.loads((self.folder / "held").read_text())

    def await_clean_up(self, seen=None):
        seen = seen or self.held()
        eventually(lambda: not any(map(alive, seen["pids"])) and not Path(seen["home"]).parent.exists())

    def options(self, steps="1,2", repeat=1):
        work = ("--scenario", "research", "--set", f"steps={steps}", "--adapter", f"{self.adapter}:wordy")
        return ["run", *work, "--repeat", repeat, "--jobs", 1, "--out", self.out]

    @contextmanager
    def running(self, *options, **more):
        with subprocess.Popen(
            command(*options), env=variables(), stderr=subprocess.PIPE, text=True, **more
        ) as run:
            try:
                yield run
            finally:
                run.kill()

    def run(
        self, steps="1,2", repeat=1, out=None, jobs=1, scenario="research", replies=None, model=None, **more
    ):
        cells = plan_cells(
            [str(scenario)], [f"{self.adapter}:wordy"], [f"steps={steps}"], repeat, model=model
        )
        sources = Sources(replies, None, None, False)
        return Run(cells, sources, out or self.out, jobs, 60, Silent(), **more).execute()


def counts(results):
    return [
        (
            cell.name,
            cell.status,
            {name: each for name, each in cell.samples.items() if not follows_the_machine(name)},
        )
        for cell in results.cells
    ]
