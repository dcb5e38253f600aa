"""The parts that sections are built from: values, tables, labels and numbers."""
