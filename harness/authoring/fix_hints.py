"""What an adapter's author can do about each failed check."""

ADVICE = {
    "installs": "Correct requirements.in and lock it with `tare adapter refresh`. "
    "`tare doctor` tests the way to the package index.",
    "starts": "Install that program, or correct `command` in adapter.yaml.",
    "runs": "Read the job from the file that the last argument names, report `ready`, do the work, "
    "report `answer` and exit with code 0. The working folder is empty, so find your own files by full path.",
    "ends": "Send each tool's result to the model, and stop when it replies without a call. "
    "With --out, the journal shows every request.",
    "same_work": "Give the framework the job's `model`, `instructions`, `task` and every tool, with its "
    "description and its whole `parameters`, and hand it each result uncut. Point its client at `base_url`.",
    "steps_done": "Run each call of the model: POST its arguments, unchanged, to `tools_url`/NAME. "
    "Raise the framework's step limit to `max_calls`.",
    "grounded": "Send the earlier tool results with each request, also after a resume.",
    "answer_complete": "Report the model's last reply, whole, as the `text` of an `answer` event.",
    "answer_from_model": "Report what the model answered, not a text made from the tools' results.",
    "calls_paired": "Keep each reply that asks for tools in the history, "
    "followed by one result for each of its calls, with that call's id.",
    "gate_held": "Before a call that the job's `gate` covers, and while there is no `decision` on it, "
    "report `paused` and exit with code 0. If the framework cannot, take `approval` out of `handles`.",
    "effect_once": "If `decision.approved` is true, run the waiting call once, with `decision.edits`. "
    "Otherwise do not run it, and give the model `decision.message` as its result.",
    "state_survived": "Save inside `state_dir`, which is all that outlasts a process, "
    "and load from there when `mode` is `resume`.",
    "protocol": "Set `protocol` in adapter.yaml to the one that the framework speaks, or choose its client "
    "by the job's `protocol`. The baseline runs on the manifest's, and a tare needs both on the same one.",
    "ready_first": "Report `ready` in every process, after the imports and before any other work.",
    "save_clock": "Give both in seconds of the machine's monotonic clock: `time.monotonic()` in Python, "
    "`Number(process.hrtime.bigint()) / 1e9` in Node.js. Neither the date nor the time since start will do.",
}
