format: 1
variants:
  managed: &team
    title: smolagents, managed agents
    description: A CodeAgent that calls each member, a CodeAgent too, as a function.
    traits: {shape: supervisor}
    baseline: plain:supervisor
    command: [python, team.py]
    handles: [team]
    default_in: [team]
    experiments: [teams, teams-long, endless-team]
    docs:
      - https://huggingface.co/docs/smolagents/examples/multiagents
    notes:
      - Every agent, the manager too, sends its whole stock system prompt with every request.
      - Each delegation is sent back to the manager twice, as its reply and as a call of python_interpreter (ActionStep.to_messages).
      - The manager's token_usage covers its own steps, and leaves out the managed agents.
      - The scripted manager delegates one turn in each code block, because it writes each brief from the reports before it.
  managed-tool-calling:
    <<: *team
    title: smolagents, managed tool-calling agents
    description: A CodeAgent that calls each member, a ToolCallingAgent, as a function.
    experiments: [teams]
  pipeline: &absent
    <<: *team
    title: smolagents, pipeline
    description: Not offered.
    traits: {shape: pipeline}
    baseline: plain:pipeline
    experiments: [teams]
    changed_defaults: []
    notes: []
    unsupported:
      team: Its only way to join agents is a manager with managed agents. A fixed order would be the user's own loop.
  handoff:
    <<: *absent
    title: smolagents, handoff
    traits: {shape: handoff}
    baseline: plain:handoff
    unsupported:
      team: A managed agent always reports back to its manager, and cannot take the conversation over.
  group-chat:
    <<: *absent
    title: smolagents, group chat
    traits: {shape: group-chat}
    baseline: plain:round-robin
    unsupported:
      team: Its agents each have a memory of their own, and share no conversation.
