# A chat on the standard library that keeps its messages in a file. Each variant differs in one way.
name: chat-control
baseline: chat-control
conversation: glue
handles: [conversation]
prompt_marks: [Always think hard before you act]
variants:
  drops-results: &variant {handles: [conversation]}
  drops-text-beside-calls: *variant
  drops-one-yes: *variant
  cuts-results: *variant
  drops-instructions: *variant
  drops-description: *variant
  refuses-calls: *variant
  changes-arguments: *variant
  answers-with-the-result: *variant
  rewrites-answer: *variant
  raises: *variant
  dies: *variant
  leaves-early: *variant
  runs-away: *variant
  in-memory: {handles: [conversation], conversation: none}
  window: {handles: [conversation], trims_history: true}
  prose: *variant
  summarises: *variant
  renames-replies: *variant
  caches-tools: *variant
  asks-twice: *variant
