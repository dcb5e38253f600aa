format: 1
title: Tokens

works:
  endpoints: {scenario: three-endpoints, set: {batch: false}}
  batched: {scenario: three-endpoints, set: {batch: true}}
  two-agents: {scenario: three-endpoints-team, set: {batch: false}}
  three-tasks: {scenario: team}
  chain: {scenario: research, set: {steps: 5, batch: true}}
  steps: {scenario: research, set: {result_tokens: 200}}
  relay: {scenario: team-relay, set: {agents: 5, turns: 20}}
  hundred: {scenario: team-relay, set: {agents: 5, turns: 100}}
  turns: {scenario: team-relay, set: {agents: 5}}
  2-agents: {scenario: team-relay, set: {agents: 2, turns: 24}}
  8-agents: {scenario: team-relay, set: {agents: 8, turns: 24}}
  all-pages: {scenario: research, set: {steps: 30, result_tokens: 1000}}
  last-pages: {scenario: latest, set: {steps: 30, result_tokens: 1000}}

names:
  roundtrips: model calls
  input_tokens: input tokens
  cached_tokens: cacheable tokens
  system_prompt_tokens: tokens of system text
  tool_schema_tokens: tokens of tool definitions
  first_request_tokens: tokens of the whole first request
  member_system_tokens: tokens of system text that members were sent
  amplification: run's tokens as a multiple of the prompt
  user_prompt_tokens: tokens in the prompt
  history_bytes: bytes of the longest history
  cost_usd: dollars
  cached_cost_usd: dollars with the cache
  assignments: delegations that reached a member with its backstory
  late_growth: tokens a step by which a request grows
  saving: share of the input saved

