import pytest

from harness.errors import BadInput
from harness.guard.provider_env_vars import only_in_dotenv, recording_variables, replay_variables, upstreams
from harness.guard.settings import project_settings

PROJECT = r"""
[tool.tare]
max-growth = "5%"
max_calls = 20
ignore = ['took \d+']
redact = {email = '\S+@\S+'}

[tool.tare.cassettes."tests/*.yaml"]
max-growth = 1
ignore = 'pid \d+'
"""


def test_settings_come_from_the_nearest_project_with_a_cassettes_own_on_top(tmp_path):
    (tmp_path / "pyproject.toml").write_text(PROJECT, encoding="utf-8-sig")
    (tmp_path / "tests").mkdir()
    general, own = (
        project_settings(tmp_path / name, tmp_path / "tests") for name in ("a.yaml", "tests/b.yaml")
    )
    assert (general.max_growth, general.max_calls, general.redact[0].name) == (5, 20, "email")
    assert (own.max_growth, own.max_calls, [each.pattern for each in own.ignore]) == (
        1,
        20,
        [r"took \d+", r"pid \d+"],
    )


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("max-grwth = 1", "tool.tare.max-grwth: there is no such setting. Did you mean 'max-growth'?"),
        ("max-growth = -1", "tool.tare.max-growth: must be a number that is not negative"),
        ("max-growth = nan", "must be a number"),
        ("strict = 'maybe'", "must be true or false"),
        ("redact = '('", "tool.tare.redact: a pattern is not a regular expression"),
        ('redact = "\\bname"', "between single quotes"),
        ("prices = [{input = 'free'}]", "tool.tare.prices: input"),
        ("max-growth = ", "not valid TOML"),
    ],
)
def test_a_wrong_setting_is_named(tmp_path, line, message):
    (tmp_path / "pyproject.toml").write_text(f"[tool.tare]\n{line}\n")
    with pytest.raises(BadInput) as caught:
        project_settings(tmp_path / "a.yaml", tmp_path)
    assert message in str(caught.value)


def test_calls_go_where_they_would_have_gone_and_loopback_bypasses_a_proxy():
    own = {"OPENAI_BASE_URL": "http://127.0.0.1:9/v1", "no_proxy": "example.com"}
    assert upstreams(own, None) == {
        "openai": "http://127.0.0.1:9/v1",
        "anthropic": "https://api.anthropic.com",
    }
    added = recording_variables("G", own, upstreams(own, None), ())
    assert added["OPENAI_BASE_URL"] == "G/openai/v1"
    assert added["NO_PROXY"] == "example.com,127.0.0.1,localhost,::1"
    assert "AZURE_OPENAI_ENDPOINT" not in added


def test_a_check_gives_dummy_keys_only_to_the_providers_in_use_and_hides_real_ones():
    azure = "https://resource.openai.azure.com/openai/deployments/x/chat/completions?api-version=2024-10-21"
    added = replay_variables("G", {"ANTHROPIC_AUTH_TOKEN": "real"}, [azure], ())
    dummies = {name for name, value in added.items() if value == "tare-dummy-key"}
    assert dummies == {"AZURE_OPENAI_API_KEY", "ANTHROPIC_AUTH_TOKEN"}
    assert (added["AZURE_OPENAI_ENDPOINT"], added["OPENAI_API_VERSION"]) == ("G/azure", "2024-10-21")


@pytest.mark.parametrize(
    ("dotenv", "variables", "unsure"),
    [
        ("A=1\nexport OPENAI_API_BASE = 'http://127.0.0.1:9/v1'", {}, {"openai"}),
        ("OPENAI_BASE_URL=http://127.0.0.1:9/v1", {"OPENAI_BASE_URL": "http://127.0.0.1:8"}, set()),
        ('OPENAI_BASE_URL="https://api.openai.com/v1/"\nANTHROPIC_BASE_URL=\n# AZURE_API_BASE=x', {}, set()),
    ],
)
def test_a_base_url_that_only_a_dotenv_file_holds_is_noticed(dotenv, variables, unsure):
    assert only_in_dotenv(variables, dotenv) == unsure
