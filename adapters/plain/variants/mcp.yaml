format: 1
experiments: [mcp]
variants:
  mcp:
    title: plain, tools over MCP
    description: The bare loop, on tools that the MCP SDK's Client lists and calls.
    traits: {tools: mcp}
    baseline: plain:mcp
    command: [python, mcp_tools.py]
    lock: locks/mcp.txt
    protocols: {responses: {}}
    packages: [openai, mcp]
    services: [mcp]
    handles: [uninterrupted]
    experiments: [mcp]
    docs:
      - https://py.sdk.modelcontextprotocol.io/client/
    notes: []
