"""`record` and `check` see a program's traffic wherever it goes. Every host is a stub behind a proxy."""

import json
import socket
import sys
from contextlib import closing
from textwrap import dedent
from types import SimpleNamespace

import pytest

from harness.cassette.read import read_cassette
from harness.files.locations import cache
from tests.guard.network import network
from tests.running import ROOT, tare

pytestmark = pytest.mark.slow

SDKS = ["openai", "anthropic", "google-genai", "boto3"]
CLIENTS = [
    *(
        "requests",
        "requests-alone",
        "httpx",
        "httpx2",
        "httpx-transport",
        "httpx-async",
        "aiohttp",
        "urllib3",
    ),
    *("urllib", "http.client", "curl", "node-fetch", "node-https"),
]
KEYS = {
    name: f"real-key-{number}-0123456789"
    for number, name in enumerate(
        [
            "OPENAI_API_KEY",
            "ANTHROPIC_API_KEY",
            "GEMINI_API_KEY",
            "AWS_ACCESS_KEY_ID",
            "AWS_SECRET_ACCESS_KEY",
        ]
    )
}
MODELS, SHOP = "https://models.test", "https://shop.test"
PREAMBLE = """
import json, os, subprocess, sys, urllib.request

def ask(url="https://models.test/v1", text="Hi", key="none"):
    body = json.dumps({"model": "gpt-4o", "messages": [{"role": "user", "content": text}]}).encode()
    request = urllib.request.Request(f"{url}/chat/completions", body, {"Authorization": f"Bearer {key}"})
    return json.load(urllib.request.urlopen(request))

def get(url, data=None, **headers):
    try:
        return urllib.request.urlopen(urllib.request.Request(url, data, headers)).read()
    except OSError as error:
        return type(error).__name__
"""


class User:
    def __init__(self, folder, server):
        self.folder, self.server = folder, server

    def tare(self, verb, *program, options=(), **more):
        before = len(self.server.seen)
        json_output = ["--json", "verdict.json"] if verb == "check" else []
        variables = self.server.variables | {"TARE_CACHE_DIR": str(cache())} | more
        done = tare(
            verb,
            "--cassette",
            "agent.yaml",
            *json_output,
            *options,
            "--",
            *program,
            cwd=self.folder,
            **variables,
        )
        written = self.folder / "verdict.json"
        verdict = json.loads(written.read_text()) if verb == "check" and written.exists() else None
        return SimpleNamespace(
            code=done.returncode,
            out=done.stdout,
            err=done.stderr,
            verdict=verdict,
            seen=self.server.seen[before:],
        )

    def script(self, verb, code, options=(), **more):
        (self.folder / "agent.py").write_text(PREAMBLE + dedent(code))
        return self.tare(verb, sys.executable, "agent.py", options=options, **more)

    def clients(self, verb, *names, models=MODELS, shop=SHOP, options=(), **more):
        program = (sys.executable, ROOT / "tests/programs/clients.py", models, shop, *names)
        return self.tare(verb, *program, options=options, **more)


@pytest.fixture
def user(tmp_path):
    with network(tmp_path) as server:
        yield User(tmp_path, server)


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clients")
    with network(folder) as server:
        user, every = User(folder, server), [*SDKS, *CLIENTS]
        return SimpleNamespace(
            recorded=user.clients("record", *every, **KEYS),
            stored=(folder / "agent.yaml").read_text(),
            same=user.clients("check", *every, options=["--strict"]),
            grown=user.clients("check", *every, MORE=" Be kind.", ORDER="B2", **KEYS),
        )


def answers(run):
    return dict(line.split(" ", 1) for line in run.out.splitlines() if " " in line)


@pytest.mark.parametrize("client", [*SDKS, *CLIENTS])
def test_each_client_is_recorded_over_https_and_replayed_with_no_key(runs, client):
    expected = {"google-genai": "From Gemini", "boto3": "From Bedrock"}.get(
        client, f"Echo: Hello from {client}."
    )
    expected += " refunded True" if client in CLIENTS else ""
    assert (answers(runs.recorded)[client], answers(runs.same)[client]) == (expected, expected)


def test_an_unchanged_program_passes_and_reaches_no_server(runs):
    assert (runs.recorded.code, runs.same.code, runs.same.seen) == (0, 0, []), runs.same.err
    counted = runs.same.verdict["now"]["roundtrips"], runs.same.verdict["uncounted_calls"]
    assert counted == (len(CLIENTS) + len(SDKS), 0)


