format: 1
experiments: [mcp]
variants:
  mcp:
    title: OpenAI Agents SDK, tools over MCP
    description: One Agent with an MCPServerStreamableHttp.
    traits: {tools: mcp}
    baseline: plain:mcp
    command: [python, mcp_tools.py]
    protocols: {chat: {}}
    packages: [openai-agents, openai, mcp]
    services: [mcp]
    handles: [uninterrupted]
    experiments: [mcp]
    docs:
      - https://openai.github.io/openai-agents-python/mcp/
    notes: []
