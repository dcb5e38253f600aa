"""The events of one trial, recording or check, from which every figure is computed."""
