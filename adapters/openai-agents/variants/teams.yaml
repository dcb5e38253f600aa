format: 1
variants:
  agent-tools: &team
    title: OpenAI Agents SDK, agents as tools
    description: An Agent that has each member as a tool, through as_tool.
    traits: {shape: supervisor}
    baseline: plain:supervisor
    command: [python, team.py]
    handles: [team]
    default_in: [team]
    experiments: [teams]
    docs:
      - https://github.com/openai/openai-agents-python/blob/main/docs/multi_agent.md
      - https://openai.github.io/openai-agents-python/handoffs/
    notes:
      - A member sees only the input that the supervisor writes, and starts afresh at each delegation.
  handoffs:
    <<: *team
    title: OpenAI Agents SDK, handoffs
    description: Agents that each have a handoff to every other, with the SDK's recommended prompt prefix.
    traits: {shape: handoff}
    baseline: plain:handoff
    experiments: [teams, endless-team]
    notes:
      - Without an input_filter, the next agent sees the whole history, with the others' tool results.
      - max_turns counts the model calls of all agents together.
  pipeline:
    <<: *team
    title: OpenAI Agents SDK, chained in code
    description: One Runner.run for each turn, given the task and the earlier outputs.
    traits: {shape: pipeline}
    baseline: plain:pipeline
    notes:
      - The SDK leaves a fixed order to the user's code, so the loop and what it passes on are the adapter's.
  group-chat:
    <<: *team
    title: OpenAI Agents SDK, group chat
    description: Not offered.
    traits: {shape: group-chat}
    baseline: plain:round-robin
    notes: []
    unsupported:
      team: The SDK has no group chat. Nothing in it takes turns or picks a speaker.
