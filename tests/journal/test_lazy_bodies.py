import tracemalloc

from harness.journal.events import Ready, Request
from harness.journal.lazy_bodies import read_own_journal
from harness.journal.write import Journal


def body(number):
    return f"{number} 東京 \ud83d\n" + "x" * 50_000


def test_a_long_journal_keeps_its_requests_on_disk_and_still_gives_them(tmp_path, monkeypatch):
    monkeypatch.setattr("harness.journal.lazy_bodies.MAX_IN_MEMORY", 100_000)
    tracemalloc.start()
    with Journal(tmp_path / "journal", "trial") as journal:
        for number in range(100):
            journal.append(Request(call=number, protocol="chat", body=body(number)))
            journal.append(Ready())
    read = list(read_own_journal(tmp_path / "journal"))
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert held < 100 * 50_000
    for events in (journal.events, read):
        requests = [(each.trial, each.call, each.body) for each in events if isinstance(each, Request)]
        assert requests == [("trial", number, body(number)) for number in range(100)]