def test_a_recording_sends_each_key_to_the_host_in_the_code_and_stores_none(runs):
    sent = {
        path: str(list(headers.values()))
        for host, path, headers in runs.recorded.seen[:4]
        if host == "models.test"
    }
    assert [key[:10] in headers for key, headers in zip(KEYS.values(), sent.values(), strict=False)] == [
        True
    ] * 4
    assert "/model/amazon.nova-pro-v1%3A0/converse" in sent
    assert [each for each in ("real-key", "hunter2", "c00kie", "proxy-pass") if each in runs.stored] == []


def test_every_clients_growth_is_judged_and_nothing_changed_leaves_the_machine(runs):
    assert (runs.grown.code, runs.grown.seen) == (1, [])
    assert len(runs.grown.verdict["growth_by_call"]) == len(CLIENTS) + len(SDKS)
    assert "--allow-host shop.test" in runs.grown.err


def test_no_real_key_reaches_the_program_in_a_check(runs):
    assert ("real-key" in runs.recorded.out, "real-key" in runs.grown.out) == (True, False)


@pytest.mark.parametrize("scheme", ["plain", "secure"])
def test_on_loopback_a_model_call_is_judged_and_another_request_passes(user, scheme):
    url, names = getattr(user.server, scheme), ["requests", "httpx", "aiohttp", "curl", "node-fetch"]
    trust = {"REQUESTS_CA_BUNDLE": user.server.variables["SSL_CERT_FILE"]}
    recorded = user.clients("record", *names, models=url, shop=url, **trust)
    checked = user.clients("check", *names, models=url, shop=url, ORDER="B2", **trust)
    assert (checked.code, checked.verdict["now"]["roundtrips"]) == (0, len(names)), checked.err
    assert (recorded.out, "failed" in checked.out) == (checked.out, False)
    assert [path for _, path, _ in checked.seen] == ["/refund"] * len(names)
    assert read_cassette(user.folder / "agent.yaml").tools == ()


def test_twenty_more_calls_to_a_url_in_the_code_fail(user):
    code = "ask(os.environ['OPENAI_BASE_URL'])\nfor n in range(int(os.environ['N'])): get(URL, BODY)"
    body = json.dumps({"model": "gpt-4o", "messages": [{"role": "user", "content": "A large prompt"}]})
    code = f"URL, BODY = '{user.server.plain}/v1/chat/completions', {body.encode()!r}\n{code}"
    assert user.script("record", code, ["--upstream", user.server.plain], N="0").code == 0
    checked = user.script("check", code, ["--strict", "--max-calls", "1"], N="20")
    assert (checked.code, checked.verdict["now"]["roundtrips"], checked.seen) == (1, 21, [])


ODD_REQUESTS = {
    "own_sitecustomize": "ran",
    "compressed_model_call": "Echo: Hi",
    "image": (b"\x89PNG\xff\x00", "7"),
    "redirects": ("refunded", 200),
    "mail_at_a_models_path": True,
    "server_that_fails": "ConnectionError",
    "uploads": (True, "text"),
    "compressed_file_in_a_store": (True, "gzip"),
    "endless_stream": b"data: first",
    "answers_on_a_stream": (False, True),
    "address_that_was_looked_up": "pinned.test",
    "client_with_no_hook_and_no_dns": b"HTTP/1.1 200",
    "child_after_pythonpath_was_replaced": True,
    "child_under_uvloop": True,
    "node_with_its_own_tunnel_and_certificates": "true",
    "own_chat_app_at_ollamas_path": 501,
    "login_of_a_local_store": "minioadmin",
    "child_of_node": True,
    "import_beside_an_old_finder": None,
    "upload_to_loopback_is_streamed": b"HTTP/1.1 200",
    "loopback_that_is_not_up": True,
    "allowed_hosts": ("refunded", "200"),
    "downloads": None,
    "without_the_proxys_login": ["407", "407", "407", "200", "200"],
}
# Stands in for uvloop, which the tests do not install. It gives back what a child would get.
UVLOOP = """
class Loop:
    async def subprocess_exec(self, *arguments, env):
        return env
    subprocess_shell = subprocess_exec
"""


