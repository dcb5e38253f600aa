format: 1
description: What a kill costs at each barrier, and on each store.
experiments:
  - name: crash-map
    scenario: crash
    everyone: true
    set:
      - {crash_after: 6}
      - {steps: 4, crash_after: 3, crash_barrier: [stream, tool]}
      - {steps: 4, crash_after: 2, crashes: 2}
  - name: crash-map
    scenario: approval
    everyone: true
    set: {decision: approve, kill_at_gate: true}
  - name: crash-point
    scenario: crash
    set: {crash_after: 6}
  - name: crash-race
    scenario: crash
    everyone: true
    set: {crash_after: 6, reply_delay_ms: 0}
  - name: fork
    scenario: fork
    everyone: true
  - name: fan-out
    scenario: fan-out
    everyone: true
