format: 1
experiments: [checkpoints, unsaved]
unsupported:
  deploy: This adapter does not do it. The agent keeps no fields of the user's in the session's state.
  fork: This adapter does not do it. Runner.rewind_async goes back to before an invocation, and this run is one invocation.
  fan-out: This adapter does not do it. ADK has ParallelAgent and Workflow, which are not measured.
  load: This adapter does not do it. Its session service is not measured under load.
notes:
  - >-
    A second delivery answers the same confirmation request again. ADK sees that the invocation has ended, and calls neither
    the tool nor the model.
  - An edit travels as the confirmation's payload, and the adapter's tool applies it.
