"""The top of the report, which sums up the whole run."""