@pytest.fixture(scope="module")
def odd(tmp_path_factory):
    folder = tmp_path_factory.mktemp("odd")
    files = {
        ".aws/credentials": "[work]\naws_access_key_id = real-key\naws_secret_access_key = real-key\n",
        "google.json": '{"type": "service_account", "private_key": "real-key"}',
        ".env": "GOOGLE_APPLICATION_CREDENTIALS=google.json",
        "site/uvloop.py": UVLOOP,
        "site/sitecustomize.py": "print('own_sitecustomize ran')",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    program = f"PYTHONPATH=$PYTHONPATH:site {sys.executable} {ROOT}/tests/programs/odd_requests.py"
    allowed = ["--allow-host", "models.test", "--allow-host", "*.allowed.test"]
    with network(folder) as server, closing(socket.socket()) as unused:
        unused.bind(("127.0.0.1", 0))
        user, local = User(folder, server), {"LOCAL": server.plain, "UNUSED": str(unused.getsockname()[1])}
        local |= dict.fromkeys(("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"), "minioadmin")
        return SimpleNamespace(
            recorded=user.tare("record", "sh", "-c", program, options=allowed, COLD="", **local),
            checked=user.tare(
                "check", "sh", "-c", program, options=[*allowed, "--strict"], COLD="1", **local
            ),
            tools=read_cassette(folder / "agent.yaml").tools,
        )


@pytest.mark.parametrize("case", ODD_REQUESTS)
def test_an_odd_request_gets_the_same_right_response_in_both_commands(odd, case):
    assert [answers(run)[case] for run in (odd.recorded, odd.checked)] == [str(ODD_REQUESTS[case])] * 2


def test_a_check_reaches_only_loopback_allowed_hosts_and_downloads_and_none_of_those_is_stored(odd):
    assert (odd.checked.code, odd.checked.verdict["now"]["roundtrips"]) == (0, 1), odd.checked.err
    assert [each[:2] for each in odd.checked.seen if each[0] != "127.0.0.1"] == [
        ("a.allowed.test", "/image"),
        ("models.test", "/refund"),
        ("mirror.test", "/simple/six/"),
        ("files.test", "/a"),
        ("files.test", "/encodings/o200k_base.tiktoken"),
    ]
    stored = {each.request.url.split("/")[2] for each in odd.tools}
    assert stored == {"shop.test", "mail.test", "pinned.test", "raw.test"}


def test_telemetry_passes_in_a_recording_and_gets_an_empty_success_in_a_check(odd):
    assert [answers(run)["telemetry"] for run in (odd.recorded, odd.checked)] == ["3", "0"]


def test_the_credential_files_of_clouds_are_replaced_by_dummies(odd):
    shown = [answers(run)["credential_files"] for run in (odd.recorded, odd.checked)]
    assert shown == ["(3, True, False)", "(0, True, True)"]


def test_no_header_for_the_proxy_reaches_a_server(odd):
    names = {
        name.lower() for _, path, headers in odd.checked.seen if path != "/by-browser" for name in headers
    }
    assert names & {"proxy-connection", "tare-hook"} == set()


def test_a_server_of_the_programs_own_passes_with_its_model_calls_if_its_port_is_named(user):
    code, options = f"ask('{user.server.plain}/v1')\nask()", ["--allow-host", "localhost:*"]
    assert user.script("record", code, options).code == 0
    checked = user.script("check", code, options)
    assert (checked.code, checked.verdict["now"]["roundtrips"], len(checked.seen)) == (0, 1, 1)


def test_httpx_reads_the_certificates_for_a_proxy_only_when_an_allowed_host_needs_it(user):
    code = """
    import asyncio, httpx, ssl
    reads, read = [], ssl.SSLContext.load_verify_locations
    ssl.SSLContext.load_verify_locations = lambda *given: reads.append(read(*given))
    ask()
    reads.clear()
    client = httpx.Client()
    print(len(reads), client.get("https://shop.test/image").status_code, len(reads))
    print(asyncio.run(httpx.AsyncClient().get("https://shop.test/image")).status_code)
    """
    recorded = user.script("record", code, ["--allow-host", "shop.test"])
    assert recorded.out.split() == ["1", "200", "2", "200"], recorded.err
    assert [each[:2] for each in recorded.seen[1:]] == [("shop.test", "/image")] * 2


def test_what_cannot_be_replayed_passes_on_loopback_and_is_refused_elsewhere(user):
    code = f"""
    import asyncio, aiohttp
    async def talk(url):
        try:
            async with aiohttp.ClientSession() as session, session.ws_connect(url) as socket:
                await socket.send_str("Hi")
                return await socket.receive_str()
        except aiohttp.ClientError:
            return "refused"
    ask()
    print(asyncio.run(talk("{user.server.plain}/chat")), asyncio.run(talk("wss://chat.test/")), flush=True)
    if os.environ["MORE"]:
        subprocess.run(["node", "{ROOT}/tests/programs/post.mjs", "node-http2", "https://h2.test/x", "1"])
        subprocess.run(["curl", "-s", "--cacert", "company.pem", "https://pinned.test/"])
        proxy = os.environ["https_proxy"].partition("@")[2]
        subprocess.run(["curl", "-s", "-A", "Mozilla/5.0", "-x", proxy, "https://browsed.test/"])
    """
    recorded, checked = (
        user.script("record", code, MORE=""),
        user.script("check", code, MORE="1", no_proxy="browsed.test"),
    )
    assert (recorded.code, recorded.out) == (0, "Echo: Hi Echo: Hi\n"), recorded.err
    assert "a WebSocket with chat.test, which cannot be replayed" in recorded.err
    assert (checked.code, checked.out.split("\n")[0], len(checked.seen)) == (1, "Echo: Hi refused", 1)
    assert all(f"--allow-host {host}.test" in checked.err for host in ("chat", "h2", "pinned", "browsed")), (
        checked.err
    )


def test_a_released_cassette_has_no_tools_traffic_so_a_refusal_is_not_measured(user):
    program = ROOT / "tests/released/files/program"
    (user.folder / "agent.yaml").write_bytes((program / "agent.yaml").read_bytes())
    both = f"curl -s -d order=A17 https://shop.test/refund; {sys.executable} {program}/agent.py"
    refused = user.tare("check", "sh", "-c", both)
    assert (refused.code, refused.seen) == (3, [])
    assert "Record the cassette again, or let the host through with --allow-host shop.test" in refused.err
    allowed = user.tare("check", "sh", "-c", both, options=["--allow-host", "shop.test"])
    assert (allowed.code, len(allowed.seen)) == (0, 1), allowed.err


def test_a_base_url_and_a_key_in_dotenv_or_a_default_in_the_code_need_no_change(user):
    (user.folder / ".env").write_text(
        "ANTHROPIC_BASE_URL=https://claude.test/v1\nROUTER_KEY=real-key-of-the-router\n"
        f"AZURE_OPENAI_ENDPOINT={user.server.plain}\nSPEECH_KEY=real-key-for-speech"
    )
    code = """
    import dotenv
    dotenv.load_dotenv(override=True)
    ask(os.getenv("OPENAI_BASE_URL", "https://router.test/v1"), key=os.environ["ROUTER_KEY"])
    # As the Vercel AI SDK does, which leaves /v1 to the base URL.
    body = {"model": "claude-sonnet-4-5", "max_tokens": 9, "messages": [{"role": "user", "content": "Hi"}]}
    get(os.environ["ANTHROPIC_BASE_URL"] + "/messages", json.dumps(body).encode())
    # A provider's other endpoints are matched by their paths alone.
    key = {"Authorization": "Bearer " + os.environ["SPEECH_KEY"]}
    for base in (os.environ["ANTHROPIC_BASE_URL"], os.environ["AZURE_OPENAI_ENDPOINT"], "https://api.openai.com"):
        assert b"refunded" in get(base + "/audio/speech", os.urandom(9), **key)
    print(os.environ["ROUTER_KEY"])
    """
    recorded = user.script("record", code)
    assert [each[:2] for each in recorded.seen] == [
        ("router.test", "/v1/chat/completions"),
        ("claude.test", "/v1/messages"),
        ("claude.test", "/v1/audio/speech"),
        ("127.0.0.1", "/audio/speech"),
        ("api.openai.com", "/audio/speech"),
    ]
    with_file = user.script("check", code, ["--strict"])
    (user.folder / ".env").unlink()
    for checked in (with_file, user.script("check", code, ["--strict"])):
        assert (checked.code, checked.out, checked.verdict["now"]["roundtrips"]) == (0, "tare-dummy-key\n", 2)


def test_each_provider_has_its_upstream_and_a_url_in_the_code_is_never_redirected(user):
    code = """
    ask(os.environ["OPENAI_BASE_URL"]), ask(text="In the code")
    body = {"model": "claude-sonnet-4-5", "max_tokens": 9, "messages": [{"role": "user", "content": "Hi"}]}
    get(os.environ["ANTHROPIC_BASE_URL"] + "/messages", json.dumps(body).encode())
    """
    own = {"OPENAI_BASE_URL": "https://one.test/v1", "ANTHROPIC_BASE_URL": "https://two.test/v1"}
    refused = user.script("record", code, ["--upstream", "https://all.test/v1"], **own)
    assert (refused.code, refused.seen, "name different hosts" in refused.err) == (2, [], True)
    recorded = user.script("record", code, ["--upstream", "openai=https://new.test/v1"], **own)
    assert [host for host, _, _ in recorded.seen] == ["new.test", "models.test", "two.test"]
    assert (recorded.seen[2][1], "Recorded 3 model calls" in recorded.err) == ("/v1/messages", True)
