format: 1
experiments: [checkpoints, unsaved]
unsupported:
  deploy: The SDK lacks it. A stored Conversation holds no fields of the user's that a deploy could add to.
  fork: This adapter does not do it. StepPersistence has fork_run, which is not measured.
  fan-out: This adapter does not do it. Parallel branches belong to pydantic-graph and the durable engines, which are not measured.
  load: This adapter does not do it. Its step store is not measured under load.
notes:
  - >-
    The adapter stores the Conversation after every run, the last one too, as the docs do between requests. A second delivery
    then names a call that no longer waits, and the framework refuses it with a UserError.
