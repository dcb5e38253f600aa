format: 1
title: State and recovery

works:
  # Both are a kill after six steps of ten. The second is the default run's.
  crash: {scenario: crash, set: [{crash_after: 6}, {}]}
  no-delay: {scenario: crash, set: {crash_after: 6, reply_delay_ms: 0}}
  no-delay-50: {scenario: crash, set: {steps: 50, crash_after: 30, reply_delay_ms: 0}}
  10-steps: {scenario: checkpoints, set: {steps: 10}}
  20-steps: {scenario: checkpoints, set: {steps: 20}}
  50-steps: {scenario: checkpoints, set: {steps: 50}}
  load: {scenario: load, set: {runs: 32}}
  fork: {scenario: fork}
  fan-out: {scenario: fan-out}
  outage: {scenario: fault, set: {fault: outage}}

names:
  checkpoint_ms: ms of saving a step
  checkpoint_p95_ms: ms of a slow save (95th percentile)
  checkpoint_count: saves
  state_bytes: bytes of one state
  checkpoint_bytes: bytes in the whole store
  recovery_s: seconds from the kill to the first tool call
  steps_lost: finished steps that ran again
  steps_before_kill: steps done at the kill
  steps_per_s: steps a second
  repeated_model_calls: model calls repeated
  branches_finished: branches finished before the kill
  branches_lost: finished branches that ran again
  lock_errors: lock errors
  runs_lost: runs whose last state was not stored

