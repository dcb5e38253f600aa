format: 1
experiments: [growth-results]
variants:
  window: &remedy
    title: LangGraph, window
    description: create_agent with a wrap_model_call middleware that sends the task and the last three rounds.
    traits: {remedy: window, support: glue}
    trims_history: true
    glue:
      remedy: [remedies.py::window, _shared/tare_trimming.py::window_start]
    baseline: plain:window
    command: [python, remedies.py]
    handles: [uninterrupted]
    docs:
      - https://docs.langchain.com/oss/python/langchain/middleware/built-in
      - https://docs.langchain.com/oss/python/langchain/middleware/custom
    experiments: [remedies, remedies-recent]
    notes:
      - The hook is LangChain's and the trimming is the adapter's. The state keeps every message.
  cleared-results:
    <<: *remedy
    title: LangGraph, cleared results
    description: create_agent with ContextEditingMiddleware, which blanks all but the last three tool results.
    traits: {remedy: window, support: native}
    glue: {}
    baseline: plain:window
    experiments: [remedies, remedies-recent]
    changed_defaults:
      - ClearToolUsesEdit's trigger is lowered from 100,000 tokens to 0, so that it acts as a window.
    notes:
      - Every earlier call and a placeholder for its result are still sent, so requests keep growing, slowly.
  summary:
    <<: *remedy
    title: LangGraph, summaries
    description: create_agent with SummarizationMiddleware, at 8,000 tokens.
    traits: {remedy: summary, support: native}
    trims_history: false
    glue: {}
    baseline: plain:summary
    experiments: [remedies]
    changed_defaults:
      - keep is lowered from 20 messages, which can be more than the limit, to the latest round.
      - trim_tokens_to_summarize is switched off, so that the summary is made from the whole history.
    notes:
      - The task is summarised with the rest. The size of the history is its own estimate (count_tokens_approximately).
  summary-trimmed:
    <<: *remedy
    title: LangGraph, summaries with the stock trim
    description: The same, with trim_tokens_to_summarize left at 4,000.
    traits: {remedy: summary, support: native}
    trims_history: false
    glue: {}
    baseline: plain:summary
    experiments: [remedies]
    changed_defaults:
      - keep is lowered from 20 messages, which can be more than the limit, to the latest round.
    notes:
      - 'The history is first cut to its last 4,000 tokens, starting at a user message (_trim_messages_for_summary). A long run of tool calls has none, so no summary is asked for, and "Previous conversation was too long to summarize." replaces the history and the task.'
  handles:
    <<: *remedy
    title: LangGraph, handles
    description: create_agent, whose tools answer a long result with a handle.
    traits: {remedy: handles, support: glue}
    trims_history: false
    glue:
      remedy: [_shared/tare_result_handles.py]
    baseline: plain:handles
    experiments: [remedies]
    notes:
      - The store and the tool that reads it are the adapter's, in one wording for everyone. Each long result costs one more model call.
      - The handles of the separate deepagents package are not measured.
