format: 1
experiments: [checkpoints, unsaved]
unsupported:
  deploy: This adapter does not do it. A session's state is a dictionary, in which this agent keeps no fields of the user's.
  fork: This adapter does not do it. Past checkpoints belong to the framework's workflows, and this is one Agent.
  fan-out: This adapter does not do it. Fan-out with checkpoints belongs to the framework's workflows, and this is one Agent.
  load: This adapter does not do it. Its session store is not measured under load.
notes:
  - >-
    The adapter saves the session after every run, the last one too. The framework honours an approval only while the session
    holds its request (_bind_approval_response_to_pending_request), so it drops a second delivery. On Responses that leaves
    nothing to send, and the run raises.
  - >-
    An approval response cannot carry an edit: the framework runs the call that it stored. So a function middleware of the
    adapter's changes the arguments. The framework then asks for a new approval, which a rule gives to exactly those arguments.
    That costs no model call.
