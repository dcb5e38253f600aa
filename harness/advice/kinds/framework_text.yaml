# The frameworks' own text that a measured variant avoids. Each entry is tested against that variant's cassettes.
- mark: You are a Claude agent, built on Anthropic's Claude Agent SDK
  where: The Claude Agent SDK sends its built-in tools, and lists of agents and skills
  fix: >-
    Pass `tools=[]` to `ClaudeAgentOptions`. No built-in tool was called, and your own stay.
    Tare measures this as `claude-agent-sdk:no-built-ins`.
  cut:
    - '<system-reminder>\n(?:The following deferred tools|Available agent types|The following skills|Attribution for git).*?</system-reminder>'
  built_in_tools:
    own: 'mcp__[\w-]+'
    search: ToolSearch
- mark: Below is the current conversation consisting of interleaving human and assistant messages.
  where: LlamaIndex's `ReActAgent` teaches the model to call tools in text
  fix: >-
    Use `FunctionAgent` in its place, with your instructions as `system_prompt`. The model then makes native
    tool calls, and writes out no thought. Tare measures the two as `llamaindex:react` and `llamaindex`.
  cut:
    - '\AYou are designed to help with a variety of tasks.*?(?:answer the question and plan:\n|(?=\s*## Output Format))'
    - '\s*## Output Format\n\nPlease answer in the same language.*assistant messages\.\n?'
  tools_in_text:
    tool: '> Tool Name: (?P<name>\S+)\nTool Description: (?P<description>.*?)\nTool Args: (?P<parameters>[^\n]*)'
    call: '(?:^|\n)Action: (?P<name>\S+)\nAction Input: (?P<arguments>.*)'
    answer: '\AThought:.*?\nAnswer: '
