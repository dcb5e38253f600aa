format: 1
experiments: [checkpoints, unsaved]
unsupported:
  deploy: This adapter does not do it. RunState can hold a context of the user's, and this agent has none.
  fork: This adapter does not do it. A session is a history and not a list of checkpoints. AdvancedSQLiteSession, which branches one at a user's turn, is not measured.
  fan-out: The SDK lacks it. Parallel agents are separate runs under the user's asyncio.gather, with no saved state in common.
  load: This adapter does not do it. Its session store is not measured under load.
notes:
  - >-
    The adapter stores the RunState after every run, the last one too. A second delivery finds no waiting call in it, so
    nothing is paid twice. Runner.run does not refuse a finished state, and asks the model once more.
  - RunState approves or rejects a waiting call, and takes no other arguments for it. The adapter's tool applies an edit.
