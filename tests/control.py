"""Makes adapters out of the stdlib control, with code of the test's own before its work."""

from pathlib import Path

from tests.running import CONTROL

START = "job = tare_adapter.start()\n"


def control_with(folder, code="", manifest=""):
    folder.mkdir()
    (folder / "main.py").write_text(Path(CONTROL, "main.py").read_text().replace(START, f"{START}{code}\n"))
    (folder / "adapter.yaml").write_text(f"name: control\nbaseline: control\ncrash: glue\n{manifest}\n")
    return str(folder)
