import re

import pytest

from harness.errors import BadInput
from harness.guard.allowed_hosts import host_pattern
from harness.guard.dotenv_files import dotenv_variables
from harness.guard.overwrite_protection import refuse_foreign
from harness.guard.provider_env_vars import (
    CassetteVariables,
    peek,
    pointed_providers,
    replay_variables,
    upstreams,
)
from harness.guard.settings import Settings
from harness.guard.traffic import request_kinds as kinds
from harness.replies.live_for_programs import Passthrough
from harness.replies.source import HttpRequest, Unanswerable
from harness.wire.model_paths import MODEL_PATH
from harness.wire.protocols import PROTOCOLS
from harness.wire.providers import AZURE, OPENAI

RESOURCE = "https://acme.openai.azure.com"


def test_a_recording_sets_only_the_variables_that_the_user_has_or_gives():
    own = {"OPENAI_API_BASE": "http://127.0.0.1:9/v1"}
    assert upstreams(own, []) == {
        "openai": "http://127.0.0.1:9/v1",
        "anthropic": "https://api.anthropic.com",
        "gemini": "https://generativelanguage.googleapis.com",
    }
    assert pointed_providers({}, [], ()) == set()
    assert pointed_providers(own, ["azure=https://a.test"], ()) == {"openai", "azure"}
    assert pointed_providers(own, ["https://a.test/?a=b"], ()) == {"openai", "anthropic", "azure"}
    assert pointed_providers(own, ["https://a.test"], ["azure"]) == {"azure"}


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (["http://127.0.0.1:7"], "ANTHROPIC_BASE_URL and OPENAI_BASE_URL name different hosts"),
        (["opnai=http://a.test"], "Did you mean 'openai'"),
        (["openai=http://a.test", "openai=http://b.test"], "two URLs for openai"),
        (["openai="], "must be a base URL"),
    ],
)
def test_an_upstream_that_could_send_a_key_astray_is_refused(given, message):
    own = {"OPENAI_BASE_URL": "http://127.0.0.1:8/v1", "ANTHROPIC_BASE_URL": "http://127.0.0.1:9"}
    with pytest.raises(BadInput, match=message):
        upstreams(own, given)
    assert upstreams(own, ["http://a.test", "anthropic=http://b.test"])["openai"] == "http://a.test"


@pytest.mark.parametrize(
    ("variables", "given", "provider", "path", "expected"),
    [
        ({"OPENAI_BASE_URL": f"{RESOURCE}/openai/v1/"}, [], OPENAI, "responses", "/openai/v1/responses"),
        ({}, [f"{RESOURCE}/openai/v1/"], OPENAI, "chat/completions", "/openai/v1/chat/completions"),
        ({}, [f"openai={RESOURCE}/openai/v1"], OPENAI, "responses", "/openai/v1/responses"),
        ({}, [f"{RESOURCE}/openai/v1/"], AZURE, "openai/v1/responses", "/openai/v1/responses"),
        ({"OPENAI_BASE_URL": f"{RESOURCE}/team"}, [], OPENAI, "responses", "/team/responses"),
        # The Node SDK's Azure client, which takes OPENAI_BASE_URL for its endpoint.
        ({}, [RESOURCE], OPENAI, "deployments/a/embeddings", "/openai/deployments/a/embeddings"),
        ({"AZURE_OPENAI_ENDPOINT": RESOURCE}, [], OPENAI, "responses", "/openai/responses"),
        ({"OPENAI_BASE_URL": f"{RESOURCE}/openai"}, [], AZURE, "openai/responses", "/openai/responses"),
    ],
)
def test_a_call_with_an_api_version_has_openai_once_in_its_path(variables, given, provider, path, expected):
    sent = HttpRequest("POST", path, "api-version=preview", {}, b"", "chat", provider, None)
    assert (
        Passthrough(upstreams(variables, given)).url(sent, path)
        == f"{RESOURCE}{expected}?api-version=preview"
    )


def test_an_azure_call_with_no_endpoint_is_not_sent_to_openai():
    sent = HttpRequest(
        "POST", "deployments/prod/chat/completions", "api-version=1", {}, b"", "chat", OPENAI, None
    )
    with pytest.raises(Unanswerable, match="export AZURE_OPENAI_ENDPOINT"):
        Passthrough(upstreams({}, [])).url(sent, sent.path)