claims:
  - id: T1
    about: Model calls on a task that queries three endpoints
    note: These are the fewest calls that each needs. A live model that errs or asks back makes more.
    parts:
      - says: smolagents needs 1 or 2.
        work: endpoints
        rules: {of: smolagents, metric: roundtrips, at_least: 1, at_most: 2}
        cases: &batching
          - {when: the model makes one tool call a reply, set: {batch: false}}
          - {when: the model batches its tool calls, set: {batch: true}}
      - says: LangGraph and LlamaIndex need 3 or 4.
        work: endpoints
        rules: {of: [langgraph, llamaindex], metric: roundtrips, at_least: 3, at_most: 4}
        cases: *batching
      - says: An AutoGen team needs 4 to 6.
        work: two-agents
        rules: {of: "autogen:round-robin", metric: roundtrips, at_least: 4, at_most: 6}
        cases: *batching
      - says: A CrewAI crew with a manager needs 6 to 10.
        work: two-agents
        rules: {of: "crewai:hierarchical", metric: roundtrips, at_least: 6, at_most: 10}
        cases: *batching

  - id: T2
    about: The size of the system prompt
    note: >-
      Tool definitions are counted in, because a code agent has them in its system text. Tare's own short
      instructions and three tools are part of each figure, and the source's were others. Of a team, the figure
      is that of the agent with the heaviest first request.
    parts:
      - says: That of smolagents is near 450 tokens.
        work: endpoints
        rules: {of: smolagents, metric: system_prompt_tokens, plus: &tools {metric: tool_schema_tokens}, called: tokens of system text and tools, about: 450}
      - says: Those of LangGraph and LlamaIndex are near 600.
        work: endpoints
        rules: {of: [langgraph, llamaindex], metric: system_prompt_tokens, plus: *tools, called: tokens of system text and tools, about: 600}
      - says: That of an AutoGen team is near 800.
        work: two-agents
        rules: {of: "autogen:round-robin", metric: system_prompt_tokens, plus: *tools, called: tokens of system text and tools, about: 800}
      - says: That of a CrewAI crew with a manager is at least 1,500.
        work: two-agents
        rules: {of: "crewai:hierarchical", metric: system_prompt_tokens, plus: *tools, called: tokens of system text and tools, at_least: 1500}
        shown: {of: "crewai:hierarchical", metric: first_request_tokens}
        note: CrewAI puts some of its own text into the user's message, which only the whole request shows.

  - id: T3
    about: Who sends the least and the most
    note: The source sets teams of AutoGen and CrewAI against single agents of the others. That is judged first, and then like with like.
    parts:
      - says: smolagents has the lowest input.
        work: endpoints
        cases:
          - when: &as-published AutoGen and CrewAI run as teams and only smolagents batches, as in the source's counts of calls
            rules: {of: smolagents@batched, metric: input_tokens, below: &teams [langgraph, llamaindex, "autogen:round-robin@two-agents", "crewai:hierarchical@two-agents"]}
          - when: &teams-batch those two run as teams and all batch
            set: {batch: true}
            rules: {of: smolagents, metric: input_tokens, below: *teams}
          - when: &single all are single agents and none batches
            rules: &lowest {of: smolagents, metric: input_tokens, below: [langgraph, llamaindex, autogen, crewai]}
          - when: &single-batch all are single agents and all batch
            set: {batch: true}
            rules: *lowest
      - says: CrewAI has the highest.
        work: endpoints
        cases:
          - when: *as-published
            rules: {of: "crewai:hierarchical@two-agents", metric: input_tokens, above: [langgraph, llamaindex, "autogen:round-robin@two-agents", smolagents@batched]}
          - when: *teams-batch
            set: {batch: true}
            rules: {of: "crewai:hierarchical@two-agents", metric: input_tokens, above: [langgraph, llamaindex, "autogen:round-robin@two-agents", smolagents]}
          - when: *single
            rules: &highest {of: crewai, metric: input_tokens, above: [langgraph, llamaindex, autogen, smolagents]}
          - when: *single-batch
            set: {batch: true}
            rules: *highest

  - id: T4
    about: What a block of code saves
    parts:
      - says: A single block does the work of some five rounds of tool calls.
        work: endpoints
        cases:
          - when: the task is the three endpoints
            rules:
              - {of: plain, metric: roundtrips, minus: 1, about: 5, called: rounds before the answer}
              - {of: smolagents@batched, metric: roundtrips, minus: 1, at_most: 1, called: blocks before the answer}
          - when: the task is a chain of five calls
            rules:
              - {of: plain@chain, metric: roundtrips, minus: 1, about: 5, called: rounds before the answer}
              - {of: smolagents@chain, metric: roundtrips, minus: 1, at_most: 1, called: blocks before the answer}
        note: The number is the task's. A block replaces as many rounds as the model can plan ahead.

  - id: T5
    about: Growth with the number of steps
    parts:
      - says: The input of LangGraph and LlamaIndex is linear in the steps, thanks to pruned state.
        work: steps
        cases:
          - when: the stock agent loop is used
            rules:
              of: [langgraph, llamaindex]
              grows: &linear {parameter: steps, values: [50, 200], hold_out: true, order: linear}
          - when: the user writes a graph that prunes its state
            rules: {of: ["langgraph:graph", "llamaindex:graph"], grows: *linear}

  - id: T6
    about: The cost of a group chat, said to be O(T²·K) for T turns and K agents
    parts:
      - says: It rises with the square of the turns.
        work: turns
        rules:
          of: ["autogen:round-robin", "autogen:selector"]
          grows: {parameter: turns, values: [5, 10, 15, 20, 30, 100], hold_out: true, order: quadratic}
      - says: It rises with the number of agents, so that four times as many cost four times as much.
        work: 8-agents
        cases:
          - when: the formula is read as the rate of growth
            rules:
              - {of: "autogen:round-robin", metric: input_tokens, over: &few {of: "autogen:round-robin@2-agents"}, about: 4, called: &fourfold cost of 8 agents over that of 2}
              - {of: "autogen:selector", metric: input_tokens, over: &few-chosen {of: "autogen:selector@2-agents"}, about: 4, called: *fourfold}
          - when: the formula is read as an upper bound
            rules:
              - {of: "autogen:round-robin", metric: input_tokens, over: *few, at_most: 4, called: *fourfold}
              - {of: "autogen:selector", metric: input_tokens, over: *few-chosen, at_most: 4, called: *fourfold}
        note: T is taken as the turns of the whole chat, and one agent speaks in each.

  - id: T7
    about: Calls under a manager
    parts:
      - says: Every delegation of every task adds model calls, so they go up as tasks times delegations.
        work: three-tasks
        rules:
          - {of: "crewai:hierarchical-tasks", metric: assignments, at_least: 3}
          - of: crewai:hierarchical-tasks
            metric: roundtrips
            minus: {of: "crewai:sequential"}
            over: {metric: assignments}
            at_least: 1
            called: calls added for each delegation, with three tasks
          - of: crewai:hierarchical@relay
            metric: roundtrips
            minus: {of: "crewai:sequential@relay"}
            over: {metric: assignments}
            at_least: 1
            called: calls added for each delegation, with one task of many
        note: >-
          The two factors are measured one at a time. The manager needs a call to delegate, so this is hard to miss
          wherever it does, and the figure says more than the verdict. The scripted manager never delegates the same work twice.

  - id: T8
    about: What a team makes of a short prompt
    note: The claim names no length of run, and the figure depends on that and on the size of the results.
    parts:
      - says: A prompt of 500 tokens turns into 15,000 to 45,000, which is 30 to 90 times as many.
        work: turns
        cases:
          - when: AutoGen's group chat has 5 turns
            set: {turns: 5}
            rules: &amplified {of: "autogen:round-robin", metric: amplification, at_least: 30, at_most: 90}
          - {when: AutoGen's group chat has 10 turns, set: {turns: 10}, rules: *amplified}
          - {when: AutoGen's group chat has 15 turns, set: {turns: 15}, rules: *amplified}
          - {when: AutoGen's group chat has 30 turns, set: {turns: 30}, rules: *amplified}
          - when: each framework's team has 20 turns
            set: {turns: 20}
            rules:
              of: ["autogen:round-robin", "crewai:hierarchical", "langgraph:supervisor", "llamaindex:agent-workflow", "smolagents:managed"]
              metric: amplification
              at_least: 30
              at_most: 90
        shown: {of: "autogen:round-robin@relay", metric: user_prompt_tokens}

  - id: T9
    about: A chat in which five agents speak 20 times each
    note: Here a turn is a tool call with a result of 200 tokens, and a short report. It takes two model calls, and each is billed for the history again.
    parts:
      - says: Its history comes to some 40 KB.
        work: hundred
        rules: {of: "autogen:round-robin", metric: history_bytes, about: 40000}
      - says: With GPT-4o it costs 4 to 8 cents.
        work: hundred
        cases:
          - when: nothing is cached
            rules: {of: "autogen:round-robin", metric: cost_usd, at_least: 0.04, at_most: 0.08}
          - when: the prompt cache is at its best
            rules: {of: "autogen:round-robin", metric: cached_cost_usd, at_least: 0.04, at_most: 0.08}

  - id: T10
    about: Teams and the prompt cache
    parts:
      - says: A prompt cache is of little use to agents that converse.
        work: relay
        cases:
          - when: they speak in a circle
            rules: &uncached {of: "autogen:round-robin", metric: cached_tokens, over: {metric: input_tokens}, at_most: 0.5, called: cacheable share of the input}
          - when: a model picks the speaker
            rules: {<<: *uncached, of: "autogen:selector"}
          - when: they hand off to each other
            rules: {<<: *uncached, of: "autogen:swarm"}
        note: Little use is read generously, as half of the input or less. The share is what the provider's published rule allows at best.

  - id: T11
    about: What a delegation carries in CrewAI
    parts:
      - says: The member's role, goal and backstory go out anew each time.
        work: relay
        rules:
          - {of: "crewai:hierarchical", metric: assignments, at_least: 20}
          - of: crewai:hierarchical
            metric: member_system_tokens
            minus: {of: "plain:supervisor"}
            over: {metric: assignments}
            at_least: 38
            called: system tokens beyond the backstory, for each delegation
        note: >-
          The run has 20 delegations of two calls each, and a role and a goal have 19 tokens together. The bare loop
          sends the backstory alone. Every framework sends a member's instructions with each of its calls.

  - id: T12
    about: Remedies for a growing history
    note: Each step brings 1,000 tokens. Growth counts as stopped at 5% of that, and only if the answer keeps its facts.
    parts:
      - says: Requests grow no further with a sliding window, or with handles in the place of large results.
        work: all-pages
        cases:
          - when: a window is used and the answer needs every page
            rules: &flat
              of: ["langgraph:window", "llamaindex:window", "autogen:window", "crewai:window", "smolagents:window"]
              metric: late_growth
              at_most: 50
              failed: refutes
          - when: a window is used and the answer needs only the latest pages
            rules:
              <<: *flat
              of: ["langgraph:window@last-pages", "llamaindex:window@last-pages", "autogen:window@last-pages", "crewai:window@last-pages", "smolagents:window@last-pages"]
          - when: handles are used
            rules:
              <<: *flat
              of: ["langgraph:handles", "llamaindex:handles", "autogen:handles", "crewai:handles", "smolagents:handles"]
        shown: [{of: langgraph, metric: late_growth}, {of: "langgraph:handles", metric: saving}]
