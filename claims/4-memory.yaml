format: 1
title: Memory

works:
  memory: {scenario: memory}
  history: {scenario: memory, set: {steps: 20, result_tokens: 60}}

names:
  retrieval_ms: ms a query
  task_stored_kb: KB that one task adds
  notes: notes in the store
  retrieved_notes: notes that a query returns
  history_kb: KB of saved history
  history_text_kb: KB of text in that history
  retrieval_gateway_ms: ms a query in the embedder
  recall_direct_pct: percent of direct queries that found their note
  recall_rephrased_pct: percent of rephrased queries that found their note
  recall_direct_first_pct: percent of direct queries that had their note first
  recall_rephrased_first_pct: percent of rephrased queries that had their note first

claims:
  - id: M1
    about: The cost of CrewAI's three memories
    parts:
      - says: A look-up takes 95 ms in entity memory, 180 in short-term, 220 in long-term and 310 in all three.
        work: memory
        overtaken: &one-class
          of: crewai:memory
          package: crewai
          seen_in: 1.15.44
          change: one Memory class stands in the place of the three
        shown: {of: "crewai:memory", metric: retrieval_ms}
      - says: A hundred runs leave 0.8 to 5 MB in them.
        work: memory
        overtaken: *one-class
        shown: {of: "crewai:memory", metric: task_stored_kb}
        note: One task is measured. Its figure is not scaled up, because a store need not grow evenly.

  - id: M2
    about: What CrewAI's memory finds
    note: >-
      The store is small, the queries are model-labelled, and a local model embeds them. A larger store is
      harder. The published figures are of the earlier memories. A figure outside the range can be a better one.
      Recall is measured only where agent-tare[recall] is installed.
    parts:
      - says: It finds the right note for 73 to 88% of queries.
        work: memory
        cases:
          - when: any note that is returned counts
            rules: {of: "crewai:memory", metric: recall_direct_pct, plus: {metric: recall_rephrased_pct}, times: 0.5, at_least: 73, at_most: 88, called: percent found}
          - when: the first note alone counts
            rules: {of: "crewai:memory", metric: recall_direct_first_pct, plus: {metric: recall_rephrased_first_pct}, times: 0.5, at_least: 73, at_most: 88, called: percent found}
        shown: &size [{of: "crewai:memory", metric: notes}, {of: "crewai:memory", metric: retrieved_notes}]
      - says: Asked in other words, it fails 19% of the time.
        work: memory
        cases:
          - when: any note that is returned counts
            rules: {of: "crewai:memory", metric: recall_rephrased_pct, minus: 100, times: -1, about: 19, called: percent missed}
          - when: the first note alone counts
            rules: {of: "crewai:memory", metric: recall_rephrased_first_pct, minus: 100, times: -1, about: 19, called: percent missed}
        shown: *size

  - id: M3
    about: AutoGen's history and memories
    parts:
      - says: Twenty turns leave a history of some 8 KB.
        work: history
        rules: {of: "autogen:no-memory", metric: history_kb, about: 8}
        cases:
          - {when: a result has 60 tokens, set: {result_tokens: 60}}
          - {when: a result has 400 tokens, set: {result_tokens: 400}}
        shown: {of: "autogen:no-memory", metric: history_text_kb}
        note: A turn here is a tool call and its result, and the size follows theirs.
      - says: ListMemory makes it 2 KB larger.
        work: history
        rules: {of: "autogen:list-memory", metric: history_kb, minus: {of: "autogen:no-memory"}, about: 2, called: KB added}
        shown: {of: "autogen:list-memory", metric: notes}
        note: ListMemory adds every note, so the size follows their number.
      - says: A query takes under 1 ms in ListMemory and 45 to 90 ms in Chroma, so at least 45 times as long.
        work: memory
        rules: {of: "autogen:chroma", metric: retrieval_ms, over: {of: "autogen:list-memory"}, at_least: 45, called: Chroma over ListMemory}
        shown: {of: "autogen:chroma", metric: retrieval_gateway_ms}
        note: The embedder's own time is left out. The source's figure may include it.
