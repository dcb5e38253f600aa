"""A file that Tare writes again stays what its owner made it."""

import os
import stat
from pathlib import Path

import pytest

from harness.errors import CannotMeasure
from harness.files import locations
from harness.files.write import write_atomically


def test_a_link_stays_and_the_file_behind_it_is_written(tmp_path):
    kept, link = tmp_path / "kept", tmp_path / "link"
    kept.write_text("old")
    link.symlink_to("kept")
    write_atomically(link, "new")
    assert (link.is_symlink(), kept.read_text()) == (True, "new")


def test_a_private_file_stays_private(tmp_path):
    path = tmp_path / "cassette.yaml"
    path.touch(0o600)
    write_atomically(path, "new")
    assert (stat.S_IMODE(path.stat().st_mode), path.read_text()) == (0o600, "new")


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_atomically(pipe, "new")
        assert (reader.read(), pipe.is_fifo()) == (b"new", True)


def test_a_log_that_is_named_by_its_descriptor_keeps_what_it_held(tmp_path):
    (log := tmp_path / "log").write_text("old ")
    with log.open("a") as opened:
        write_atomically(Path(f"/dev/fd/{opened.fileno()}"), "new")
    assert log.read_text() == "old new"


def test_the_current_folder_is_refused_as_a_file(tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    with pytest.raises(CannotMeasure, match="cannot be written: Is a directory"):
        write_atomically(Path(), "new")
    assert [each.name for each in tmp_path.iterdir()] == ["here"]


def test_a_tilde_that_no_shell_expanded_is_the_home_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("TARE_CACHE_DIR", "~/kept")
    assert locations.cache() == tmp_path.resolve() / "kept"
