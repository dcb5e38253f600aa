format: 1
variants:
  summary:
    title: Google ADK, summaries
    description: An App whose EventsCompactionConfig has a token_threshold of 8,000, and keeps the latest round.
    traits: {remedy: summary, support: native}
    baseline: plain:summary
    command: [python, remedies.py]
    handles: [uninterrupted]
    docs:
      - https://google.github.io/adk-docs/context/compaction
    experiments: [remedies]
    notes:
      - The stock LlmEventSummarizer shows the model only the first 2,000 characters of each tool result (_MAX_TOOL_CONTENT_CHARS). A fact further on is lost, as the finding of a long page is.
