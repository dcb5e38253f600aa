format: 1
experiments: [mcp]
variants:
  mcp:
    title: Pydantic AI, tools over MCP
    description: One Agent with the MCP capability, which connects through FastMCP's client.
    traits: {tools: mcp}
    baseline: plain:mcp
    command: [python, mcp_tools.py]
    lock: locks/mcp.txt
    protocols: {chat: {}}
    packages: [pydantic-ai-slim, fastmcp-slim, mcp]
    services: [mcp]
    handles: [uninterrupted]
    experiments: [mcp]
    docs:
      - https://pydantic.dev/docs/ai/capabilities/mcp/
    notes:
      - >-
        The client parses a text result that is JSON (_map_mcp_tool_result), and the model gets it again with no spaces. So the input
        is lighter than in the stock set-up, whose tools return the text as it is. A tool of the user's that returns a dictionary saves the same.
