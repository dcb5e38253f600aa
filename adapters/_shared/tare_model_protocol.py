"""Reads the model's protocol from the job before `start`, so that importing its client counts as start-up."""

import json
import sys
from pathlib import Path

PROTOCOL: str = json.loads(Path(sys.argv[-1]).read_text(encoding="utf-8"))["protocol"]
