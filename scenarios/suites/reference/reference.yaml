format: 1
description: The published run. It holds the core scenarios and every suite, and repeats what is timed.
experiments:
  - {name: core, scenario: three-endpoints, alone: true}
  - {name: core, scenario: research, alone: true, trials: 10}
  - {name: core, scenario: approval, alone: true}
  - {name: core, scenario: crash, alone: true, trials: 10}
  # A batch or a rejection changes the counts, which one trial gives exactly.
  - {name: core, scenario: three-endpoints, set: {batch: false}, trials: 10}
  - {name: core, scenario: approval, set: {decision: approve}, trials: 10}

  # Five trials are the fewest by which a claim about a timing or a race is judged.
  - {name: checkpoints, scenario: checkpoints, set: {steps: 10}, trials: 5}
  - {name: checkpoints, scenario: checkpoints, set: {steps: 50}, trials: 5, only: langgraph}
  - name: crash-point
    scenario: crash
    set: {crash_after: 6}
    trials: 5
    only: [langgraph, "langgraph:postgres"]
  - name: crash-race
    scenario: crash
    set:
      - {crash_after: 6, reply_delay_ms: 0}
      - {steps: 50, crash_after: 30, reply_delay_ms: 0}
    alone: true
    trials: 5
    only: langgraph
  - {name: fork, scenario: fork, trials: 5, only: "crewai:task-per-step"}
  - {name: load, scenario: load, set: {runs: 32}, trials: 5, only: [langgraph, "langgraph:postgres"]}
  - name: load-peak
    scenario: load
    set: {runs: 32}
    trials: 5
    only: ["langgraph:sqlite-per-run", "langgraph:postgres-per-run"]
  - {name: memory, scenario: memory, trials: 5, only: ["autogen:chroma", "autogen:list-memory"]}
  - {name: footprint, scenario: footprint, everyone: true, alone: true, trials: 5}

  - {name: mcp, scenario: three-endpoints, set: {batch: false}, alone: true}
  - {name: messaging, scenario: messaging, alone: true}

include:
  - {suite: durability, alone: true}
  - {suite: teams}
  - {suite: growth}
  - {suite: faults}
