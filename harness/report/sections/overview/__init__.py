"""What the report says of a run as a whole, before the sections and the studies."""
