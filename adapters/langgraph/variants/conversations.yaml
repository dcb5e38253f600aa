format: 1
docs:
  - https://docs.langchain.com/oss/python/langchain/short-term-memory
notes:
  - >-
    A conversation is a thread of the SQLite checkpointer. Its time per turn is that of get_tuple, put and put_writes,
    where calls that overlap count once.
  - >-
    In a conversation, a tool is a StructuredTool with its JSON Schema as args_schema. LangChain inlines each $ref and
    removes the titles (convert_to_openai_tool), so it can send less than the recording did.
variants:
  chat-summary:
    title: LangGraph, chat with summaries
    description: create_agent with the SQLite checkpointer and SummarizationMiddleware, as in the guide to short-term memory.
    handles: [conversation]
    trims_history: true
    docs:
      - https://docs.langchain.com/oss/python/langchain/short-term-memory
    notes:
      - >-
        The middleware has no trigger by default. Here it is the guide's 4,000 tokens. It keeps the default of 20 messages,
        and summarises what is before them.
      - >-
        No recording holds these summaries. The scripted model writes them, from the first words of each message, so their
        length is not a real model's. They count as unrecorded calls.
