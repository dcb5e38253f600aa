format: 1
unsupported:
  messaging: Messages between agents are the core runtime's work, which the variants one-process and grpc measure.
variants:
  one-process:
    title: AutoGen core, one process
    description: Two RoutedAgents on the SingleThreadedAgentRuntime.
    traits: {runtime: one process}
    baseline: autogen:one-process
    command: [python, messaging.py]
    lock: locks/mcp-grpc.txt
    handles: [messaging]
    default_in: [messaging]
    experiments: [messaging]
    docs:
      - https://microsoft.github.io/autogen/stable/user-guide/core-user-guide/framework/message-and-communication.html
    notes: []
  grpc:
    title: AutoGen core, gRPC
    description: The same two agents, each on a GrpcWorkerAgentRuntime in a process of its own. The host is in the sender's.
    traits: {runtime: gRPC}
    baseline: autogen:one-process
    command: [python, messaging.py]
    lock: locks/mcp-grpc.txt
    packages: [autogen-agentchat, autogen-core, autogen-ext, grpcio]
    handles: [messaging]
    default_in: [messaging]
    experiments: [messaging]
    docs:
      - https://microsoft.github.io/autogen/stable/user-guide/core-user-guide/framework/distributed-agent-runtime.html
    notes:
      - A message and its reply each pass through the host, as JSON inside protobuf, on loopback and without TLS.
      - These are agents of autogen-core. AgentChat's teams are not measured on this runtime.
