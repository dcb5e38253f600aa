"""Writes a working adapter to start from."""

import json
import re
from pathlib import Path
from string import Template

from harness.errors import BadInput
from harness.files.read import read_text
from harness.files.write import require_writable, write_atomically
from harness.runner.adapter_manifest import shipped_adapters

_STARTER = Path(__file__).parent / "starter"


def write_adapter(folder: Path) -> list[Path]:
    require_writable(folder, "adapter new")
    templates = {folder / path.stem: path for path in sorted(_STARTER.glob("*.template"))}
    if taken := [path for path in templates if path.exists() or path.is_symlink()]:
        raise BadInput(f"{taken[0]}: this file exists already. Choose another folder.")
    name = re.sub(r"[^\w-]+", "-", folder.resolve().name).strip("-")[:60] or "adapter"
    if name in {"all", *(adapter.name for adapter in shipped_adapters())}:
        name = f"my-{name}"
    for path, template in templates.items():
        write_atomically(
            path, Template(read_text(template)).substitute(name=json.dumps(name, ensure_ascii=False))
        )
    return list(templates)
