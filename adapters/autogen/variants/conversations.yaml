format: 1
docs:
  - https://microsoft.github.io/autogen/stable/reference/python/autogen_core.tools.html
notes:
  - >-
    In a conversation, each turn loads the agent's state from a JSON file with load_state, and saves it with save_state.
    With max_tool_iterations left at 1, the user would get a tool's raw result in place of the model's reply.
  - >-
    In a conversation, a tool's arguments come from schema_to_pydantic_model, as those of AutoGen's own McpToolAdapter do.
    In autogen-core 0.7.5 it makes strings of an array's items that have no type of their own, such as an anyOf of objects
    (_extract_field_type). The model is then told to send strings, and a call with objects is rejected. It also drops an enum
    of an array's items. Nested objects with a type or a $ref are kept. The workbench variant avoids the converter.
variants:
  workbench:
    title: AutoGen, workbench
    description: One AssistantAgent, whose tools come from a Workbench that hands their JSON Schemas on unchanged.
    handles: [conversation]
    default_in: [conversation]
    glue:
      conversation: [chat.py::respond]
    docs:
      - https://microsoft.github.io/autogen/stable/user-guide/agentchat-user-guide/tutorial/state.html
      - https://microsoft.github.io/autogen/stable/reference/python/autogen_core.tools.html
    notes:
      - >-
        Workbench is AutoGen's interface for tools that are described by JSON Schemas. It ships none for local functions
        with raw schemas, so the adapter implements one, as McpWorkbench does for an MCP server.
