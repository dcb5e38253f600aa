format: 1
docs:
  - https://google.github.io/adk-docs/sessions/session
notes:
  - >-
    A conversation is a session of SqliteSessionService. Its time is that of create_session, get_session and each append_event.
    The instructions come from a function, because ADK takes {word} in a string for a key of the session's state.
  - >-
    In a conversation a tool is a BaseTool that declares the raw schema as parameters_json_schema. A result that is a JSON object is
    returned as a dictionary. ADK sends any other inside {"result": ...}, where the quotes and line breaks of a text are escaped.
