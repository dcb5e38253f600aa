format: 1
docs:
  - https://microsoft.github.io/autogen/stable/reference/python/autogen_core.tools.html
notes:
  - >-
    In a conversation, each turn loads the agent's state from a JSON file with load_state, and saves it with save_state.
    With max_tool_iterations left at 1, the user would get a tool's raw result in place of the model's reply.
  - >-
    In a conversation the tools come from a Workbench, AutoGen's interface for tools that are described by JSON Schemas.
    The adapter implements it, and hands the schemas on unchanged, as McpWorkbench does. AutoGen's other route, its
    converter to pydantic, is the converted-schemas variant.
variants:
  converted-schemas:
    title: AutoGen, converted schemas
    description: One AssistantAgent, whose tools are BaseTools with arguments from schema_to_pydantic_model.
    handles: [conversation]
    default_in: [conversation]
    glue:
      conversation: [chat.py::respond]
    docs:
      - https://microsoft.github.io/autogen/stable/user-guide/agentchat-user-guide/tutorial/state.html
    notes:
      - AutoGen's own McpToolAdapter builds a tool in this way.
      - >-
        The converter of autogen-core 0.7.5 makes strings of an array's items that have no type of their own, such as
        an anyOf of objects (_extract_field_type). The model is then told to send strings, and a call with objects is
        rejected. It also drops an enum of an array's items. Nested objects with a type or a $ref are kept.
