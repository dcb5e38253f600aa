format: 1
docs:
  - https://pydantic.dev/docs/ai/harness/conversation-store/
notes:
  - >-
    A conversation is kept in the SqliteConversationStore of pydantic-ai-harness, and its time is that of load and save. The store
    holds each message once, but every request among them carries the instructions, so a long system prompt makes up much of its size.
  - >-
    In a conversation a tool comes from Tool.from_schema, which does not validate arguments. For OpenAI the framework removes the
    schema's titles, which saves tokens, and marks the tool as strict where the schema allows that.
  - >-
    A Conversation carries its usage from turn to turn, so request_limit counts the whole conversation. At its default of 50,
    every turn after the 50th model call ends in UsageLimitExceeded.