claims:
  - id: S1
    about: What LangGraph's checkpoints cost a step
    note: >-
      Saves run in the background by default. Their time includes waiting for Python's lock, and not all of it is added
      to the run. The ratios also follow the disk.
    parts:
      - says: Memory (2.1 ms) is quicker than PostgreSQL (11.8 ms), and that is quicker than SQLite (18.4 ms).
        work: 10-steps
        rules:
          - {of: "langgraph:memory", metric: checkpoint_ms, below: "langgraph:postgres"}
          - {of: "langgraph:postgres", metric: checkpoint_ms, below: langgraph}
      - says: By those figures SQLite takes 1.56 times as long as PostgreSQL.
        work: 10-steps
        rules: {of: langgraph, metric: checkpoint_ms, over: {of: "langgraph:postgres"}, about: 1.56, called: SQLite over PostgreSQL}
      - says: SQLite takes 8.76 times as long as memory, or 1.53 to 2.3 times by the same source's other figure of 8 to 12 ms.
        work: 10-steps
        cases:
          - when: the source's 2.1 ms is taken
            rules: {of: langgraph, metric: checkpoint_ms, over: {of: "langgraph:memory"}, about: 8.76, called: SQLite over memory}
          - when: its 8 to 12 ms are taken
            rules: {of: langgraph, metric: checkpoint_ms, over: {of: "langgraph:memory"}, at_least: 1.53, at_most: 2.3, called: SQLite over memory}

  - id: S2
    about: LangGraph's time to recover
    parts:
      - says: It is back sooner on PostgreSQL (0.9 s) than on SQLite (1.2 s), which takes 1.33 times as long.
        work: crash
        rules:
          - {of: "langgraph:postgres", metric: recovery_s, below: langgraph}
          - {of: langgraph, metric: recovery_s, over: {of: "langgraph:postgres"}, about: 1.33, called: SQLite over PostgreSQL}
        note: Tare's figure includes starting Python, the imports, and one reply that is held for 200 ms.

  - id: S3
    about: What a kill costs LangGraph
    parts:
      - says: No more than one step has to be done again.
        work: crash
        cases:
          - when: a reply takes 200 ms
            rules: {of: langgraph, metric: steps_lost, at_most: 1, every_trial: true, failed: refutes}
          - when: replies take no time, so that the kill races with the background save
            rules: {of: langgraph@no-delay, metric: steps_lost, at_most: 1, every_trial: true, failed: refutes, idle: true}
        note: With the default durability, on SQLite.

  - id: S4
    about: LangGraph in longer runs
    parts:
      - says: The state takes 12 to 15 KB after 20 steps, and 58 KB after 50.
        work: 20-steps
        cases:
          - when: the sizes are taken as they stand
            rules:
              - {of: langgraph, metric: state_bytes, at_least: 12000, at_most: 15000}
              - {of: langgraph@50-steps, metric: state_bytes, about: 58000}
          - when: their growth alone is judged, which is 3.87 to 4.83 times
            rules: {of: langgraph@50-steps, metric: state_bytes, over: {of: langgraph}, at_least: 3.87, at_most: 4.83, called: 50 steps over 20}
        shown: [{of: langgraph, metric: checkpoint_bytes}, {of: langgraph@50-steps, metric: checkpoint_bytes}]
        note: >-
          The state is the last checkpoint, as the saver serialises it. Its size follows the results, which have 400
          tokens here. The store keeps every checkpoint.
      - says: Saving takes 24.1 ms a step in a run of 50, which is 1.31 times the 18.4 ms in a run of ten.
        work: 50-steps
        rules:
          - {of: langgraph, metric: checkpoint_ms, above: langgraph@10-steps}
          - {of: langgraph, metric: checkpoint_ms, over: {of: langgraph@10-steps}, about: 1.31, called: 50 steps over ten}
      - says: Recovery takes 1.8 s in a run of 50, which is 1.5 times the 1.2 s in a run of ten.
        work: no-delay-50
        rules:
          - {of: langgraph, metric: recovery_s, above: langgraph@no-delay}
          - {of: langgraph, metric: recovery_s, over: {of: langgraph@no-delay}, about: 1.5, called: 50 steps over ten}
        note: Both are killed at 60%, on SQLite. Tare's figure includes starting Python and the imports.

  - id: S5
    about: LangGraph's stores under concurrent runs
    note: The 32 runs are threads of one process, so Python's own lock bounds both stores.
    parts:
      - says: Saves are held up by SQLite's single writer.
        work: load
        rules: {of: "langgraph:sqlite-per-run", metric: checkpoint_p95_ms, above: "langgraph:postgres-per-run", failed: counts}
        shown: {of: "langgraph:sqlite-per-run", metric: lock_errors}
        note: Each run has a saver of its own. Runs that share one queue on a lock of Python's, and never meet SQLite's.
      - says: PostgreSQL gets more done.
        work: load
        cases:
          - when: the runs share one saver
            rules: {of: "langgraph:postgres", metric: steps_per_s, above: langgraph, failed: counts}
          - when: each run has a saver of its own
            rules: {of: "langgraph:postgres-per-run", metric: steps_per_s, above: "langgraph:sqlite-per-run", failed: counts}

  - id: S6
    about: CrewAI after a crash
    parts:
      - says: One source says that it cannot recover at all.
        work: crash
        cases:
          - when: the work is a single task
            rules: {of: crewai, metric: steps_lost, over: &done {metric: steps_before_kill}, at_least: 1, failed: counts, called: share of the steps lost}
          - when: each step is a task
            rules: {of: "crewai:task-per-step", metric: steps_lost, over: *done, at_least: 1, failed: counts, idle: true, called: share of the steps lost}
      - says: Another says that it saves when a task ends, and does not run such a task again.
        work: crash
        rival: true
        rules: {of: "crewai:task-per-step", metric: steps_lost, at_most: 1, failed: refutes, idle: true}
        note: >-
          The kill comes inside the sixth task, after its tool call. That task has not ended, so its one step may run again.
          The saves race with the next task, and a busy machine loses some. The adapter's notes have the evidence.
      - says: That source also says that it can save whenever the model has replied.
        work: crash
        rival: true
        rules: {of: "crewai:each-model-call", metric: checkpoint_count, if_absent: 0, at_least: 6, failed: counts}
        shown: {of: "crewai:each-model-call", metric: steps_lost}
        note: The model replies six times before the kill. The adapter's notes say what the setting does.

  - id: S7
    about: AutoGen after a crash
    parts:
      - says: One source says that it begins all over again.
        work: crash
        cases:
          - when: the user's code saves nothing
            rules: {of: "autogen:no-saves", metric: steps_lost, over: *done, at_least: 1, failed: counts, called: share of the steps lost}
          - when: the user's code calls save_state after each step
            rules: {of: autogen, metric: steps_lost, over: *done, at_least: 1, failed: counts, called: share of the steps lost}
      - says: Another says that each message is kept.
        work: crash
        rival: true
        cases:
          - when: the user's code saves nothing
            rules: {of: "autogen:no-saves", metric: steps_lost, at_most: 0, failed: refutes}
          - when: the user's code calls save_state after each step
            rules: {of: autogen, metric: steps_lost, at_most: 0, failed: refutes}

  - id: S8
    about: smolagents after a crash
    parts:
      - says: The framework itself keeps nothing of a run.
        work: crash
        rules: {of: smolagents, metric: steps_lost, over: *done, at_least: 1, failed: counts, called: share of the steps lost}
        shown: {of: "smolagents:saved-memory", metric: steps_lost}
        note: The user's code can save the agent's memory in a step callback, as smolagents:saved-memory does.

  - id: S9
    about: LlamaIndex after a crash
    parts:
      - says: A context that was stored between steps lets the run go on from there.
        work: crash
        rules: {of: llamaindex, metric: steps_lost, at_most: 0, failed: refutes}
        note: It is the user's code that takes and stores the snapshots.

  - id: S10
    about: Going back to an earlier checkpoint
    parts:
      - says: LangGraph branches off there, and pays for no earlier model call again.
        work: fork
        rules: {of: langgraph, metric: repeated_model_calls, at_most: 0, failed: refutes}
      - says: So does CrewAI, whose checkpoints lie between tasks.
        work: fork
        rules: {of: "crewai:task-per-step", metric: repeated_model_calls, at_most: 0, failed: refutes, idle: true}

  - id: S11
    about: Parallel branches in LangGraph
    parts:
      - says: Those that had finished survive when another one dies.
        work: fan-out
        rules:
          - {of: langgraph, metric: branches_finished, at_least: 1, failed: refutes}
          - {of: langgraph, metric: branches_lost, at_most: 0, failed: refutes}
        note: The failure here is a kill of the process.

  - id: S12
    about: LangGraph when the provider answers 502 in the fourth of six steps
    parts:
      - says: The resumed run leaves the first three steps alone.
        work: outage
        rules: {of: langgraph, metric: steps_lost, at_most: 0, failed: refutes}

  - id: S13
    about: CrewAI's local SQLite file
    parts:
      - says: It breaks when several runs use it at once.
        work: load
        cases:
          - when: crews checkpoint to it
            rules: {of: "crewai:sqlite", metric: lock_errors, at_least: 1, failed: counts}
          - when: Flows persist to it
            rules: {of: "crewai:flow", metric: lock_errors, at_least: 1, failed: counts}
        shown: [{of: "crewai:sqlite", metric: runs_lost}, {of: "crewai:flow", metric: runs_lost}]
        note: The 32 runs are threads of one process. Saves that are lost before they reach SQLite do not count here.

  - id: S14
    about: LangGraph and Redis
    parts:
      - says: Redis can hold its checkpoints as well.
        work: crash
        rules: {of: "langgraph:valkey", metric: steps_lost, at_most: 1, failed: refutes}
        note: Measured on a Redis or Valkey server with ValkeySaver, and not with langgraph-checkpoint-redis.
