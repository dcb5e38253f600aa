"""Times `check` on a ten-step LangGraph agent, beside that agent against a bare stub.

Run it with: python -m pytest benchmarks/test_check_overhead.py
"""

import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from harness.files.locations import bundled
from harness.host.runtimes.python.environments import ensure_environment

ROUNDS = 15
VARIABLES = os.environ | {"OPENAI_API_KEY": "dummy", "LANGSMITH_TRACING": "false"}
VARIABLES.pop("PYTHONDONTWRITEBYTECODE", None)


class Stub(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        page = len(request["messages"]) // 2
        function = {"name": "read_page", "arguments": json.dumps({"number": page})}
        calls = [{"id": f"call_{page}", "type": "function", "function": function}] if page <= 10 else None
        message = {"role": "assistant", "content": None if calls else "Done.", "tool_calls": calls}
        choice = {"index": 0, "message": message, "finish_reason": "tool_calls" if calls else "stop"}
        body = json.dumps({"id": f"reply-{page}", "model": "gpt-4o", "choices": [choice]}).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def stub():
    with ThreadingHTTPServer(("127.0.0.1", 0), Stub) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/v1"
        server.shutdown()


@pytest.fixture(scope="module")
def agent():
    python = ensure_environment(bundled("adapters") / "langgraph" / "requirements.txt").python
    return [python, Path(__file__).with_name("ten_steps.py")]


def run(*command, **variables):
    subprocess.run(command, env=VARIABLES | variables, check=True, capture_output=True)


def test_against_a_bare_stub(benchmark, stub, agent):
    benchmark.pedantic(run, agent, {"OPENAI_BASE_URL": stub}, rounds=ROUNDS, warmup_rounds=1)


def test_under_check(benchmark, stub, agent, tmp_path):
    tare, cassette = [sys.executable, "-m", "harness"], ["--cassette", tmp_path / "agent.yaml"]
    run(*tare, "record", *cassette, "--upstream", stub, "--", *agent)
    benchmark.pedantic(run, [*tare, "check", *cassette, "--", *agent], rounds=ROUNDS, warmup_rounds=1)
