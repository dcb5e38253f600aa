format: 1
name: "mine"
description: A tool loop to start from. Say here which framework and which kind of agent this is.
command: [python, main.py]
# The distributions whose versions the results record. List them in requirements.in too.
packages: []
# Leave out what the framework cannot do, and say why under `unsupported`.
handles: [uninterrupted, approval, crash]
# Who saves the run: native (a switch of the framework), glue (this adapter) or none (it starts again).
approval: glue
crash: glue
# The pages that the code follows, and each default of the framework that it changes.
docs: []
changed_defaults: []
