format: 1
name: pydantic-ai
title: Pydantic AI
colour: 10
description: One Agent with function tools, deferred approvals, and StepPersistence on SQLite.
packages: [pydantic-ai-slim, pydantic-ai-harness]
optional: true
runs_model_code: false
handles: [uninterrupted, approval, crash, edit, several-gates, conversation]
default_in: [uninterrupted, approval, crash, conversation]
protocol: responses
protocols:
  chat: {}
  messages: {lock: locks/anthropic.txt}
approval: native
crash: native
conversation: native
env:
  PYDANTIC_AI_NO_BANNER: "1"
  PYDANTIC_AI_NO_VERSION_CHECK: "1"
docs:
  - https://github.com/pydantic/pydantic-ai/blob/main/docs/persistence.md
changed_defaults:
  - "request_limit is set to the scenario's limit. At its default of 50, a long task ends in UsageLimitExceeded."
  - "The first-run banner and the daily check for a new version are off."
notes:
  - >-
    The pause is the framework's own (ApprovalRequired), and costs no model call. The waiting Conversation is kept
    in a SqliteConversationStore, with one load before the run and one save after it. The store is imported after start-up.
  - >-
    In a crash scenario StepPersistence takes a snapshot after each round of tool results, and the new process continues
    from the last one. Snapshots hold messages alone, so the usage figures start again. The durable engines, such as
    DBOS and Temporal, are not measured here.
  - >-
    A save is one write to the SqliteStepStore, with its own commit. Beside the snapshots it writes an event before and
    after each model call and each tool call, and a ledger of tool effects, so a tool step makes several saves.
  - >-
    StepPersistence and the stores come from pydantic-ai-harness, by the same makers. That package requires one exact release of
    pydantic-ai-slim, so the locked one may trail the newest.
  - >-
    Two costs fall once in a process, because pydantic builds those schemas on first use. The first save builds that of
    the messages, which weighs on the save at a pause. On the Responses API, the first reply is dumped
    to count billed web searches (billed_web_searches), which builds that of OpenAI's Response and weighs on the time
    per step of a short run.
  - >-
    On the Responses API it sends gpt-4o's earlier calls back without their item ids, as the baseline does. Tare
    counts such a call 3 tokens lighter than one with its id.
