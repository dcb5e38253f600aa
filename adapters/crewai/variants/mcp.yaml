format: 1
experiments: [mcp]
variants:
  mcp:
    title: CrewAI, tools over MCP
    description: The crew of one agent, with an MCPServerHTTP in the agent's mcps.
    traits: {tools: mcp}
    baseline: plain:mcp
    command: [python, mcp_tools.py]
    packages: [crewai, crewai-core, mcp]
    services: [mcp]
    handles: [uninterrupted]
    experiments: [mcp]
    docs:
      - https://docs.crewai.com/en/mcp/overview
    notes:
      - &names Each tool's name begins with the server's address, port and path, so a longer URL costs more tokens.
      - >-
        On Python 3.11, CrewAI 1.15.44 runs each tool and then hands the model "Error during MCP client disconnect"
        in place of the result, so the model calls it again. Its HTTP transport opens the connection inside
        asyncio.wait_for, which before Python 3.12 is another task than the one that closes it. The variant mcp-sse
        does not meet this.
      - It connects anew for each tool call, and its HTTP transport sleeps for 0.1 s before it disconnects.
  mcp-sse:
    title: CrewAI, tools over MCP's older SSE transport
    description: The crew of one agent, with an MCPServerSSE in the agent's mcps.
    traits: {tools: mcp}
    baseline: plain:mcp
    command: [python, mcp_tools.py]
    packages: [crewai, crewai-core, mcp]
    services: [mcp]
    handles: [uninterrupted]
    experiments: [mcp]
    docs:
      - https://docs.crewai.com/en/mcp/overview
    notes:
      - *names
      - It connects anew for each tool call.
