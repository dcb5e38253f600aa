"""The share of the machine that other programs take."""

from harness.host import machine


def test_idle_time_and_our_own_are_not_other_programs_load(monkeypatch):
    readings = iter([(1000, 500, 100), (1200, 560, 190)])
    monkeypatch.setattr(machine, "_ticks", lambda: next(readings))
    assert machine.LoadMeter().others() == (200 - 60 - 90) / 200
