format: 1
experiments: [mcp]
variants:
  mcp:
    title: LlamaIndex, tools over MCP
    description: The stock FunctionAgent, on the tools of McpToolSpec and BasicMCPClient.
    traits: {tools: mcp}
    baseline: plain:mcp
    command: [python, mcp_tools.py]
    lock: locks/mcp.txt
    packages: [llama-index-core, llama-index-workflows, llama-index-llms-openai, llama-index-tools-mcp, mcp]
    services: [mcp]
    handles: [uninterrupted]
    experiments: [mcp]
    docs:
      - https://developers.llamaindex.ai/python/framework/module_guides/mcp/llamaindex_mcp/
    notes:
      - The model gets the printed form of the SDK's result object, with its field names around the tool's text.
      - BasicMCPClient opens a new session for each tool call.
