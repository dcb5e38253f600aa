format: 1
experiments: [mcp]
variants:
  mcp:
    title: Microsoft Agent Framework, tools over MCP
    description: One Agent with an MCPStreamableHTTPTool.
    traits: {tools: mcp}
    baseline: plain:mcp
    command: [python, mcp_tools.py]
    lock: locks/teams-mcp.txt
    protocols: {chat: {}}
    packages: [agent-framework-core, agent-framework-openai, mcp]
    services: [mcp]
    handles: [uninterrupted]
    experiments: [mcp]
    docs:
      - https://learn.microsoft.com/en-us/agent-framework/agents/tools/local-mcp-tools
    notes: []