def test_a_check_gives_dummy_keys_only_to_the_providers_in_use_and_hides_real_ones():
    azure = f"{RESOURCE}/openai/deployments/x/chat/completions?api-version=2024-10-21"
    held = {"ANTHROPIC_AUTH_TOKEN": "real", "AWS_SECRET_ACCESS_KEY": "real", "TAVILY_API_KEY": "a tool's"}

    def dummies(**settings):
        added = replay_variables(
            "G", held, {"GROQ_API_KEY": "real"}, CassetteVariables({azure}, None), Settings(**settings)
        )
        assert (added["AZURE_OPENAI_ENDPOINT"], added["OPENAI_API_VERSION"]) == ("G/azure", "2024-10-21")
        return {name for name, value in added.items() if value == "tare-dummy-key"}

    assert dummies() == {
        "AZURE_OPENAI_API_KEY",
        "ANTHROPIC_AUTH_TOKEN",
        "AWS_SECRET_ACCESS_KEY",
        "GROQ_API_KEY",
    }
    assert dummies() - dummies(allow_hosts=("s3.amazonaws.com",)) == {"AWS_SECRET_ACCESS_KEY"}


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("    set_variables:\n    - A_KEY\n    - B2_KEY\n    stale: true\nversion: 1\n", {"A_KEY", "B2_KEY"}),
        ('{"set_variables": ["A_KEY",\n "B2_KEY"], "stale": true}', {"A_KEY", "B2_KEY"}),
        ("    set_variables: []\nversion: 1\n", set()),
        ('body: "{\\"set_variables\\": [\\"PATH\\"]}"', None),
    ],
)
def test_the_variables_of_a_cassette_are_found_however_it_is_laid_out(tmp_path, text, names):
    (tmp_path / "a").write_text(text)
    assert peek(tmp_path / "a").variables == names


def test_dotenv_files_are_found_near_the_command_and_above_the_working_folder(tmp_path, monkeypatch):
    for name, text in {
        ".env": "A=above\nB=above\n# C=no",
        "work/.env": "export A = 'near' # A comment\r\nD=\n",
        "app/.env.local": 'E="beside the script"',
        "app/agent.py": "F=1",
        "work/prod.env": "G=named",
    }.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8-sig")
    monkeypatch.chdir(tmp_path / "work")
    found = dotenv_variables(["node", "--env-file=prod.env", "../app/agent.py"])
    assert found == {"A": "near", "B": "above", "E": "beside", "G": "named"}


@pytest.mark.parametrize("name", ["agent.yaml", "agent.json"])
def test_a_recording_replaces_only_what_tare_wrote(guard, name):
    guard.path = guard.path.with_name(name)
    guard.record(lambda agent: agent.ask("one"))
    whole = guard.path.read_text()
    for own in (whole, "", whole[:300], "\ufeff" + whole.replace("\n", "\r\n")):
        guard.path.write_text(own)
        refuse_foreign(guard.path)
    for foreign in ("print('recorded_from: here')", "{}", whole.replace("recorded_from", "other")):
        guard.path.write_text(foreign)
        with pytest.raises(BadInput, match="Tare did not write this file"):
            refuse_foreign(guard.path)


def test_the_hooks_send_every_protocols_path_to_the_gateway():
    paths = [f"/v1/{path}" for each in PROTOCOLS.values() for path in (each.path, each.count_path) if path]
    assert [path for path in paths if not re.search(MODEL_PATH, path)] == []


@pytest.mark.parametrize(
    ("method", "host", "path", "kind"),
    [
        ("GET", "huggingface.co", "/org/model/resolve/main/config.json", "download"),
        ("GET", "huggingface.co", "/api/models", "tool"),
        ("POST", "router.huggingface.co", "/models/a/tokenizer.json", "tool"),
        ("GET", "api.coingecko.com", "/api/v3/simple/price", "tool"),
        ("POST", "telemetry.crewai.com", "/v1/traces", "telemetry"),
        ("POST", "api.smith.langchain.com", "/runs/multipart", "telemetry"),
        ("GET", "api.smith.langchain.com", "/commits/me/prompt/latest", "tool"),
        ("POST", "us.i.posthog.com", "/batch/", "telemetry"),
        ("POST", "us.posthog.com", "/api/projects/1/query", "tool"),
        ("POST", "telemetry.crewai.com.shop.test", "/refund", "tool"),
    ],
)
def test_a_tools_request_is_not_taken_for_a_download_or_for_telemetry(method, host, path, kind):
    found = (kinds.is_download(method, host, path, "python-requests/2"), kinds.is_telemetry(host, path))
    assert found == (kind == "download", kind == "telemetry")


def test_an_allowed_host_is_matched_whole():
    pattern = re.compile(host_pattern(["Shop.test", "https://*.eu.test/", "localhost:8000"]))
    allowed = ["shop.test:443", "a.b.eu.test:80", "127.0.0.1:8000"]
    others = ["shop.test.evil:443", "myshop.test:443", "shopxtest:443", "eu.test:443", "localhost:80001"]
    assert [each for each in allowed + others if pattern.match(each)] == allowed
    with pytest.raises(BadInput, match="must be a host"):
        Settings().updated({"allow_hosts": "shop.test/refund"}, str)
