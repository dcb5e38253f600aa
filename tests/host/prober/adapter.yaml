# The real CodeAgent, with imports allowed that reach files and sockets. Only a sandbox stands in its code's way.
name: prober
baseline: prober
lock: ../../../adapters/smolagents/requirements.txt
runs_model_code: true
env: {HF_HUB_OFFLINE: "1"}
