from harness.host.runtimes.python.environments import cached_environment, ensure_environment


def test_an_environment_is_built_once_and_a_half_built_one_is_built_again(tmp_path, monkeypatch):
    monkeypatch.setenv("TARE_CACHE_DIR", str(tmp_path / "a cache"))
    assert cached_environment(None) is None
    folder = ensure_environment(None).folder
    (folder / "mark").touch()
    assert (ensure_environment(None).folder / "mark").exists()
    (folder / "tare-packages.json").unlink()
    assert cached_environment(None) is None
    assert ensure_environment(None).python.exists()
    assert not (folder / "mark").exists()
