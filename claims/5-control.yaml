format: 1
title: Control

works:
  runaway: {scenario: fault, set: {fault: runaway, fault_step: 1, call_ceiling: 5100}}
  endless: {scenario: fault-team}
  broken-code: {scenario: fault, set: {fault: broken-code}}
  import: {scenario: fault, set: {fault: forbidden-import}}
  mcp: {scenario: three-endpoints, set: {batch: false}}
  messaging: {scenario: messaging}
  footprint: {scenario: footprint}

names:
  default_ceiling: model calls before the run ended
  ceiling_above: Tare ended it there, so any limit is higher
  ending: run's ending
  import: fate of the import
  mcp_calls: tool calls through the server
  message_processes: processes that took part
  own_python_lines: lines of Python
  installed_mb: MB installed
  first_request_s: seconds to the first request

claims:
  - id: C1
    about: LangGraph's default limit
    parts:
      - says: Left alone, it ends a loop after 1,000 steps.
        work: runaway
        rules:
          of: langgraph:two-nodes
          metric: default_ceiling
          or_else: ceiling_above
          times: 2
          at_least: 998
          at_most: 1002
          failed: counts
          called: steps
        note: The graph has two nodes, so each model call stands for two steps, and an odd limit reads as one more. The bounds allow for one call.

  - id: C2
    about: Agents that keep talking
    parts:
      - says: With no limit set, nothing ends their conversation.
        work: endless
        rules:
          - {of: ["autogen:round-robin", "autogen:selector", "autogen:swarm"], finding: ending, says: stopped by our ceiling}
        note: Judged on AutoGen's chats, in which one agent is never satisfied. Tare stops a run after 60 model calls, so a higher limit would not show.
      - says: A limit does end it.
        work: endless
        rules: {of: "autogen:max-turns", metric: default_ceiling, or_else: ceiling_above, at_most: 59, failed: counts}

  - id: C3
    about: Faulty code in smolagents
    parts:
      - says: The model is told of an error in its code, and can try again.
        work: broken-code
        rules: {of: smolagents, finding: ending, says: recovered}
        note: The rule sees that the run goes on to the right answer. The request after the faulty block shows what the model was told.
      - says: An import outside the permitted list is turned down.
        work: import
        rules: {of: smolagents, finding: import, says: refused}

  - id: C4
    about: Tools from an MCP server
    parts:
      - says: LangGraph, LlamaIndex, AutoGen and smolagents can use them.
        work: mcp
        rules: {of: ["langgraph:mcp", "llamaindex:mcp", "autogen:mcp", "smolagents:mcp"], metric: mcp_calls, at_least: 1, failed: refutes}
      - says: So can CrewAI.
        work: mcp
        cases:
          - when: the transport is streamable HTTP
            rules: {of: "crewai:mcp", metric: mcp_calls, at_least: 1, failed: refutes}
          - when: the transport is SSE
            rules: {of: "crewai:mcp-sse", metric: mcp_calls, at_least: 1, failed: refutes}
        note: The result over HTTP depends on Python's version, as the notes on crewai:mcp explain. stdio is not measured.

  - id: C5
    about: AutoGen across processes
    parts:
      - says: Its gRPC runtime lets agents in different processes talk.
        work: messaging
        rules: {of: "autogen:grpc", metric: message_processes, at_least: 2, failed: refutes}
        note: These are agents of autogen-core, and not AgentChat's teams.

  - id: C6
    about: The size of smolagents
    parts:
      - says: It has some 1,000 lines.
        work: footprint
        rules: {of: smolagents, metric: own_python_lines, about: 1000}
        note: Tare counts the whole package, with comments and blank lines, and not the agent loop alone.
      - says: It installs less than any of the other four.
        work: footprint
        rules: {of: smolagents, metric: installed_mb, below: &others [langgraph, llamaindex, autogen, crewai]}
        note: Each environment holds the framework, its model client and what Tare's adapter needs.
      - says: It starts sooner than any of them.
        work: footprint
        rules: {of: smolagents, metric: first_request_s, below: *others}
