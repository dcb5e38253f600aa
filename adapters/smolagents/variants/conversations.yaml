format: 1
docs:
  - https://huggingface.co/docs/smolagents/reference/agents
notes:
  - >-
    A conversation goes on with run(reset=False), as in its own GradioUI. The agent stays in the process, so with
    restart=true it forgets every earlier turn. The saved-memory variant does not.
  - >-
    In a conversation, a tool's inputs are the properties of its JSON Schema. inputs has no place for $defs or required,
    and needs a type and a description for each. So the adapter inlines each $ref, marks what is optional as nullable,
    and fills in a missing type or description.
