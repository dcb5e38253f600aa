"""Output formats that several commands share."""
