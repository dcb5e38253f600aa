format: 1
docs:
  - https://developers.llamaindex.ai/python/framework/module_guides/deploying/agents/memory/
notes:
  - >-
    A conversation is a Memory on a SQLite file, which is passed to each run. The guide to memory recommends that class,
    and calls the agent's default, ChatMemoryBuffer, deprecated. The tutorial's way, a saved Context, is the chat-context variant.
  - >-
    Memory keeps 21,000 tokens of history by default, 70% of its token_limit, and drops the oldest messages beyond that.
    A longer conversation then fails as forgetful, and the long-memory variant keeps it whole.
  - >-
    ToolMetadata takes a pydantic model, and llama-index-core has no converter from JSON Schema. In a conversation,
    a subclass returns the tool's schema from get_parameters_dict.
variants:
  chat-context:
    title: LlamaIndex, saved Context
    description: A FunctionAgent whose Context is saved as JSON after each turn, as in the tutorial on maintaining state.
    handles: [conversation]
    default_in: [conversation]
    conversation: glue
    glue:
      conversation: [chat.py::run_with_context]
    docs:
      - https://developers.llamaindex.ai/python/framework/understanding/agent/state
    changed_defaults:
      - max_iterations is raised from 20, as in the stock set-up.
    notes:
      - >-
        It forgets every earlier turn with llama-index-core 0.14.26 and pydantic 2.14.4, which a fresh install gets. With
        pydantic 2.13.5 it keeps them. chat_message_serialization, in simple_chat_store.py, passes its info where pydantic
        takes an index, which now raises a TypeError. Context.to_dict then leaves the memory out, with only a warning.
  long-memory:
    title: LlamaIndex, long Memory
    description: A FunctionAgent with a Memory on SQLite, whose token_limit is the model's context window.
    handles: [conversation]
    default_in: [conversation]
    changed_defaults:
      - max_iterations is raised from 20, as in the stock set-up.
      - Memory's token_limit is raised from 30,000 to the model's context window.
    notes: []
