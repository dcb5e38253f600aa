format: 1
experiments: [mcp]
variants:
  mcp:
    title: smolagents, tools over MCP
    description: The stock CodeAgent, on the tools of MCPClient.
    traits: {tools: mcp}
    baseline: plain:mcp
    command: [python, mcp_tools.py]
    lock: locks/mcp.txt
    packages: [smolagents, mcpadapt, mcp]
    services: [mcp]
    handles: [uninterrupted]
    experiments: [mcp]
    docs:
      - https://huggingface.co/docs/smolagents/tutorials/tools
    changed_defaults:
      - max_steps is raised, as in the stock set-up.
      - "structured_output=True: the model's code gets a JSON result as an object, as from the stock set-up's tools. By default it gets text."
      - mcp is held below 2. mcpadapt 0.1.19 imports streamablehttp_client, which version 2 of the SDK no longer has.
    notes: []
