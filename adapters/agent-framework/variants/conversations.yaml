format: 1
notes:
  - >-
    A conversation is an AgentSession in a FileSessionStore, which is marked experimental. Its time is that of get and set. On Responses
    the provider keeps the history and the file holds little more than the last response's id, so its size and time do not compare
    with those of a store that holds the messages. With --protocol chat it holds them.
  - >-
    In a conversation a tool is a FunctionTool with the raw schema as its input_model. On Responses the client adds
    `additionalProperties: false` at the top of each schema. A call with an argument named `self` does not reach its
    tool, because FunctionTool.__call__ takes that name for itself.
  - >-
    On Chat Completions, a turn's replies get the agent's name (`"name": "UnnamedAgent"`) only once the turn is over. So the
    next turn's request differs from the last one at those replies, which breaks the prompt cache's prefix.
