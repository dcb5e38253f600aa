format: 1
experiments: [crash-race, checkpoints, unsaved]
unsupported:
  load: The default runtime has no store that runs share. Each run's snapshot is a file that the user's code writes.
docs:
  - https://developers.llamaindex.ai/python/llamaagents/workflows/human_in_the_loop/
notes:
  - >-
    At a gate the adapter does as the docs do: it snapshots when the request for input arrives, and cancels the run.
    Nothing marks that snapshot as used, so a second delivery runs the call again. The guarded variant also saves the
    finished run, and is refused.
  - >-
    A tool of the same turn that is still running at that snapshot runs again on resuming, as the docs warn. One that
    returns at once wins the race, and one that took 200 ms ran twice. The guarded variant waits for it.
  - >-
    wait_for_event runs the tool again from its top, so what it does before the wait, such as asking the approver,
    happens twice.
  - >-
    A deploy adds the field to initial_state. The agent copies that only when a run begins (_init_context), so new runs
    have the field and a waiting one does not.
  - >-
    It keeps no history of checkpoints. To fork, the adapter keeps a snapshot for each tool result and restores an
    earlier one.
  - >-
    A fan-out is a workflow that is snapshotted as each branch ends. A branch's agent has a Context of its own, which
    that snapshot lacks, so the killed branch starts again.

variants:
  guarded:
    title: LlamaIndex, with guards at the gate
    description: It lets the turn's other tools finish before the snapshot at a gate, and saves the finished run too.
    experiments: [approval-guards]
    glue:
      crash: [crash.py, snapshots.py]
      approval:
        - approval.py::ApprovalRequired
        - approval.py::Decided
        - approval.py::gated
        - approval.py::run_guarded
        - approval.py::_undecided
        - approval.py::_pause
        - approval.py::_send
        - snapshots.py
    notes:
      - >-
        Both guards are the adapter's. A finished run's Context has no work left, so a second delivery starts a run
        without a message, and that raises a ValueError.
