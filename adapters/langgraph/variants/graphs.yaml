format: 1
experiments: [graphs]
variants:
  graph:
    title: LangGraph, explicit graph
    description: A StateGraph in which the working node sees only the latest call and takes notes, and the answering node only the notes.
    traits: {state: pruned}
    baseline: plain:graph
    command: [python, graph.py]
    handles: [uninterrupted]
    experiments: [graphs, growth-steps]
    docs:
      - https://docs.langchain.com/oss/python/langgraph/graph-api
    notes:
      - The pruning is the graph's author's, not LangGraph's. The stock loop sends every message again.
      - The request for notes is the adapter's, in one wording for every graph, and counts as framework text.
