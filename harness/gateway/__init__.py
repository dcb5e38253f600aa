"""The loopback server that answers for the model and the tools, and journals what happens."""
