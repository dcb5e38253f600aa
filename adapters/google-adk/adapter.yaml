format: 1
name: google-adk
title: Google ADK
colour: 8
description: One LlmAgent with OpenAILlm, and for persistence a resumable App on the SQLite session service.
packages: [google-adk, google-genai]
optional: true
runs_model_code: false
handles: [uninterrupted, approval, crash, edit, several-gates, conversation]
default_in: [uninterrupted, approval, crash, conversation]
protocol: chat
protocols:
  responses: {}
  messages: {lock: locks/anthropic.txt}
approval: native
crash: native
conversation: native
prompt_marks: [You are an agent. Your internal name is]
docs:
  - https://google.github.io/adk-docs/runtime/resume
  - https://google.github.io/adk-docs/tools-custom/confirmation
changed_defaults:
  - "The model is OpenAILlm, not Gemini, so that it runs on the same model as the others."
  - "max_llm_calls is the scenario's limit on calls, in place of 500."
notes:
  - >-
    ADK adds a sentence with the agent's name to the instructions, and its tool schemas keep pydantic's title for each
    parameter.
  - >-
    A tool returns a JSON result as a dictionary, because ADK wraps text in an object and serialises that, which would
    escape the JSON twice. Its OpenAILlm writes characters outside ASCII in a result as \u escapes, which cost more tokens.
  - >-
    A save is one append_event of SqliteSessionService, with a connection and a commit of its own. The runner waits for
    it before it goes on. A model's reply and a round of tool results are an event each.
  - >-
    The gated tool calls request_confirmation, and the framework stores the request and runs the tool again with the
    answer. The shorter require_confirmation cannot tell the model why a call was rejected.
  - >-
    On Messages the model is AnthropicLlm with a direct client, and on Responses it is OpenAIResponsesLlm, which sends
    the whole history each time.
  - >-
    Usage is summed from the events that a run yields, so after a resume it covers the new process's calls alone.
