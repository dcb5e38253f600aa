"""Records the calls of a user's own agent, and checks later runs against the recording."""
