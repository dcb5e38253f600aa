format: 1
variants:
  delegation: &team
    title: Pydantic AI, delegation
    description: An Agent with a tool for each member, which runs that member and shares its usage.
    traits: {shape: supervisor}
    baseline: plain:supervisor
    command: [python, team.py]
    handles: [team]
    default_in: [team]
    experiments: [teams, endless-team]
    docs:
      - https://github.com/pydantic/pydantic-ai/blob/main/docs/multi-agent-applications.md
    notes:
      - The delegating tools are the adapter's functions. The SubAgents capability of pydantic-ai-harness is not measured.
      - The members share the supervisor's usage, so request_limit counts the whole team's calls.
  pipeline:
    <<: *team
    title: Pydantic AI, programmatic hand-off
    description: One run for each turn, given the task and the earlier outputs.
    traits: {shape: pipeline}
    baseline: plain:pipeline
    experiments: [teams]
    notes:
      - In a programmatic hand-off the user's code picks the next agent, so it is weighed as a pipeline. What is passed on is the adapter's choice.
  handoff:
    <<: *team
    title: Pydantic AI, hand-off by output functions
    description: Each Agent has an output function for every other, which runs that one in its place.
    traits: {shape: handoff}
    baseline: plain:handoff
    experiments: [teams]
    docs:
      - https://github.com/pydantic/pydantic-ai/blob/main/docs/output.md
    notes:
      - >-
        The output functions are the adapter's. As in the docs' example, each passes on the whole history, with the others'
        tool results. That is the user's choice and no default: one that passed on the reports alone would send less.
  group-chat:
    <<: *team
    title: Pydantic AI, group chat
    description: Not offered.
    traits: {shape: group-chat}
    baseline: plain:round-robin
    experiments: [teams]
    notes: []
    unsupported:
      team: The SDK has no group chat. One would be the user's own loop or graph.
