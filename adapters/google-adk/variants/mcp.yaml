format: 1
experiments: [mcp]
variants:
  mcp:
    title: Google ADK, tools over MCP
    description: One LlmAgent with an McpToolset.
    traits: {tools: mcp}
    baseline: plain:mcp
    command: [python, mcp_tools.py]
    lock: locks/mcp.txt
    protocols: {responses: {}}
    packages: [google-adk, google-genai, mcp]
    services: [mcp]
    handles: [uninterrupted]
    experiments: [mcp]
    docs:
      - https://google.github.io/adk-docs/tools-custom/mcp-tools
    notes:
      - >-
        Against prompt injection, ADK puts the description of each tool and each parameter between two markers, and explains them
        in the system text (fence_tool_description). That is what MCP adds to the first request.
      - The model gets the whole result object as JSON, so a text result that is itself JSON is escaped twice.
