"""The pytest plugin. Its entry point is the top-level module `pytest_tare`, which loads this on demand."""
