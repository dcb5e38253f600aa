import json

import pytest

from harness.proxy_and_tls import without_credentials
from tests.calls import run_command
from tests.network.servers import HOST

SECRET = "hunter2"


def doctor(capsys, *options):
    code, out, err = run_command(capsys, "doctor", "--json", "-", *options)
    assert SECRET not in out + err
    report = json.loads(out)
    assert (code, report["ok"]) in ((0, True), (3, False))
    checks = {check["name"]: check for check in report["checks"]}
    return checks, [name for name, check in checks.items() if check["status"] == "failed"]


def logged_in(url):
    return url.replace("//", f"//me:{SECRET}@")


def test_a_working_network_passes_and_nothing_else_is_contacted(capsys, desk, proxy, secure, certificates):
    desk(HTTPS_PROXY=logged_in(proxy.url), PIP_INDEX_URL=f"{logged_in(secure.inside_url)}/simple")
    desk(REQUESTS_CA_BUNDLE=certificates[0], OPENAI_API_KEY=SECRET)
    desk(npm_config_registry=f"{logged_in(secure.inside_url)}/npm/")
    checks, failed = doctor(capsys, "--upstream", f"{secure.inside_url}/v1?key={SECRET}")
    assert failed == []
    assert checks["index"]["detail"].endswith("(from PIP_INDEX_URL) offers openai 0.0.7")
    if checks["node"]["status"] == "ok":
        assert checks["npm"]["detail"] == "npm's registry offers openai 0.0.7"
    assert "answered through http://***@127.0.0.1" in checks["upstream"]["detail"]
    assert {
        "python",
        "uv",
        "cache",
        "vocabulary",
        "bubblewrap",
        "postgres",
        "valkey",
    } < checks.keys()
    assert {host for host, _ in proxy.seen} == {HOST}
    assert (f"/v1/models?key={SECRET}", None) in secure.seen


def test_each_fault_fails_its_own_check(capsys, tmp_path, desk, secure):
    (tmp_path / "file").write_text("no certificate")
    desk(PIP_INDEX_URL=f"{logged_in(secure.url)}/simple", PIP_CERT=tmp_path / "file")
    desk(TARE_CACHE_DIR=tmp_path / "file" / "cache", TIKTOKEN_CACHE_DIR=tmp_path)
    checks, failed = doctor(capsys, "--upstream", logged_in(secure.url))
    assert failed == ["cache", "certificates", "index", "vocabulary", "upstream"]
    assert checks.get("npm", checks["node"])["status"] == "absent"
    assert "holds no PEM certificate" in checks["certificates"]["detail"]


@pytest.mark.parametrize(
    ("url", "shown"),
    [
        ("https://me:p@ss/w@a.test/simple", "https://***@a.test/simple"),
        ("(https://a.test/x?token=abc)", "(https://a.test/x?***)"),
        ("https://a.test/Zx81kQp0Lm4Tt7Yb/simple/", "https://a.test/***/simple/"),
        ("https://a.test/simple/openai/", "https://a.test/simple/openai/"),
    ],
)
def test_credentials_in_a_url_are_hidden(url, shown):
    assert without_credentials(f"at {url} now") == f"at {shown} now"
