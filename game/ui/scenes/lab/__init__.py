"""The lab: a toy box for a child, and a test bench for an adult."""
