format: 1
title: Approval

works:
  approve: {scenario: approval, set: {decision: approve}}
  reject: {scenario: approval, set: {decision: reject}}
  edit: {scenario: inbox, set: {decision: edit}}

names:
  repeated_tool_calls: tool calls that ran again
  raised: error that was raised
  times_asked: runs of the code before the wait

claims:
  - id: A1
    about: Approval in LangGraph
    parts:
      - says: One process stops at the gate and ends, and a new one carries out a yes or a no.
        work: approve
        rules: {of: [langgraph, langgraph@reject], metric: repeated_tool_calls, at_most: 0, failed: refutes}
      - says: The person can also change the call.
        work: edit
        rules: {of: langgraph, metric: repeated_tool_calls, at_most: 0, failed: refutes}

  - id: A2
    about: Where LangGraph goes on after a pause
    parts:
      - says: One source says that it goes on from the very point where it stopped.
        work: approve
        cases:
          - when: the point is taken to be a whole node, so that finished nodes must not run again
            rules: {of: [langgraph, "langgraph:interrupt"], metric: repeated_tool_calls, at_most: 0, failed: refutes}
          - when: it is taken to be a line within the waiting node
            rules: {of: "langgraph:interrupt", metric: times_asked, at_most: 1}
      - says: Another says that the waiting node starts over.
        work: approve
        rival: true
        rules: {of: "langgraph:interrupt", metric: times_asked, at_least: 2}

  - id: A3
    about: Approval in CrewAI
    parts:
      - says: A task with human_input reads its answer from the terminal.
        work: approve
        rules: {of: "crewai:console", finding: raised, says: EOF}
        note: The process has no terminal, so an attempt to read one shows as the end of input.
      - says: A Flow can be suspended, and taken up again through its id.
        work: approve
        rules: {of: crewai, metric: repeated_tool_calls, at_most: 0, failed: refutes}

  - id: A4
    about: Approval in smolagents
    parts:
      - says: A pause does not outlive the process.
        work: approve
        cases:
          - when: the user's code saves nothing
            rules: {of: smolagents, metric: repeated_tool_calls, at_least: 1, failed: counts}
          - when: the user's code pickles the agent's memory
            rules: {of: "smolagents:saved-memory", metric: repeated_tool_calls, at_least: 1, failed: counts}
        note: A pause that is lost shows as work that the next process does again.

  - id: A5
    about: Waiting for a person in AutoGen and LlamaIndex
    note: In both, the user's code stores the waiting run.
    parts:
      - says: AutoGen can do it with a handoff.
        work: approve
        rules: {of: [autogen, autogen@reject], completes: true}
      - says: LlamaIndex can do it with an event.
        work: approve
        rules: {of: [llamaindex, llamaindex@reject], completes: true}
