format: 1
description: The published run. It holds the core scenarios and every suite, and repeats what is timed.
experiments:
  # One trial gives counts exactly.
  - {name: core, scenario: support}
  - {name: core, scenario: three-endpoints}
  - {name: core, scenario: approval}
  - {name: core, scenario: research, alone: true, trials: 3}
  - {name: core, scenario: crash, alone: true, trials: 3}

  # Five trials are the fewest by which a claim about a timing or a race is judged.
  - name: checkpoints
    scenario: checkpoints
    set: {steps: 10}
    trials: 5
    only: [langgraph, "langgraph:memory", "langgraph:postgres"]
  - {name: checkpoints, scenario: checkpoints, set: {steps: 50}, trials: 5, only: langgraph}
  - name: crash-point
    scenario: crash
    set: {crash_after: 6}
    alone: true
    trials: 5
    only: [langgraph, "langgraph:postgres", "crewai:task-per-step"]
  - name: crash-race
    scenario: crash
    set: {crash_after: 6, reply_delay_ms: 0}
    everyone: true
    alone: true
    trials: 5
  - name: crash-race
    scenario: crash
    set: {steps: 50, crash_after: 30, reply_delay_ms: 0}
    alone: true
    trials: 5
    only: langgraph
  - {name: fork, scenario: fork, alone: true, trials: 5, only: "crewai:task-per-step"}
  - name: load-peak
    scenario: load
    set: {runs: 32}
    trials: 5
    only: ["langgraph:sqlite-per-run", "langgraph:postgres-per-run"]
  - {name: memory, scenario: memory, trials: 5, only: ["autogen:chroma", "autogen:list-memory"]}

  # A race decides these counts, so no other trial may slow them.
  - {name: crash-point, scenario: crash, set: {crash_after: 6}, alone: true, only: "crewai:sqlite"}
  - {name: fan-out, scenario: fan-out, everyone: true, alone: true}

  - {name: footprint, scenario: footprint, everyone: true, alone: true}
  - {name: mcp, scenario: three-endpoints, set: {batch: false}, alone: true}
  - {name: messaging, scenario: messaging, alone: true}

include:
  - {suite: cache}
  - {suite: ../durability/approvals.yaml}
  - {suite: ../durability/crashes.yaml}
  - {suite: ../durability/memory.yaml, alone: true}
  - {suite: ../durability/second-looks.yaml, alone: true}
  - {suite: ../durability/stores.yaml, alone: true}
  - {suite: teams}
  - {suite: growth}
  - {suite: faults}
