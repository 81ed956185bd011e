"""The lab: a sandbox for stacks. Its state and logic, without pixels."""
