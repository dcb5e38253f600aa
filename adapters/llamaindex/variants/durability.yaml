format: 1
experiments: [crash-race, checkpoints, unsaved]
unsupported:
  load: The default runtime has no store that runs share. Each run's snapshot is a file that the user's code writes.
docs:
  - https://developers.llamaindex.ai/python/llamaagents/workflows/human_in_the_loop/
notes:
  - >-
    At a gate the adapter does as the docs do: it snapshots when the request for input arrives, and cancels the run.
    It saves the finished run too, as the other adapters' glue does. That Context has no work left, so a second delivery
    starts a run without a message, which raises a ValueError. With only the snapshot at the gate, the call would run again.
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
    title: LlamaIndex, with a guard at the gate
    description: It lets the turn's other tools finish before the snapshot at a gate.
    experiments: [approval-guards]
    glue:
      crash: [crash.py, snapshots.py]
      approval:
        - approval.py::ApprovalRequired
        - approval.py::Decided
        - approval.py::gated
        - approval.py::run_to_gate
        - approval.py::_undecided
        - approval.py::pause
        - approval.py::pause_when_idle
        - approval.py::_send
        - snapshots.py
    notes:
      - The guard is the adapter's. It polls running_steps until only the waiting call is left.
