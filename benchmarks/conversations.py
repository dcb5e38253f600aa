"""Times replayed conversations: Tare's share of the processor, journal sizes, and ten times the input.

Run it with: python -m benchmarks.conversations share|scale FILE... [-- OPTIONS OF run]
Each FILE is chat JSON Lines. Build the environments first, or uv's time counts as the adapters'.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from harness.results.store import read_results


def run(files: list[Path], out: Path, options: list[str]) -> dict[str, float]:
    named = [word for file in files for word in ("--conversations", str(file))]
    command = [sys.executable, "-m", "benchmarks.cpu_share", "run", *named, "--out", str(out), *options]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(done.stderr)
    return dict(json.loads(done.stderr.splitlines()[-1]))


def share(files: list[Path], out: Path, options: list[str]) -> None:
    """Every framework on the files as they are."""
    times = run(files, out, options if "--adapter" in options else ["--adapter", "all", *options])
    own, theirs = times["own_cpu_s"], times["their_cpu_s"]
    print(
        f"Processor time of Tare: {own:.1f} s. Of the adapters: {theirs:.1f} s. That is {own / theirs:.1%}."
    )
    print(f"Wall time: {times['wall_s']:.0f} s. Peak memory: {times['peak_mb']:.0f} MB.")
    sizes = {file.stem: file.stat().st_size for file in files}
    ratio, name = max(
        ((out / trial.journal).stat().st_size / sizes[cell.scenario], cell.name)
        for cell in read_results(out).cells
        for trial in cell.trials
        if trial.journal
    )
    print(f"The largest journal takes {ratio:.2f} times its file's size: {name}.")


def scale(files: list[Path], out: Path, options: list[str]) -> None:
    """The baseline on all the conversations in one file, once and ten times over."""
    lines = [line for file in files for line in file.read_text("utf-8").splitlines() if line.strip()]
    measured = []
    for copies in (1, 10):
        file = out / f"times-{copies}.jsonl"
        with file.open("w") as written:
            written.writelines(copy_of(line, copy) + "\n" for copy in range(copies) for line in lines)
        measured.append(run([file], out / file.stem, options or ["--adapter", "plain"]))
        wall_s, peak_mb = measured[-1]["wall_s"], measured[-1]["peak_mb"]
        print(f"{len(lines) * copies:,} conversations: {wall_s:.1f} s, {peak_mb:.0f} MB.")
    print(
        f"Ten times the conversations take {measured[1]['wall_s'] / measured[0]['wall_s']:.1f} times as long."
    )


def copy_of(line: str, copy: int) -> str:
    """Each copy has texts of its own, so that no count of an earlier one is reused."""
    conversation = json.loads(line)
    for message in conversation["messages"]:
        if message["role"] != "system" and isinstance(message.get("content"), str) and message["content"]:
            message["content"] += f" ({copy})"
    return json.dumps(conversation)


if __name__ == "__main__":
    what, *words = sys.argv[1:]
    split = words.index("--") if "--" in words else len(words)
    options = words[split + 1 :]
    with tempfile.TemporaryDirectory() as folder:
        out = Path(options[options.index("--out") + 1] if "--out" in options else folder)
        {"share": share, "scale": scale}[what](list(map(Path, words[:split])), out, options)
