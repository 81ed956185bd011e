"""Reads the files that people write: YAML or JSON, within limits, with line numbers."""
