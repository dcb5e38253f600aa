"""Calls to a provider behind a proxy and a private authority."""

import asyncio
import sys

import pytest

from harness.proxy_and_tls import bypassing_loopback, proxy_for
from harness.recordings.call import ModelCall
from harness.replies import upstream
from harness.replies.live_for_trials import LiveProvider
from harness.replies.source import HttpRequest, Unanswerable
from harness.wire.protocols import read_request
from tests.calls import chat_request
from tests.network.servers import HOST
from tests.running import CONTROL, ROOT, run, tare


def ask(url):
    async def once():
        provider, body = LiveProvider(f"{url}/v1"), chat_request("hello")
        http = HttpRequest("POST", "", "", {}, b"", "chat", None, None)
        try:
            return await provider.answer(ModelCall("chat", read_request("chat", body), sent=body), http)
        finally:
            await provider.close()

    return asyncio.run(once())


@pytest.mark.parametrize("bundle", ["SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "NODE_EXTRA_CA_CERTS"])
def test_a_call_goes_through_the_proxy_once_the_authority_is_named(desk, proxy, secure, certificates, bundle):
    desk(HTTPS_PROXY=proxy.url.replace("http://", "me:pw@"), OPENAI_API_KEY="key")
    with pytest.raises(Unanswerable, match=r"certificate is not trusted .* SSL_CERT_FILE"):
        ask(secure.inside_url)
    desk(**{bundle: certificates[0]})
    assert "from inside" in ask(secure.inside_url).payload.body
    assert proxy.seen == [(HOST, "Basic bWU6cHc=")] * 2
    assert secure.seen == [("/v1/chat/completions", "Bearer key")]


def test_a_netrc_file_does_not_replace_the_key(tmp_path, desk, plain):
    (tmp_path / ".netrc").write_text("default login me password pw\n")
    desk(OPENAI_API_KEY="key")
    ask(plain.inside_url)
    assert plain.seen == [("/v1/chat/completions", "Bearer key")]


def test_only_the_headers_that_steer_a_retry_come_back(plain):
    assert ask(plain.url).headers == {"retry-after": "7"}


def test_a_reply_past_the_limit_is_refused(plain, monkeypatch):
    monkeypatch.setattr(upstream, "MAX_REPLY_BYTES", 10)
    with pytest.raises(Unanswerable, match=r"The reply from 127\.0\.0\.1 passes"):
        ask(plain.url)


def test_a_proxy_that_refuses_or_is_of_another_kind_is_named(desk, proxy):
    with pytest.raises(Unanswerable, match="the proxy refused the connection with status 403"):
        ask("https://outside.test")
    desk(HTTPS_PROXY=proxy.url.replace("http", "socks5"))
    with pytest.raises(Unanswerable, match="through a socks5 proxy"):
        ask("https://outside.test")


@pytest.mark.parametrize(
    ("host", "proxied"),
    [
        *(
            (host, False)
            for host in ("127.0.0.1", "127.1.2.3", "[::1]", "LOCALHOST", "a.corp.test", "192.0.2.9")
        ),
        *((host, True) for host in ("notcorp.test", "198.51.100.1", "localhost.other.test")),
    ],
)
def test_loopback_and_the_hosts_in_no_proxy_are_exempt(desk, proxy, host, proxied):
    desk(NO_PROXY=".corp.test, 192.0.2.0/24")
    assert proxy_for(f"https://{host}:8443/v1") == (proxy.url if proxied else None)


def test_a_child_keeps_the_exemptions_of_both_spellings():
    added = bypassing_loopback({"no_proxy": "a.test", "NO_PROXY": "b.test, a.test"})
    assert added == dict.fromkeys(("NO_PROXY", "no_proxy"), "a.test,b.test,127.0.0.1,localhost,::1")
    assert bypassing_loopback({"NO_PROXY": "*"})["no_proxy"] == "*"


@pytest.mark.slow
def test_record_proxies_only_the_providers_call_and_check_nothing(
    tmp_path, desk, proxy, secure, certificates
):
    desk(http_proxy=proxy.url, https_proxy=proxy.url, REQUESTS_CA_BUNDLE=certificates[0])
    program = ("--cassette", tmp_path / "c.yaml", "--", sys.executable, ROOT / "tests/programs/one_call.py")
    for command in (("record", "--upstream", f"{secure.inside_url}/v1"), ("check",)):
        done = tare(*command, *program, cwd=tmp_path)
        assert (done.returncode, "from inside" in done.stdout) == (0, True), done.stderr
        assert proxy.seen == [(HOST, None)]


@pytest.mark.slow
def test_an_adapter_reaches_the_gateway_without_the_proxy(tmp_path, desk, proxy):
    desk(http_proxy=proxy.url, HTTP_PROXY=proxy.url)
    cells = run(tmp_path / "out", ["three-endpoints"], [CONTROL]).cells
    assert ({cell.status for cell in cells}, proxy.seen) == ({"ok"}, [])
