format: 1
name: claude-agent-sdk
title: Claude Agent SDK
colour: 7
description: A ClaudeSDKClient session with its built-in tools, and the scenario's tools in an in-process MCP server.
packages: [claude-agent-sdk]
optional: true
protocol: messages
handles: [uninterrupted, approval, crash, edit, several-gates]
default_in: [uninterrupted, approval, crash]
approval: native
crash: native
env:
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1"
  CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: "1"
  DISABLE_AUTOUPDATER: "1"
  DISABLE_ERROR_REPORTING: "1"
  DISABLE_TELEMETRY: "1"
docs:
  - https://code.claude.com/docs/en/agent-sdk/python.md
  - https://platform.claude.com/docs/en/agent-sdk/custom-tools
  - https://platform.claude.com/docs/en/agent-sdk/permissions
changed_defaults:
  - cwd is /usr. Every request names the working folder, and a temporary one would change the counts from trial to trial.
  - CLAUDE_CONFIG_DIR, where sessions are kept, is the trial's state folder.
  - CLAUDE_CODE_RESUME_INTERRUPTED_TURN is set on a resume, so that a turn that was cut off goes on without a new prompt.
notes:
  - >-
    The instructions are given as system_prompt, so Claude Code's own system prompt is not sent. What it adds is mostly the
    schemas of its built-in tools, and lists of agents and skills in the first user message.
  - >-
    Tool search is on by default. The first request only names the scenario's tools, and the model loads them with ToolSearch,
    which costs one roundtrip. The scripted model loads them all, and one call loads at most 64.
  - &machine >-
    Requests state the date and the operating system's release, so counts differ by a few tokens from machine to machine.
  - &child >-
    The loop runs in the bundled Claude Code program, a child process that starts after the ready mark. Its start counts
    as time to restore, not as start-up.
  - &saves >-
    That program appends each message to the session's transcript by itself. The adapter cannot time those writes, so there
    are no checkpoint figures.
  - &approval >-
    A PreToolUse hook defers the gated call, and the run ends. On a resume the hook is asked again and the same call runs or
    is denied, with no model call in between.

variants:
  no-built-ins:
    title: Claude Agent SDK, no built-in tools
    description: The same session with tools=[], which takes the built-in tools out of the request.
    default_in: [uninterrupted]
    notes:
      - Without ToolSearch, the scenario's tools are in the first request.
      - *machine
      - *child
      - *saves
      - *approval
