"""The evidence pages that each figure links to: trials, requests, adapter source and rerun command."""
