format: 1
variants:
  subagents: &team
    title: Claude Agent SDK, subagents
    description: A session with an AgentDefinition for each role, to which it delegates with the built-in Agent tool.
    traits: {shape: supervisor}
    baseline: plain:supervisor
    command: [python, team.py]
    handles: [team]
    default_in: [team]
    experiments: [teams, endless-team]
    docs:
      - https://code.claude.com/docs/en/agent-sdk/subagents
    notes:
      - A subagent runs in the background by default. The scripted supervisor needs each report, so it sets run_in_background to false.
      - The supervisor keeps the built-in tools, whose schemas are most of the input. A subagent gets only its role's tools.
      - max_turns is unset by default, so nothing ends a team that never stops.
      - The reported usage is the result's model_usage, because its usage leaves out the subagents' calls.
  pipeline: &absent
    <<: *team
    title: Claude Agent SDK, pipeline
    description: Not measured.
    traits: {shape: pipeline}
    baseline: plain:pipeline
    experiments: [teams]
    notes: []
    unsupported:
      team: This adapter does not do it. A fixed order would be the user's own loop over sessions, or a script that the model writes.
  handoff:
    <<: *absent
    title: Claude Agent SDK, handoff
    description: Not offered.
    traits: {shape: handoff}
    baseline: plain:handoff
    unsupported:
      team: The SDK has no handoff. A subagent reports back to its caller, and cannot take the conversation over.
  group-chat:
    <<: *absent
    title: Claude Agent SDK, group chat
    description: Not offered.
    traits: {shape: group-chat}
    baseline: plain:round-robin
    unsupported:
      team: The SDK has no group chat. Each subagent has a context of its own.
