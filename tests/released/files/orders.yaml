# A draft that runs as it is. Search it for REPLACE to find what to make your own.
format: 1

description: Drafted from an MCP server's tool list.

# REPLACE with your agent's own instructions.
instructions: You are a helpful assistant.

# REPLACE with a task that your users give.
task: Call find_order, and report what comes back.

tools:
  - name: find_order
    description: Find an order.
    parameters:
      type: object
      properties:
        id:
          type: string
      required:
        - id

# REPLACE with the calls that do the task, and results of their real size.
steps:
  - id: step1
    tool: find_order
    arguments:
      id: REPLACE-id
    result:
      result: REPLACE-find_order

# REPLACE with what a right answer must contain. Each has to stand in a result.
facts:
  - REPLACE-find_order
