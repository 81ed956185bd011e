"""Reads the YAML and JSON that people write, within limits, and words its faults by line."""
