"""The languages in which Tare builds environments for adapters."""
