"""Runs programs on this machine: child processes, environments, sandboxes and servers."""
